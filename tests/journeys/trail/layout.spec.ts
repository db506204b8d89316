import type { Page } from "@playwright/test";
import { signIn } from "../collect/site";
import { LONGEST_LANGUAGE, expect, expectSoundEverywhere, open, test, resume } from "../../support/fixtures";
import { elsewhere, stockedShop, wins } from "./stocked";
import { SAVE_KEY, play, press, saveOf } from "./trail";

test.use({ hasTouch: true });

/** Another language can be walked with `WALK_LANGUAGE=sw`. */
const LANGUAGE = process.env.WALK_LANGUAGE ?? LONGEST_LANGUAGE;

async function check(page: Page, testId: string, name = testId) {
  await page.getByTestId(testId).waitFor();
  await expectSoundEverywhere(page, name);
}

async function become(page: Page, player: Parameters<typeof saveOf>[0]) {
  await page.evaluate(([key, save]) => localStorage.setItem(key, save), [SAVE_KEY, saveOf(player)]);
  await open(page, page.url());
}

test("every screen is sound in the longest language @slow", async ({ page, serve }) => {
  const server = await stockedShop(serve, ["SAMPLE-0123-4567-89AB"]);
  await signIn(page, server, null);
  await open(page, `${server.url}/trail/?lang=${LANGUAGE}`);
  await press(page, "start");
  await check(page, "tutorial", "first-lesson");

  // The other lessons differ only in their picture and their words, of which these are the most.
  await become(page, { won: 11 });
  await press(page, "start");
  await check(page, "tutorial", "rainbow-lesson");

  await become(page, { won: 999, diamonds: 12345 });
  await check(page, "map");
  await press(page, "missions");
  await check(page, "mission-list");
  await press(page, "close", "start");
  await page.locator("[data-land][data-show=still]").waitFor();
  await check(page, "board");
  await press(page, "pause");
  await check(page, "paused");

  await become(page, { won: 999, round: { board: "....RR", run: "BR", throws: 1 } });
  await resume(page);
  await play(page, [0, 8]);
  await check(page, "offer");
  await press(page, "decline");
  await check(page, "game-over", "loss");
  await press(page, "retry");
  await play(page, [1, 4]);
  await check(page, "game-over", "win");
  await press(page, "next-level");
  await check(page, "ending");

  await page.route("**/levels/2.txt", (route) => route.abort());
  await become(page, { won: 20 });
  await press(page, "start");
  await check(page, "pack-failed");
  await press(page, "close", "rewards");
  await page.getByTestId("buy").last().click();
  await check(page, "purchase");

  await signIn(page, server, "player-1");
  await elsewhere(server, "player-1", ...wins);
  await page.reload();
  await check(page, "carry");
  await press(page, "cancel", "rewards");
  await check(page, "shop");
  await press(page, "open-offers");
  await check(page, "offers");
  await press(page, "redeem");
  await check(page, "order");
  await press(page, "confirm");
  await expect(page.locator(".code")).toBeVisible();
  await check(page, "wallet");
});
