import type { Page } from "@playwright/test";
import { openGame } from "./game";
import { expect, test } from "../../support/fixtures";
import { card } from "../../support/games";

/** Each leaves a running round with no blur first, and comes back to it. */
const TRIPS: Record<string, (page: Page) => Promise<unknown>> = {
  async "leaving the page"(page) {
    await page.goto("/healthz");
    await page.goto("/renewals/");
  },
  async "going Back to the menu"(page) {
    await page.goBack();
    await card(page, "renewals").click();
  },
  async "going Back to the menu and reloading"(page) {
    await page.goBack();
    await expect(card(page, "renewals")).toBeVisible();
    await page.goto("/renewals/");
  },
};

for (const [name, trip] of Object.entries(TRIPS)) {
  test(`${name} in mid-round of Renewal Rush saves the very day that was shown`, async ({ page }) => {
    const { id, start, countIn, passDays } = await openGame(page, { url: "/" });
    await start("classic");
    await countIn();
    // Too few for any periodic save, and nobody has renewed or left.
    await passDays(4);
    await expect(id("day")).toHaveText("4");
    const points = (await id("points").textContent())!;

    await trip(page);
    await expect(id("paused")).toBeVisible();
    await expect(id("day")).toHaveText("4");
    await expect(id("points")).toHaveText(points);
  });
}
