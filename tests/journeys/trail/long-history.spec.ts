import { readFileSync } from "node:fs";
import { expect, test } from "../../support/fixtures";
import { SAVE_KEY, openAs, play, saveOf } from "./trail";

const ROUND_KEY = "bubble-arcade:round:trail:guest";

test.use({ hasTouch: true });

test("a long history is not written again for each throw, and its round survives a reload", async ({
  page,
}) => {
  await openAs(page, { won: 999, round: { board: "RRBBGGRRBBG", run: "RBG" } });
  const stored = (key: string) => page.evaluate((key) => localStorage[key], key);
  await play(page, [1, 0]);
  await expect(page.getByTestId("left")).toHaveText("9");
  const whole = await stored(SAVE_KEY);
  await play(page, [1, 2]);
  await expect(page.getByTestId("left")).toHaveText("7");
  expect(await stored(SAVE_KEY)).toBe(whole);
  await page.reload();
  await expect(page.getByTestId("left")).toHaveText("7");
});

test("version 1 of a round that is stored alone opens", async ({ page }) => {
  const round = readFileSync("tests/fixtures/round-v1.json", "utf8");
  await page.addInitScript(([key, round]) => (localStorage[key] = round), [ROUND_KEY, round]);
  await openAs(page, JSON.stringify({ ...JSON.parse(saveOf({ won: 3 })), revision: 7 }));
  await expect(page.getByTestId("level")).toHaveText("Level 4");
  await expect(page.getByTestId("shots")).toHaveText("10");
});
