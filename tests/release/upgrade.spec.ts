// A real build of the first release is played, and then replaced under the same browser, address and database.

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { ONE_SHOT, earnPoints } from "../journeys/coin-shooter/shooter";
import { releaseOf } from "../journeys/site/network";
import { OFFER, importCodes } from "../journeys/trail/stocked";
import { SOLUTIONS, expectNamed, play, press } from "../journeys/trail/trail";
import { expect, open, test, untilAtRest } from "../support/fixtures";
import { type Figures, GAMES, type Game, card, expectFigures, playOn } from "../support/games";
import { type Handler, SITE, freePort } from "../support/static-host";
import { forward } from "./support/proxy";

const PLAYER = "ana";
const config = {
  token_url: "/token",
  // From level 3 on, a board takes more than one shot.
  coin_shooter: { tuning: { ...ONE_SHOT, rows: [1, 1, 8], colours: [1, 1, 5], bonus_shots: 0 } },
  trail: { offers: [OFFER] },
};

/** What lies between the browser and the server. */
interface Network {
  state: "up" | "replies lost" | "no API" | "down";
}

/** The operator's proxy, which also signs the player in. */
function proxy(port: number, token: string, network: Network): Handler {
  return (request, response) => {
    const { url: path = "", method } = request;
    const state = network.state;
    if (state === "down" || (state === "no API" && path.startsWith("/games/"))) return response.destroy();
    if (path === "/token") return response.end(JSON.stringify({ token }));
    return forward(
      request,
      response,
      `http://127.0.0.1:${port}`,
      () => state === "replies lost" && method === "POST",
    );
  };
}

async function read(page: Page, ...testIds: string[]): Promise<Figures> {
  const entry = async (testId: string) => [testId, await page.getByTestId(testId).textContent()];
  return Object.fromEntries(await Promise.all(testIds.map(entry)));
}

/** Each plays a game into mid-round, and returns what it shows. The shooters leave requests pending. */
const PLAY: Record<Game, (page: Page, network: Network) => Promise<Figures>> = {
  async "coin-shooter"(page, network) {
    const collect = async () => {
      await page.getByTestId("game-over").getByTestId("collect").click();
      await expect(page.getByTestId("collect-dialog")).toContainText("Sync failed");
      await press(page, "carry-on", "continue", "level-up");
      await page.getByTestId("board").press("Space");
    };
    await earnPoints(page);
    network.state = "replies lost";
    await collect();
    await collect();
    await expect(page.getByTestId("shots")).toHaveText("29");
    await untilAtRest(page);
    await expectFigures(page, { level: "3", pending: "50 pending" });
    return read(page, "level", "points", "shots");
  },
  async trail(page, network) {
    for (const [index, { moves }] of SOLUTIONS.entries()) {
      await press(page, "start", "dismiss");
      await play(page, ...moves);
      await press(page, "menu");
      if (index > 0) continue;
      await expect(page.getByTestId("pending")).toHaveCount(0);
      network.state = "replies lost";
    }
    await press(page, "rewards", "open-offers", "redeem", "confirm");
    await expect(page.getByTestId("wallet")).toContainText("Waiting for your code");
    await page.reload();
    await expect(page.getByTestId("pending")).toHaveText("3 pending");
    await press(page, "start", "bomb");
    await play(page, [6, 5]);
    await expect(page.getByTestId("left")).toHaveText("46");
    await untilAtRest(page);
    return read(page, "level", "points", "shots", "left");
  },
  async renewals(page) {
    await press(page, "start", "dismiss");
    await expect(page.getByTestId("points")).toHaveText(/^[1-9]/, { timeout: 60_000 });
    await press(page, "pause");
    await expect(page.getByTestId("paused")).toBeVisible();
    return read(page, "day", "points");
  },
};

test.use({ serviceWorkers: "allow" });

test("the new release takes over with all that the first one stored, and works offline", async ({
  page,
  serve,
  host,
}, testInfo) => {
  test.setTimeout(360_000);
  const released = process.env.ARCADE_RELEASED;
  if (!released) throw new Error("ARCADE_RELEASED is not set. scripts/check-release upgrade sets it.");
  const [site, port] = [testInfo.outputPath("site"), await freePort()];
  const database = `sqlite://${testInfo.outputPath("arcade.sqlite")}`;
  cpSync(join(released, "dist"), site, { recursive: true });
  const old = await serve({ config, site, port, database, programs: join(released, "target/release") });
  importCodes(old, ["007-A", "007-B"]);
  const network: Network = { state: "up" };
  const { url } = await host(proxy(port, old.token(PLAYER), network));
  const shown = new Map<Game, Figures>();

  const first = await test.step("play the first release", async () => {
    for (const game of GAMES) {
      network.state = "up";
      await open(page, `${url}/${game}/?seed=3`);
      shown.set(game, await PLAY[game](page, network));
    }
    network.state = "no API";
    await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("config.json")))).toBe(true);
    // Of each game's pending requests, it has paid the first.
    expect((await old.stats(PLAYER)).balance).toBe(24);
    expect(await old.stats(PLAYER, "trail")).toMatchObject({ diamonds: 10, wallet: [] });
    return releaseOf(page);
  });

  await page.goto("about:blank");
  await old.stop();
  cpSync(SITE, site, { recursive: true });
  const newPage = readFileSync(join(SITE, "index.html"), "utf8");
  expect(newPage.includes(first), "the site under test is the first release itself").toBe(false);
  const server = await serve({ config, site, port, database });

  await test.step("one visit fetches the new release, and the next runs it", async () => {
    await open(page, `${url}/`);
    expect(await releaseOf(page)).toBe(first);
    const isWaiting = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
    await expect.poll(isWaiting, { timeout: 60_000 }).toBe(true);
    await page.goto("about:blank");
    await page.goto(`${url}/`, { waitUntil: "commit" });
    await expect(card(page, "coin-shooter")).toContainText("Level 3 · Best 264");
    await expect(card(page, "trail")).toContainText("Level 4 · 9 stars");
    expect(newPage).toContain(await releaseOf(page));
  });

  await test.step("it sends what was pending, which is paid once", async () => {
    network.state = "up";
    await open(page, `${url}/coin-shooter/`);
    await expectFigures(page, shown.get("coin-shooter")!);
    await expect(page.getByTestId("pending")).toHaveCount(0);
    expect((await server.stats(PLAYER)).balance).toBe(50);

    await open(page, `${url}/trail/`);
    await expectFigures(page, shown.get("trail")!);
    const stored = () => page.evaluate((key) => localStorage[key], `bubble-arcade:trail:player:${PLAYER}`);
    await expect.poll(stored).toContain("007-A");
    expect(await server.stats(PLAYER, "trail")).toMatchObject({
      diamonds: 5,
      stars: 9,
      wallet: [{ code: "007-A" }],
    });
  });

  await test.step("with no network, every round goes on", async () => {
    network.state = "down";
    for (const game of ["coin-shooter", "renewals", "trail"] as const) {
      await open(page, `${url}/${game}/`);
      await press(page, "go-on");
      expect(newPage).toContain(await releaseOf(page));
      await expectFigures(page, shown.get(game)!);
      await playOn(page, game);
    }
    await press(page, "pause", "quit", "rewards", "open-wallet");
    await expect(page.locator(".code")).toHaveText(["007-A"]);
    await expectNamed(page, "balance", "5 diamonds");
  });
});
