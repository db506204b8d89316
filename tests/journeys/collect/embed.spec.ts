import { ONE_SHOT, earnPoints } from "../coin-shooter/shooter";
import { expect, finger } from "../../support/fixtures";
import type { Server } from "../../support/server";
import { frameOf, heard, tag, test } from "./host-page";
import { COLLECT, balanceOf, signIn } from "./site";

test("one tag gives a signed-in game in the site's colours, whose saves the host keeps", async ({
  page,
  embed,
}) => {
  const variants = [{ name: "few-shots", tuning: { shots: 25 } }];
  const server = await embed(
    (server) =>
      tag(server, `data-token="${server.token("p1")}" data-accent-colour="#036" data-allocate-url="/give"`),
    { coin_shooter: { tuning: ONE_SHOT, variants } },
  );
  let game = await frameOf(page);
  expect(game.url()).not.toContain("eyJ");
  await expect(game.getByTestId("start")).toHaveCSS("background-color", "rgb(0, 51, 102)");
  await expect(game.getByTestId("start")).toHaveCSS("font-family", /^serif/);
  await earnPoints(game);
  await expect(game.getByTestId("shots")).toHaveText("26");
  await page.route(COLLECT, (route) => route.abort());
  await game.getByTestId("collect").click();
  await expect(game.getByTestId("collect-dialog")).toContainText("Sync failed");
  await expect(game.getByTestId("notice")).toHaveCount(0);
  const variant = "few-shots";
  expect(await heard(page)).toEqual([
    { name: "ready", variant },
    { name: "round-over", outcome: "cleared", level: 1, points: 240, variant },
    { name: "level-up", level: 2, variant },
  ]);

  await page.reload();
  game = await frameOf(page);
  await game.getByTestId("pending").click();
  await page.unroute(COLLECT);
  await expect(game.getByTestId("allocate")).toHaveAttribute("href", `${page.url()}give`);
  await expect
    .poll(async () => (await heard(page)).at(-1))
    .toMatchObject({ name: "collected", coins: 24, balance: 24, variant });
  expect(server.run("ledger", "export", "--database", server.database)).toContain(variant);
});

test("the host can pause, resume and mute, and no other window can", async ({ page, embed }) => {
  await embed(
    (server) =>
      `${tag(server)}<script>BubbleArcade.games[0].mute()</script><iframe src="about:blank"></iframe>`,
  );
  const game = await frameOf(page);
  await expect(game.getByTestId("mute")).toHaveAccessibleName("Turn sound on");
  await game.getByTestId("start").click();
  await game.getByTestId("dismiss").click();
  await page.evaluate("BubbleArcade.games[0].pause()");
  await expect(game.getByTestId("paused")).toBeVisible();

  const neighbour = page.frames().find((frame) => frame.url() === "about:blank")!;
  await neighbour.evaluate(() => {
    parent[0].postMessage({ bubbleArcade: 1, type: "resume" }, "*");
    parent.postMessage({ bubbleArcade: 1, type: "collected", detail: {} }, "*");
  });
  await page.evaluate(() =>
    [null, "text", { bubbleArcade: 1 }, { bubbleArcade: 1, type: "stored" }].forEach((junk) =>
      frames[0].postMessage(junk, "*"),
    ),
  );
  await page.evaluate("BubbleArcade.games[0].mute(false)");
  await expect(game.getByTestId("mute")).toHaveAccessibleName("Turn sound off");
  await expect(game.getByTestId("paused")).toBeVisible();
  expect((await heard(page)).map(({ name }) => name)).toEqual(["ready"]);
  await page.evaluate("BubbleArcade.games[0].resume()");
  await expect(game.getByTestId("paused")).toHaveCount(0);
});

