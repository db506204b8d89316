// What a screen says is what happens.

import { expect, expectSoundEverywhere, open } from "../../support/fixtures";
import { earnPoints } from "../coin-shooter/shooter";
import { COLLECT, signIn } from "../collect/site";
import { OFFER, elsewhere, importCodes, wins } from "../trail/stocked";
import { SOLUTIONS, expectNamed, openAs, play, press, saveOf } from "../trail/trail";
import { clearAgainAndCollect, signInAs, test, visit } from "./demo";

test.use({ hasTouch: true, timezoneId: "UTC" });

test("two pending collects give one receipt, and the host is never told an old balance @slow", async ({
  page,
  server,
}) => {
  await visit(page, server);
  const game = await signInAs(page, "a");
  await page.route(COLLECT, (route) => route.abort());
  await earnPoints(game);
  await press(game, "collect", "carry-on");
  await clearAgainAndCollect(game);
  await page.unroute(COLLECT);
  await expect(game.getByTestId("collect-dialog")).toContainText("You now have 48 coins");
  await expect(game.getByTestId("collect-dialog")).toContainText("480 points = 48 coins");

  // This one is paid, and its answer is lost. Most of the coins are then given away.
  await page.route(COLLECT, (route) => route.fetch().then(() => route.abort()));
  await press(game, "carry-on");
  await clearAgainAndCollect(game);
  await expect(game.getByTestId("collect-dialog")).toContainText("Sync failed");
  await page.request.post(`${server.url}/players/a/spend`, {
    headers: { Authorization: `Bearer ${server.run("token", "--service")}`, "Idempotency-Key": "gift" },
    data: { coins: 70 },
  });
  await page.unrouteAll({ behavior: "wait" });
  await expect(game.getByTestId("collect-dialog")).toContainText("You now have 2 coins");
  await expect(page.getByTestId("demo-balance")).toHaveText("2");
});

test("the gift counts down to midnight, is paid as shown, and is drawn again for the new day", async ({
  page,
}) => {
  const day = 20_000;
  const save = JSON.parse(saveOf({}));
  save.progress.days = [1, 2].map((streak) => ({
    day: day - 3 + streak,
    streak,
    tally: [0, 0, 0, 0, 0, 0],
    paid: 0,
  }));
  const midnight = (day + 1) * 86_400_000;
  await page.clock.install({ time: midnight - 150_000 });
  await openAs(page, JSON.stringify(save));
  await press(page, "rewards");
  await expect(page.getByTestId("day-ends")).toHaveText("Today ends in 3 min");
  await expect(page.locator(".today").getByTestId("reward")).toHaveAccessibleName("4 diamonds");
  // A phone that has slept runs no timer.
  await page.clock.setSystemTime(midnight + 31_000);
  await press(page, "claim-daily");
  await expectNamed(page, "balance", "4 diamonds");
  await expect(page.locator(".today").getByTestId("reward")).toHaveAccessibleName("5 diamonds");
  await press(page, "claim-daily");
  await expect(page.getByTestId("claim-daily")).toBeDisabled();
  await page.clock.fastForward(86_400_000);
  await expect(page.locator(".today").getByTestId("reward")).toHaveAccessibleName("6 diamonds");
});

test("at the daily limit a win says what it pays now, and what waits @slow", async ({ page, serve }) => {
  const server = await serve({ config: { token_url: "/token", trail: { max_diamonds_per_day: 7 } } });
  await elsewhere(server, "a", wins[0]);
  await signIn(page, server, "a");
  await open(page, `${server.url}/trail/`);
  await expectNamed(page, "diamonds", "5 diamonds");
  await press(page, "start", "dismiss");
  await play(page, ...SOLUTIONS[1].moves);
  await expectNamed(page, "reward", "2 diamonds");
  await expect(page.getByTestId("held")).toContainText("3 diamonds are over the daily limit");
  await press(page, "menu", "rewards");
  await expectNamed(page, "balance", "7 diamonds");
  await expect(page.getByTestId("daily-limit")).toContainText("today's limit: 0");
  await expectSoundEverywhere(page, "daily-limit");
  expect(await server.stats("a", "trail")).toMatchObject({ diamonds: 7, diamonds_waiting: 3 });
});

test("an order refused during a level is named, and an expired code does not look valid @slow", async ({
  page,
  serve,
}) => {
  const server = await serve({
    config: { token_url: "/token", trail: { offers: [{ ...OFFER, price: 5 }] } },
  });
  const order = { redeem: { offer: OFFER.id, price: 5 } };
  importCodes(server, ["007-A", "007-B"]);
  await elsewhere(server, "a", ...wins, order);
  await page.route("**/trail/stats*", async (route) => {
    const stats = await (await route.fetch()).json();
    await route.fulfill({ json: { ...stats, wallet: [{ ...stats.wallet[0], expires: "2020-01-31" }] } });
  });
  await page.route("**/deeds", (route) => route.abort());
  await signIn(page, server, "a");
  await open(page, `${server.url}/trail/`);
  await press(page, "rewards", "open-offers", "redeem", "confirm", "close", "close", "start");
  await elsewhere(server, "b", wins[0], order);
  await page.unroute("**/deeds");
  await expect(page.getByTestId("notice")).toContainText("A voucher could not be bought");
  await page.reload();
  await press(page, "quit");
  await expect(page.getByTestId("refusal")).toHaveText(`${OFFER.title}None left. You were not charged.`);
  await expect(page.getByTestId("expired")).toContainText("Expired on Jan 31, 2020");
  await expect(page.getByRole("link", { name: "Go to store" })).toHaveCount(0);
  await expectSoundEverywhere(page, "refused-order");
  await page.unrouteAll({ behavior: "wait" });
});
