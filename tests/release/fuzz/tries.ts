import type { Page } from "@playwright/test";
import { expect, test } from "../../support/fixtures";

/** `TRIES` gives each test that many, however long they take. */
const TRIES = Number(process.env.TRIES ?? 0);

/** Each sample once, and then each in turn until the time is up. */
export function* inTurn<T>(samples: readonly T[], seconds: number) {
  test.setTimeout((seconds + 10 * Math.max(TRIES, samples.length) + 60) * 1000);
  const end = Date.now() + seconds * 1000;
  let tried = 0;
  while (tried < samples.length || (TRIES ? tried < TRIES : Date.now() < end))
    yield samples[tried++ % samples.length];
  console.log(`${test.info().title}: ${tried} tries of ${samples.length} samples`);
}

/** Presses on through whatever is shown. The fixture fails the test on any panic. */
export async function poke(page: Page) {
  for (let press = 0; press < 4; press++) {
    await page.evaluate(() => {
      const scope = document.querySelector("[aria-modal]") ?? document;
      scope.querySelector<HTMLElement>(".main:enabled, button:enabled:not(.round)")?.click();
    });
    for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key);
  }
  await expect(page.locator("#loading")).toHaveCount(0);
  await expect(page.locator("button:enabled").first()).toBeAttached();
}

/** For each test id, presses the first such button that is enabled, even under a notice of damage. */
export async function pressFirst(page: Page, testIds: string[]) {
  for (const id of testIds) await page.locator(`[data-testid=${id}]:enabled`).first().dispatchEvent("click");
}
