// A page keeps the styles of each game that it has shown, so one game's must not reach into another.

import type { Page } from "@playwright/test";
import { expect, open, test } from "../../support/fixtures";
import { GAMES, type Game, TITLES, card } from "../../support/games";

// Coin Bag Shooter shows a mouse no hand.
test.use({ hasTouch: true, isMobile: true });

const ORDERS = GAMES.flatMap((first) => {
  const others = GAMES.filter((game) => game !== first);
  return [others, others.toReversed()].map((rest) => [first, ...rest]);
});

/** As laid out, so that no animation changes them. */
async function sizesOf(page: Page, selector: string) {
  const sizes = await page.waitForFunction((selector) => {
    const styles = [...document.querySelectorAll(selector)].map((element) => getComputedStyle(element));
    return (
      styles.length > 0 &&
      styles.map(({ width, height }) => [width, height].map((side) => Math.round(parseFloat(side))))
    );
  }, selector);
  return (await sizes.jsonValue()) as number[][];
}

/** Starts a first round: its tutorial, the hands in that, and the hand that then points at the board. */
async function measureTutorial(page: Page) {
  await page.getByTestId("start").click();
  const tutorial = await sizesOf(page, "[data-testid=tutorial]");
  const hands = await sizesOf(page, "[data-testid=tutorial] .hand svg");
  await page.getByTestId("dismiss").click();
  await expect(page.getByTestId("tutorial")).toHaveCount(0);
  return { tutorial, hands, pointing: await sizesOf(page, ".hand svg") };
}

for (const [index, order] of ORDERS.entries()) {
  // The first and the last put each game both before and after each other.
  const tag = index % (ORDERS.length - 1) === 0 ? [] : "@slow";
  test(
    `after ${order.map((game) => TITLES[game]).join(", ")}, each tutorial is as on a direct visit`,
    { tag },
    async ({ page }) => {
      const direct = new Map<Game, object>();
      for (const game of GAMES) {
        await open(page, `/${game}/`);
        const sizes = await measureTutorial(page);
        for (const side of Object.values(sizes).flat(2)) expect(side, game).toBeGreaterThan(10);
        direct.set(game, sizes);
      }
      await page.goto("/healthz");
      await page.evaluate(() => localStorage.clear());

      await open(page, "/");
      let loads = 0;
      page.on("load", () => loads++);
      for (const isMeasured of [false, true]) {
        for (const game of order) {
          await card(page, game).click();
          await page.locator("[data-ready]").waitFor();
          if (isMeasured) expect.soft(await measureTutorial(page), game).toEqual(direct.get(game));
          if (isMeasured && game === "trail") {
            await page.evaluate(() => history.back());
            await page.getByTestId("map").waitFor();
          }
          await page.goBack();
        }
      }
      expect(loads).toBe(0);
    },
  );
}
