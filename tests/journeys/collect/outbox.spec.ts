import type { Page, Route } from "@playwright/test";
import { earnPoints } from "../coin-shooter/shooter";
import { configure, expect, test as base, open, setFocus, untilAtRest } from "../../support/fixtures";
import type { Server } from "../../support/server";
import { COLLECT, balanceOf, settings, signIn } from "./site";

const test = base.extend<{ server: Server }>({
  server: async ({ serve }, use) => use(await serve({ config: settings() })),
});

const dialog = (page: Page) => page.getByTestId("collect-dialog");

async function earnAs(page: Page, server: Server, player: string) {
  await signIn(page, server, player);
  await open(page, `${server.url}/coin-shooter/`);
  await earnPoints(page);
}

test("a collect is stored before it is sent, and then confirmed", async ({ page, server }) => {
  await earnAs(page, server, "p1");
  const held = new Promise<Route>((hold) => page.route(COLLECT, hold));
  await page.getByTestId("collect").click();
  const route = await held;
  await expect(dialog(page)).toContainText("Collecting…");
  await expect(dialog(page)).toContainText("240 points = 24 coins");
  const { outbox, round } = JSON.parse(
    await page.evaluate(() => localStorage["bubble-arcade:coin-shooter:player:p1"]),
  );
  expect(outbox).toEqual([
    {
      key: `${round.id}-1`,
      request: { points: 240, rate: { points: 100, coins: 10 }, coins: 24, player: "p1" },
    },
  ]);
  expect(route.request().postDataJSON()).toEqual(outbox[0].request);
  await route.continue();
  await expect(dialog(page)).toContainText("You now have 24 coins to allocate");
  await expect(page.getByTestId("allocate")).toHaveAttribute("href", "/causes");
  await expect(page.getByTestId("points")).toHaveText("240");
});

test("collected offline, with the tab closed, the coins arrive on the next visit", async ({
  page,
  context,
  server,
}) => {
  await earnAs(page, server, "p1");
  await context.setOffline(true);
  await page.getByTestId("collect").click();
  await expect(dialog(page)).toContainText("Sync failed, will retry");
  await page.getByTestId("carry-on").click();
  await expect(page.getByTestId("pending")).toContainText("24");
  await page.close();
  await context.setOffline(false);
  const reopened = await context.newPage();
  await open(reopened, `${server.url}/coin-shooter/`);
  await expect.poll(() => balanceOf(server, "p1")).toBe(24);
  await expect(reopened.getByTestId("pending")).toHaveCount(0);
});

test("a lost reply, a captive portal and a silent server pay once between them", async ({ page, server }) => {
  await page.clock.install();
  await earnAs(page, server, "p1");
  const keys: string[] = [];
  const mishaps = [
    (route: Route) => route.fetch().then(() => route.abort()),
    (route: Route) => route.fulfill({ contentType: "text/html", body: "<html>Buy more data</html>" }),
    () => page.clock.fastForward(16_000),
  ];
  await page.route(
    COLLECT,
    (route) =>
      mishaps[keys.push(route.request().headers()["idempotency-key"]) - 1]?.(route) ?? route.continue(),
  );
  await page.getByTestId("collect").click();
  await expect(dialog(page)).toContainText("Sync failed, will retry");
  await expect(dialog(page)).toContainText("You now have 24 coins", { timeout: 60_000 });
  expect(keys).toEqual(Array(4).fill(keys[0]));
  expect(await balanceOf(server, "p1")).toBe(24);
});

test("Retry and coming online cut the backoff short, but not Retry-After", async ({ page, server }) => {
  await page.clock.install();
  await earnAs(page, server, "p1");
  await page.clock.pauseAt(Date.now() + 600_000);
  let sent = 0;
  await page.route(COLLECT, (route) => {
    if (++sent < 3) return route.abort();
    return sent === 3 ? route.fulfill({ status: 503, headers: { "Retry-After": "300" } }) : route.continue();
  });
  await page.getByTestId("collect").click();
  await page.getByTestId("retry").click();
  await expect.poll(() => sent).toBe(2);
  await expect(page.locator(".spinner")).toHaveCount(0);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(dialog(page)).toContainText("The server is busy");
  await page.clock.fastForward(290_000);
  await page.getByTestId("retry").click();
  expect([sent, await balanceOf(server, "p1")]).toEqual([3, 0]);
  await page.clock.fastForward(20_000);
  await expect(dialog(page)).toContainText("You now have 24 coins");
});

