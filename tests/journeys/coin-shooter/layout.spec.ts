import type { Route } from "@playwright/test";
import { COLLECT, settings, signIn } from "../collect/site";
import { LONGEST_LANGUAGE, expect, expectSoundEverywhere, open, test, resume } from "../../support/fixtures";
import { ONE_SHOT } from "./shooter";

/** Level 1 is cleared by any shot, for thousands of points. Level 2 has seven colours and three shots. */
const TUNING = { ...ONE_SHOT, rows: [1, 9], colours: [1, 7], shots: 3, points_per_bag: [99, 100] };

test("every screen is sound in the longest language, on every awkward screen @slow", async ({
  page,
  serve,
}) => {
  const config = { ...settings({ tuning: TUNING }), sign_in_url: "/sign-in" };
  const server = await serve({ config });
  const address = `${server.url}/coin-shooter/?seed=1&lang=${process.env.LAYOUT_LANGUAGE ?? LONGEST_LANGUAGE}`;
  const press = async (...ids: string[]) => {
    for (const id of ids) await page.getByTestId(id).last().click();
  };
  const check = async (name: string, id: string) => {
    await expect(page.getByTestId(id).last()).toBeVisible();
    await expectSoundEverywhere(page, `coin-${name}`);
  };

  await signIn(page, server, null);
  await open(page, address);
  await check("start", "start");
  await press("start", "tap-to-aim");
  await check("tutorial", "tutorial");
  await press("dismiss", "fire");
  await check("cleared", "game-over");
  await press("collect");
  await check("guest", "sign-in");
  await press("carry-on", "continue");
  await check("level-up", "level-prompt");
  await press("level-up", "pause");
  await check("pause", "paused");

  await signIn(page, server, "p1");
  await open(page, address);
  await check("was-this-you", "carry");
  await press("cancel", "start", "dismiss", "fire");
  let answer: ((route: Route) => Promise<void>) | undefined;
  const held: Route[] = [];
  await page.route(COLLECT, (route) => (answer ? answer(route) : void held.push(route)));
  /** Gives every try this answer, until the dialog shows `id`. */
  const answerWith = async (reply: typeof answer, id: string) => {
    answer = reply;
    await expect(async () => {
      await Promise.all(held.splice(0).map(reply!));
      await page.evaluate(() => dispatchEvent(new Event("online")));
      await expect(page.getByTestId(id)).toBeVisible({ timeout: 500 });
    }).toPass({ timeout: 15_000 });
  };
  await page.getByTestId("game-over").getByTestId("collect").click();
  await check("collecting", "collect-dialog");
  await answerWith((route) => route.abort(), "retry");
  await check("offline", "retry");
  await answerWith((route) => route.fulfill({ status: 401 }), "sign-in");
  await check("signed-out", "sign-in");
  await answerWith((route) => route.fulfill({ status: 429, json: { code: "daily_ceiling" } }), "allocate");
  await check("ceiling", "allocate");

  // A row in which nothing matches, with points carried over and a collect pending.
  await press("carry-on", "continue", "level-up");
  await expect(page.getByTestId("level")).toHaveText("2");
  await page.evaluate((key) => {
    const save = JSON.parse(localStorage[key]);
    Object.assign(save.round, { board: "R B G R B G", commands: [{ deposit: 12_345 }] });
    localStorage[key] = JSON.stringify(save);
  }, "bubble-arcade:coin-shooter:player:p1");
  await open(page, address);
  await resume(page);
  await check("play", "shuffle");
  await press("shuffle", "fire");
  await check("lost", "game-over");
  await press("play-again");
  await check("forfeit", "forfeit-prompt");
  await press("keep", "exit");
  await check("start-signed-in", "pending");
  await answerWith(
    (route) => route.fulfill({ status: 422, json: { code: "rate_not_offered" } }),
    "collect-refused",
  );
  await check("refused", "collect-refused");
  answer = (route) => route.continue();
  await press("carry-on", "collect");
  await expect(page.getByTestId("allocate")).toBeVisible();
  await check("collected", "allocate");
});

test("Play stays where it is when the daily round's button comes", async ({ page }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/coin-shooter-features-*.wasm", (route) => released.then(() => route.continue()));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "/embed/coin-shooter/");
  await expect(page.getByTestId("daily")).toHaveCount(0);
  const before = await page.getByTestId("start").boundingBox();
  release();
  await page.getByTestId("daily").waitFor();
  expect((await page.getByTestId("start").boundingBox())!.y).toBeCloseTo(before!.y, 0);
});
