import type { Page } from "@playwright/test";
import { signIn } from "../collect/site";
import { expect, open, test } from "../../support/fixtures";
import { OFFER, elsewhere, order, stockedShop, wins } from "./stocked";
import { SOLUTIONS, expectNamed, openAs, play, press } from "./trail";

test.use({ hasTouch: true });

const DEEDS = "**/games/trail/deeds";

async function win(page: Page, level: number) {
  await press(page, "start", "dismiss");
  await play(page, ...SOLUTIONS[level - 1].moves);
  await expect(page.getByTestId("game-over")).toBeVisible();
  await page.keyboard.press("Escape");
}

test("levels won offline buy exactly one code, though the reply is lost", async ({
  page,
  context,
  serve,
}) => {
  const server = await stockedShop(serve, ["007-A", "007-B"]);
  await signIn(page, server, "player-1");
  await open(page, `${server.url}/trail/`);
  await press(page, "start", "dismiss");
  await context.setOffline(true);
  await play(page, ...SOLUTIONS[0].moves);
  await press(page, "menu");
  await win(page, 2);
  await press(page, "rewards", "claim-daily", "close");
  await expect(page.getByTestId("pending")).toHaveText("3 pending");
  expect((await server.stats("player-1", "trail")).diamonds).toBe(0);

  await context.setOffline(false);
  await expect(page.getByTestId("pending")).toHaveCount(0);
  const { diamonds, progress } = await server.stats("player-1", "trail");
  expect([diamonds, progress.wins[0].score, progress.wins[1].score]).toEqual([12, 880, 1550]);

  await page.route(DEEDS, async (route) => {
    await route.fetch();
    await route.abort();
  });
  const lost = page.waitForEvent("requestfailed", (request) => request.url().endsWith("/deeds"));
  await press(page, "rewards", "open-offers", "redeem");
  await expect(page.getByTestId("order")).toContainText(`${OFFER.title}${OFFER.terms}Use by Mar 31, 2099`);
  await press(page, "confirm");
  await lost;
  await expect(page.getByTestId("wallet")).toContainText("Waiting for your code");
  await page.unrouteAll({ behavior: "wait" });
  await page.reload();
  await press(page, "rewards", "open-wallet");
  await expect(page.locator(".code")).toHaveText(["007-A"]);
  await expectNamed(page, "balance", "2 diamonds");
  expect(server.run("vouchers", "stock", "--database", server.database)).toMatch(/ten-off +1 +1 +0 +0/);
});

test("progress and wallet follow the player, open with no server, and leave with them @slow", async ({
  page,
  context,
  serve,
}) => {
  const server = await stockedShop(serve, ["007-A"]);
  await elsewhere(server, "player-1", ...wins, { claim_mission: 3 }, order);
  await context.grantPermissions(["clipboard-read"]);
  await signIn(page, server, "player-1");
  await open(page, `${server.url}/trail/`);
  await expectNamed(page, "total-stars", "9 stars");
  await expectNamed(page, "diamonds", "15 diamonds");

  await page.route("**/games/**", (route) => route.abort());
  await page.reload();
  await press(page, "rewards");
  await expect(page.getByRole("listitem").filter({ hasText: "Bomb" })).toContainText("You have 3");
  await press(page, "open-offers");
  await expect(page.getByTestId("offers")).toContainText("None left");
  await expect(page.getByTestId("redeem")).toBeDisabled();
  await press(page, "close", "open-wallet", "copy");
  await expect(page.getByTestId("copy")).toHaveText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("007-A");
  await expect(page.getByRole("link", { name: "Go to store" })).toHaveAttribute("href", "/store");

  await signIn(page, server, null);
  await page.reload();
  await expectNamed(page, "total-stars", "0 stars");
  await press(page, "rewards");
  await expect(page.getByTestId("open-offers")).toBeVisible();
  await expect(page.getByTestId("open-wallet")).toHaveCount(0);
});

test("an order for the last code, which another player got first, costs nothing", async ({ page, serve }) => {
  const server = await stockedShop(serve, ["007-A"]);
  await elsewhere(server, "player-1", ...wins);
  await signIn(page, server, "player-1");
  await open(page, `${server.url}/trail/`);
  await press(page, "rewards", "open-offers", "redeem");
  await elsewhere(server, "player-2", ...wins, order);
  await press(page, "confirm");
  await expect(page.getByTestId("wallet")).toContainText("None left. You were not charged.");
  await expectNamed(page, "balance", "15 diamonds");
  await expect(page.locator(".code")).toHaveCount(0);
});

test("a guest's wins are carried into one account, and their diamonds are not @slow", async ({
  page,
  serve,
}) => {
  const server = await stockedShop(serve, ["007-A"]);
  await signIn(page, server, null);
  await openAs(page, { diamonds: 900 }, `${server.url}/trail/`);
  await win(page, 1);
  await press(page, "rewards", "open-offers");
  await expect(page.getByTestId("offers")).toContainText("Vouchers need a sign-in");
  await expect(page.getByTestId("redeem")).toBeDisabled();
  await expect(page.getByTestId("sign-in")).toBeVisible();

  await signIn(page, server, "player-1");
  await page.reload();
  await expect(page.getByTestId("carry")).toContainText("1 level won");
  await press(page, "confirm");
  await expectNamed(page, "diamonds", "5 diamonds");
  expect(await server.stats("player-1", "trail")).toMatchObject({ diamonds: 5, stars: 3 });

  await signIn(page, server, "player-2");
  await page.reload();
  await expectNamed(page, "total-stars", "0 stars");
  await expect(page.getByTestId("carry")).toHaveCount(0);
});

test("the demo's store takes a sample code that was bought in its embed @slow", async ({ page, serve }) => {
  const server = await serve({ flags: ["--demo"] });
  await elsewhere(server, "player-1", ...wins);
  await page.setViewportSize({ width: 1000, height: 1000 });
  await page.goto(`${server.url}/demo/store`);
  await page.getByTestId("demo-name").fill("player-1");
  await press(page, "demo-sign-in");
  await expect(page.getByTestId("demo-sign-out")).toBeVisible();
  const game = page.frameLocator("iframe");
  for (const testId of ["rewards", "open-offers", "redeem", "confirm"]) {
    await game.getByTestId(testId).first().click();
  }
  await expect(game.locator(".code")).toHaveText(/^SAMPLE-/);
  await page.getByTestId("demo-code").fill(await game.locator(".code").innerText());
  await press(page, "demo-checkout");
  await expect(page.getByTestId("demo-total")).toHaveText("$24.00");
});
