// Sessions that end, and a site that cannot say whose they are.

import type { Page } from "@playwright/test";
import {
  expect,
  expectSoundEverywhere,
  LONGEST_LANGUAGE,
  open,
  setFocus,
  untilAtRest,
} from "../../support/fixtures";
import { earnPoints } from "../coin-shooter/shooter";
import { balanceOf, settings, signIn } from "../collect/site";
import { elsewhere, stockedShop, wins } from "../trail/stocked";
import { expectNamed, press } from "../trail/trail";
import {
  breakTokenAddress,
  clearAgainAndCollect,
  mendTokenAddress,
  signInAs,
  signOut,
  test,
  visit,
} from "./demo";

const comeOnline = (page: Page) =>
  Promise.all(page.frames().map((frame) => frame.evaluate(() => dispatchEvent(new Event("online")))));

test("while the token address fails, the next player's coins do not go to the one who signed out @slow", async ({
  page,
  server,
}) => {
  await visit(page, server);
  await signInAs(page, "a");
  await breakTokenAddress(page);
  await signOut(page);
  const game = await signInAs(page, "b");
  await earnPoints(game);
  await press(game, "collect");
  await expect(game.getByTestId("collect-dialog")).toContainText("playing as a guest");
  await mendTokenAddress(page);
  await comeOnline(page);
  await press(game, "confirm", "collect");
  await expect.poll(() => balanceOf(server, "b")).toBe(24);
  expect(await balanceOf(server, "a")).toBe(0);
});

test("what is earned as the last player stays unconfirmed, and whoever turns out to be there is asked @slow", async ({
  page,
  context,
  server,
}) => {
  await visit(page, server);
  await earnPoints(await signInAs(page, "a"));
  await breakTokenAddress(page);
  // The site changes its session, and tells the loader nothing.
  await context.addCookies([{ ...(await context.cookies())[0], value: "b" }]);
  let game = await visit(page, server);
  await expect(game.getByTestId("undecided")).toBeVisible();
  await expect(game.getByText("240")).toHaveCount(0);
  await press(game, "go-on");
  await clearAgainAndCollect(game);
  await expect(game.getByTestId("collect-dialog")).toContainText("480 points = 48 coins");
  await expect(game.getByTestId("collect-dialog")).toContainText("Sync failed");

  await mendTokenAddress(page);
  await comeOnline(page);
  await expect(game.getByTestId("carry")).toContainText("Someone played in another player's game");
  await expect(game.getByTestId("moves")).toHaveText("240 points");
  await press(game, "confirm", "collect");
  await expect.poll(() => balanceOf(server, "b")).toBe(24);

  await signOut(page);
  game = await signInAs(page, "a");
  await game.getByTestId("game-over").getByTestId("collect").click();
  await expect(game.getByTestId("collect-dialog")).toContainText("You now have 24 coins");
});

test("signing out on a page with no game ends play in other tabs, and on the next visit with no network", async ({
  page,
  context,
  server,
}) => {
  await visit(page, server);
  const game = await signInAs(page, "a");
  await earnPoints(game);
  const [arcade, other] = [await context.newPage(), await context.newPage()];
  await open(arcade, `${server.url}/coin-shooter/`);
  await expect(arcade.getByTestId("game-over")).toBeVisible();
  await breakTokenAddress(page);
  await other.goto(`${server.url}/demo/sign-in`);
  await other.addScriptTag({ url: "/embed.js" });
  await other.evaluate("BubbleArcade.signOut()");
  await other.close();
  for (const view of [game, arcade]) await expect(view.getByTestId("start")).toBeVisible();

  await arcade.reload();
  await expect(arcade.getByTestId("notice")).toContainText("playing as a guest");
  await expect(arcade.getByRole("dialog")).toHaveCount(0);
  await expect(arcade.getByTestId("collect")).toHaveCount(0);
});

