import { readFileSync } from "node:fs";
import { signIn } from "../collect/site";
import { configure, expect, open, test } from "../../support/fixtures";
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

test("version 1 of a count of settled requests opens", async ({ page, arcade }) => {
  const stored = {
    "bubble-arcade:trail:player:p": readFileSync("tests/fixtures/trail-v1-restored.json", "utf8"),
    "bubble-arcade:round:trail:player:p": readFileSync("tests/fixtures/round-v1-settled.json", "utf8"),
  };
  await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
  await configure(page, { token_url: "/token" });
  await signIn(page, arcade, "p");
  await page.route("**/games/**", (route) => route.abort());
  const sent = page.waitForRequest("**/deeds");
  await open(page, "/trail/");
  expect((await sent).headers()["idempotency-key"]).toBe('"page-2"');
  await expect(page.getByTestId("pending")).toHaveText("1 pending");
});