test("a refusal shows its reason and gives the points back, to collect at the true rate", async ({
  page,
  server,
}) => {
  await signIn(page, server, "p1");
  await configure(page, settings({ rate: { points: 10, coins: 1 } }));
  await page.route("**/stats", (route) => route.abort());
  await open(page, `${server.url}/coin-shooter/`);
  await earnPoints(page);
  await page.route(
    COLLECT,
    (route) =>
      route.continue({
        postData: { ...route.request().postDataJSON(), rate: { points: 1, coins: 1 }, coins: 240 },
      }),
    { times: 1 },
  );
  await page.unroute("**/stats");
  const rateLearned = page.waitForResponse("**/level-up");
  await page.getByTestId("collect").click();
  await expect(page.getByTestId("collect-refused")).toContainText("The rate of points to coins has changed");
  await expect(page.getByTestId("collect-refused")).toContainText("240 points are back with you");
  await rateLearned;
  await page.getByTestId("carry-on").click();
  await page.getByTestId("collect").click();
  await expect(dialog(page)).toContainText("You now have 24 coins");
});

test("a large collect goes in parts, and what is over the day's ceiling waits", async ({ page, serve }) => {
  const server = await serve({ config: settings({ max_coins_per_collect: 10, max_coins_per_day: 20 }) });
  await earnAs(page, server, "p1");
  await page.getByTestId("collect").click();
  await expect(dialog(page)).toContainText("today's limit");
  await page.getByTestId("carry-on").click();
  await expect(page.getByTestId("pending")).toHaveText("4 pending");
  expect(await balanceOf(server, "p1")).toBe(20);
});

test("a tab that has missed another's collect cannot collect the same points", async ({
  page,
  context,
  server,
}) => {
  await earnAs(page, server, "p1");
  const deaf = await context.newPage();
  await deaf.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  // Saving a late answer would show it the other tab's write.
  await deaf.route("**/stats", () => {});
  await open(deaf, `${server.url}/coin-shooter/`);
  await untilAtRest(deaf);
  await page.getByTestId("collect").click();
  await expect(dialog(page)).toContainText("You now have 24 coins");
  await deaf.getByTestId("collect").click();
  await expect(deaf.getByTestId("collect")).toHaveCount(0);
  await expect(dialog(deaf)).toHaveCount(0);
  expect(await balanceOf(server, "p1")).toBe(24);
});

test("two copies of one round that cannot see each other are paid once", async ({
  page,
  context,
  otherBrowser,
  server,
}) => {
  await earnAs(page, server, "p1");
  const copy = await otherBrowser({ storageState: await context.storageState() });
  await signIn(copy, server, "p1");
  await open(copy, `${server.url}/coin-shooter/`);
  for (const tab of [page, copy]) {
    await tab.getByTestId("collect").click();
    await expect(dialog(tab)).toContainText("You now have 24 coins");
  }
  await copy.context().close();
  expect(await balanceOf(server, "p1")).toBe(24);
});

test("a pending collect waits for its owner while the next player has the phone @slow", async ({
  page,
  server,
}) => {
  await earnAs(page, server, "p1");
  await page.route(COLLECT, (route) => route.abort());
  await page.getByTestId("collect").click();
  await expect(dialog(page)).toContainText("Sync failed");
  await signIn(page, server, "p2");
  await setFocus(page, true);
  await expect(page.getByTestId("start")).toBeVisible();
  await page.unroute(COLLECT);
  await expect(page.getByTestId("pending")).toHaveCount(0);
  await earnPoints(page);
  expect([await balanceOf(server, "p1"), await balanceOf(server, "p2")]).toEqual([0, 0]);
  await signIn(page, server, "p1");
  await page.reload();
  await expect.poll(() => balanceOf(server, "p1")).toBe(24);
  expect(await balanceOf(server, "p2")).toBe(0);
});