test("a redirect that ends in a token signs in, and one to another origin's sign-in page asks", async ({
  page,
  serve,
  host,
}) => {
  let location = "/token-of-a";
  const site = await host((request, response) => {
    response.setHeader("Access-Control-Allow-Origin", request.headers.origin ?? "");
    response.setHeader("Access-Control-Allow-Credentials", "true");
    if (request.url === "/token") response.writeHead(302, { Location: location }).end();
    else response.end(JSON.stringify({ token: server.token("a") }));
  });
  const signInPage = await host((_, response) =>
    response.setHeader("Content-Type", "text/html").end("<p>Sign in"),
  );
  const server = await serve({ config: { ...settings(), token_url: `${site.url}/token` } });
  const script = `<script src="${server.url}/embed.js" data-game="coin-shooter" data-token-url="${site.url}/token"></script>`;
  await page.goto(`${server.url}/healthz`);
  await page.setContent(script);
  const game = page.frames()[1];
  await earnPoints(game);
  await press(game, "collect");
  await expect(game.getByTestId("collect-dialog")).toContainText("You now have 24 coins");

  location = signInPage.url;
  await page.reload();
  await page.setContent(script);
  await expect(page.frameLocator("iframe").getByTestId("undecided")).toBeVisible();
  await press(page.frames()[1], "as-guest");
  await expect(page.frameLocator("iframe").getByText("24 coins")).toHaveCount(0);
});

test("the question of who is playing fits every screen, in the longest language @slow", async ({
  page,
  serve,
}) => {
  const server = await serve({ config: { token_url: "/token" } });
  await signIn(page, server, "a");
  await open(page, `${server.url}/coin-shooter/`);
  await press(page, "start", "dismiss");
  await page.route("**/token", (route) => route.abort());
  await page.goto(`${server.url}/coin-shooter/?lang=${LONGEST_LANGUAGE}`);
  await expect(page.getByTestId("undecided")).toBeVisible();
  await expectSoundEverywhere(page, "who-is-playing");
});

test("a session that lapses in mid-round keeps the round, and offers to sign in again", async ({
  page,
  serve,
}) => {
  const server = await serve({ config: { token_url: "/token", sign_in_url: "/sign-in" } });
  await signIn(page, server, "a");
  await open(page, `${server.url}/coin-shooter/?seed=3`);
  await press(page, "start", "dismiss");
  await page.keyboard.press("Space");
  await expect(page.getByTestId("shots")).toHaveText("29");
  await signIn(page, server, null);
  await setFocus(page, true);
  await expect(page.getByTestId("lapsed").getByTestId("sign-in")).toBeVisible();
  await expectSoundEverywhere(page, "lapsed");
  await press(page, "go-on", "resume");
  await expect(page.getByTestId("shots")).toHaveText("29");
  await setFocus(page, true);
  await page.keyboard.press("Space");
  await expect(page.getByTestId("shots")).toHaveText("28");
});

test("progress that could not be fetched says so, and comes by itself", async ({ page, serve }) => {
  const server = await stockedShop(serve, ["007-A"]);
  await elsewhere(server, "a", ...wins);
  await signIn(page, server, "a");
  await page.route("**/stats", (route) => route.fulfill({ status: 503 }));
  await open(page, `${server.url}/trail/`);
  await expect(page.getByTestId("notice")).toContainText("could not be fetched");
  await page.unroute("**/stats");
  await expectNamed(page, "total-stars", "9 stars");
  await expect(page.getByTestId("notice")).toHaveCount(0);
});

test("a sign-out holds while the site has yet to end its session", async ({ page, server }) => {
  await visit(page, server);
  const game = await signInAs(page, "a");
  await earnPoints(game);
  await page.evaluate("BubbleArcade.signOut()");
  await expect(game.getByTestId("start")).toBeVisible();
  await untilAtRest(page);
  expect(JSON.parse(await page.evaluate(() => localStorage["bubble-arcade:device"])).last_player).toBeNull();
  await expect(game.getByTestId("start")).toBeVisible();
});
