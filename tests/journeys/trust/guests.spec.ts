// A guest's progress moves to an account on a yes, and in no other way.

import type { Page } from "@playwright/test";
import { expect, expectSoundEverywhere, LONGEST_LANGUAGE, open } from "../../support/fixtures";
import type { Server } from "../../support/server";
import { earnPoints } from "../coin-shooter/shooter";
import { balanceOf, signIn } from "../collect/site";
import { plant, saveAt } from "../renewals/game";
import { elsewhere, stockedShop, wins } from "../trail/stocked";
import { SOLUTIONS, expectNamed, play, press } from "../trail/trail";
import { signInAs, signOut, test, visit } from "./demo";

test.use({ hasTouch: true });

async function signInFromGuestsCollect(page: Page, server: Server, name: string) {
  const game = await visit(page, server);
  await earnPoints(game);
  await press(game, "collect", "sign-in");
  // The page that is being left has the same form.
  await page.waitForURL(/\/demo\/sign-in\?/);
  return signInAs(page, name);
}

test("a guest who signs in from Collect and says yes leaves nothing for the next guest", async ({
  page,
  server,
}) => {
  let game = await signInFromGuestsCollect(page, server, "a");
  await expect(game.getByTestId("moves").getByRole("listitem")).toHaveText([
    "240 points",
    "Level 2",
    "1 best score",
  ]);
  await press(game, "confirm", "collect");
  await expect(game.getByTestId("collect-dialog")).toContainText("You now have 24 coins");
  await expect.poll(() => server.stats("a")).toMatchObject({ balance: 24, level: 2 });

  game = await signOut(page);
  await expect(game.getByText("Level 1")).toBeVisible();
  await expect(game.getByText("240")).toHaveCount(0);
  game = await signInAs(page, "b");
  await earnPoints(game);
  await expect(game.getByTestId("level")).toHaveText("1");
  await expect(game.getByTestId("carry")).toHaveCount(0);
});

test("whoever signs in after a guest is asked, by any route, and a no leaves the points for their earner @slow", async ({
  page,
  server,
}) => {
  // The guest walks away from the sign-in page.
  let game = await signInFromGuestsCollect(page, server, "b");
  await expect(game.getByRole("dialog", { name: "Was this you?" })).toBeVisible();
  await press(game, "cancel");
  await expect(game.getByTestId("collect")).toHaveCount(0);
  game = await visit(page, server);
  await press(game, "start", "dismiss");
  await expect(game.getByTestId("collect")).toBeDisabled();

  game = await signOut(page);
  await expect(game.getByTestId("game-over").getByTestId("collect")).toContainText("240 points");
  game = await signInAs(page, "a");
  await press(game, "confirm");
  await game.getByTestId("game-over").getByTestId("collect").click();
  await expect.poll(() => balanceOf(server, "a")).toBe(24);
  expect(await balanceOf(server, "b")).toBe(0);
});

test("Bubble Trail says what will move, and the server then pays just that @slow", async ({
  page,
  serve,
}) => {
  const server = await stockedShop(serve, ["007-A"]);
  await elsewhere(server, "a", wins[0]);
  // The device holds the account's win before the guest plays.
  await signIn(page, server, "a");
  await open(page, `${server.url}/trail/`);
  await expectNamed(page, "diamonds", "5 diamonds");
  await signIn(page, server, null);
  await page.reload();
  await press(page, "rewards", "claim-daily", "close", "start", "dismiss");
  await play(page, [2, 2], [1, 2], "swap", "swap", "swap", [2, 8]);
  await press(page, "next-level", "dismiss");
  await play(page, ...SOLUTIONS[1].moves);
  await press(page, "menu");
  await expectNamed(page, "diamonds", "12 diamonds");

  await signIn(page, server, "a");
  await page.reload();
  await expect(page.getByTestId("moves").getByRole("listitem")).toHaveText([
    "2 levels won, with their stars",
    "7 diamonds",
  ]);
  await expect(page.getByTestId("stays")).toHaveText("5 diamonds from past days, or already paid to you");
  await press(page, "confirm");
  await expectNamed(page, "diamonds", "12 diamonds");
  await expect.poll(() => server.stats("a", "trail")).toMatchObject({ diamonds: 12, stars: 6 });
});

test("Renewal Rush asks too, and its round moves", async ({ page, serve }) => {
  const server = await serve({ config: { token_url: "/token" } });
  await plant(page, JSON.stringify({ ...JSON.parse(saveAt("classic", 20)), best: [900, 0, 0, 0] }));
  await signIn(page, server, "a");
  await open(page, `${server.url}/renewals/?lang=${LONGEST_LANGUAGE}`);
  await expect(page.getByTestId("moves").getByRole("listitem")).toHaveCount(2);
  await expectSoundEverywhere(page, "was-this-you");
  await press(page, "confirm");
  await expect(page.getByTestId("paused")).toBeVisible();
  await expect(page.getByTestId("day")).toHaveText("20");
  await signIn(page, server, null);
  await open(page, `${server.url}/renewals/`);
  await expect(page.getByTestId("start")).toBeVisible();
  await expect(page.getByText("Best 900")).toHaveCount(0);
});