test("the menu sends a pending collect too", async ({ page, server }) => {
  await earnAs(page, server, "p1");
  await page.route(COLLECT, (route) => route.abort());
  await page.getByTestId("collect").click();
  await expect(dialog(page)).toContainText("Sync failed");
  await open(page, `${server.url}/`);
  await page.unroute(COLLECT);
  await expect.poll(() => balanceOf(server, "p1")).toBe(24);
  await expect
    .poll(() => page.evaluate(() => localStorage["bubble-arcade:coin-shooter:player:p1"]))
    .toContain('"outbox":[]');
});

test("a site that sends guests to its sign-in page has signed the player out", async ({ page, server }) => {
  await earnAs(page, server, "p1");
  await page
    .context()
    .route("**/token", (route) => route.fulfill({ status: 302, headers: { Location: "/" } }));
  await page.reload();
  await expect(page.getByTestId("start")).toBeVisible();
  await expect(page.getByTestId("collect")).toHaveCount(0);
});

test("a start with the site out of reach asks before it plays as the last player", async ({
  page,
  server,
}) => {
  await earnAs(page, server, "p1");
  await page.context().route("**/token", (route) => route.abort());
  await page.reload();
  await page.getByTestId("go-on").click();
  await expect(page.getByTestId("collect")).toContainText("24 coins");
});

test("where nothing can be stored, a collect is sent from memory", async ({ page, server }) => {
  await page.addInitScript(
    () =>
      (Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      }),
  );
  await earnAs(page, server, "p1");
  await page.route(COLLECT, (route) => route.abort());
  await page.getByTestId("collect").click();
  await expect(dialog(page)).toContainText("Keep this page open");
  await page.unroute(COLLECT);
  await expect(dialog(page)).toContainText("You now have 24 coins");
});

test("with storage full, a reload neither pays old points again nor loses new ones @slow", async ({
  page,
  server,
}) => {
  await earnAs(page, server, "p1");
  // From here on, a value fits only if it is no longer than the one that it replaces.
  const fillStorage = () => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (value.length > (this.getItem(key)?.length ?? 0)) throw new DOMException("", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  };
  await page.evaluate(fillStorage);
  await page.addInitScript(fillStorage);
  await page.getByTestId("collect").click();
  await expect(dialog(page)).toContainText("You now have 24 coins");
  await page.reload();
  await earnPoints(page, { isFirstRound: false });
  await page.getByTestId("collect").click();
  await expect(dialog(page)).toContainText("You now have 48 coins");
  expect(await balanceOf(server, "p1")).toBe(48);
});

test("a player finds their level and balance on another device", async ({ page, server }) => {
  await earnAs(page, server, "p1");
  await page.getByTestId("collect").click();
  await expect.poll(() => server.stats("p1")).toMatchObject({ balance: 24, level: 2 });
  await page.goto(`${server.url}/healthz`);
  await page.evaluate(() => localStorage.clear());
  await open(page, `${server.url}/coin-shooter/`);
  await expect(page.getByText("24 coins")).toBeVisible();
  await expect(page.getByText("Level 2")).toBeVisible();
});

test("a guest who signs in from Collect keeps the points, and the next guest does not", async ({
  page,
  context,
  serve,
}) => {
  const server = await serve({ flags: ["--demo"], config: { coin_shooter: settings().coin_shooter } });
  await open(page, `${server.url}/coin-shooter/`);
  await earnPoints(page);
  await page.getByTestId("collect").click();
  await page.getByTestId("sign-in").click();
  await page.getByTestId("demo-name").fill("p1");
  await page.getByTestId("demo-sign-in").click();
  await page.getByTestId("confirm").click();
  await page.getByTestId("collect").click();
  await expect(dialog(page)).toContainText("Give 24 coins");
  await expect.poll(() => balanceOf(server, "p1")).toBe(24);
  await context.clearCookies();
  await open(page, `${server.url}/coin-shooter/`);
  await expect(page.getByTestId("start")).toBeVisible();
  await expect(page.getByTestId("collect")).toHaveCount(0);
});