test("a guest signs in without leaving the page, and a lapsed token is renewed", async ({ page, embed }) => {
  const server = await embed(
    (server) => `<script src="${server.url}/embed.js"></script>
      <script>session = null; game = BubbleArcade.embed(document.body, { game: "coin-shooter", getToken: async () => session })</script>`,
  );
  const game = await frameOf(page);
  await earnPoints(game);
  await game.getByTestId("collect").click();
  await game.getByTestId("sign-in").click();
  await expect.poll(() => heard(page)).toContainEqual(expect.objectContaining({ name: "sign-in" }));
  const token = server.token("p1");
  await page.evaluate(`session = "${token.slice(0, -6)}AAAAAA"; game.setToken(session)`);
  await game.getByTestId("confirm").click();
  await game.getByTestId("game-over").getByTestId("collect").click();
  await expect(game.getByTestId("collect-dialog")).toContainText("Sign in again");
  await page.evaluate(`session = "${token}"`);
  await expect(game.getByTestId("collect-dialog")).toContainText("You now have 24 coins");
  await page.evaluate("session = null; game.setToken(null)");
  await expect(game.getByTestId("start")).toBeVisible();
  await page.evaluate("game.destroy()");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("two embeds on a page keep step, and collect once", async ({ page, embed }) => {
  const server = await embed((server) => tag(server, `data-token="${server.token("p1")}"`).repeat(2));
  const [first, second] = [await frameOf(page, 0), await frameOf(page, 1)];
  await earnPoints(first);
  await page.locator("iframe").nth(1).scrollIntoViewIfNeeded();
  await second.getByTestId("game-over").getByTestId("collect").click();
  await expect(second.getByTestId("collect-dialog")).toContainText("You now have 24 coins");
  await expect(first.getByTestId("collect")).toHaveCount(0);
  expect(await balanceOf(server, "p1")).toBe(24);
});

test("a bare iframe signs in through the settings", async ({ page, embed }) => {
  const frame = (server: Server) =>
    `<iframe src="${server.url}/embed/coin-shooter/" width="380" height="640"></iframe>`;
  const server = await embed(frame, { token_url: "/token" });
  await signIn(page, server, "p1");
  await page.reload();
  const game = await frameOf(page);
  await earnPoints(game);
  await game.getByTestId("collect").click();
  await expect(game.getByTestId("collect-dialog")).toContainText("You now have 24 coins");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a drag scrolls the host outside a round, and not in one", async ({ page, embed }) => {
    await embed(tag, { coin_shooter: { tuning: { bonus_shots: 0 } } });
    const [game, hand] = [await frameOf(page), await finger(page)];
    const swipe = async (from: number, to: number) => {
      await hand.down(200, from);
      for (let step = 1; step <= 5; step++) await hand.move(200, from + ((to - from) * step) / 5);
      await hand.move(200, to);
      await hand.up();
    };
    await game.getByTestId("start").tap();
    await game.getByTestId("dismiss").tap();
    await expect(game.locator("[data-playing]")).toBeVisible();
    await game.evaluate(
      () => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))),
    );
    await swipe(450, 250);
    await expect(game.getByTestId("shots")).toHaveText("29");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    // Chromium takes the first tap after a flick as the end of the flick.
    await game.getByTestId("pause").click();
    await game.getByTestId("quit").click();
    await expect(game.getByTestId("start")).toBeVisible();
    await swipe(300, 150);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });
});

test("the demo site: sign in, play, collect and give", async ({ page, serve }) => {
  const server = await serve({ flags: ["--demo"], config: { coin_shooter: { tuning: ONE_SHOT } } });
  await page.goto(`${server.url}/demo/`);
  await page.getByTestId("demo-name").fill("p1");
  await page.getByTestId("demo-sign-in").click();
  await expect(page.getByTestId("demo-balance").first()).toHaveText("0");
  const game = await frameOf(page);
  await earnPoints(game);
  await game.getByTestId("collect").click();
  await expect(page.getByTestId("demo-balance").first()).toHaveText("24");
  await game.getByTestId("cause").first().click();
  await expect(page.getByTestId("demo-given").first()).toHaveText("24");
  await expect(page.getByTestId("demo-balance").first()).toHaveText("0");
});
