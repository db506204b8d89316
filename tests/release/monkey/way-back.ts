import type { Page } from "@playwright/test";
import { expect, setFocus } from "../../support/fixtures";

/** The address's first folder. It names a game that is still downloading, which the page does not yet show. */
export async function folderOf(page: Page) {
  // The last input may have followed a link.
  await expect(page.locator("#loading")).toHaveCount(0);
  return page.evaluate(() => location.pathname.split("/")[1]);
}

/**
 * From wherever it is, the plain way on must lead back into play.
 * The page cannot say whether it is online: with a second DevTools session, a load resets `navigator.onLine`.
 */
export async function expectWayBackToPlay(page: Page, game: string, isOnline = true) {
  // What is fetched only on use cannot come with no network.
  const pastDownload = isOnline ? "retry-download" : "close-download";
  await expect(async () => {
    // The loading screen has a hidden button, which would load the page again.
    await expect(page.locator("#loading")).toHaveCount(0);
    await setFocus(page, true);
    await page.evaluate(
      ({ game, pastDownload }) => {
        const dialog = [...document.querySelectorAll("[aria-modal]")].at(-1);
        const ways = [
          "go-on",
          "close-settings",
          "carry-on",
          "resume",
          "dismiss",
          "close",
          "cancel",
          "play-again",
          pastDownload,
          "start",
        ];
        const selectors = [
          ...ways.map((id) => `[data-testid=${id}]:enabled`),
          `a[href$="${game}/"]`,
          ".main:enabled",
        ];
        const found = selectors
          .map((one) => (dialog ?? document).querySelector<HTMLElement>(one))
          .find(Boolean);
        const last = [...(dialog?.querySelectorAll<HTMLElement>("button:enabled") ?? [])].at(-1);
        if (!document.querySelector(`.${game}[data-playing]`))
          (found ?? last ?? document.querySelector<HTMLElement>("[data-testid=home]"))?.click();
      },
      { game, pastDownload },
    );
    await expect(page.locator(`.${game}[data-playing]`)).toBeVisible({ timeout: 700 });
  }).toPass({ timeout: 60_000, intervals: [0] });
}
