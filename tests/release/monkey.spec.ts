// Seeded random input at each game, signed in and with the service worker: no panic, no stuck screen, nothing lost.

import { execFileSync } from "node:child_process";
import { request as forward } from "node:http";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, finger, open, setFocus, test } from "../support/fixtures";
import { GAMES, type Game, card } from "../support/games";
import { PROGRAMS, type Server } from "../support/server";
import { Shooter } from "../journeys/coin-shooter/shooter";
import { SOLUTIONS, play, press } from "../journeys/trail/trail";
import { type Dice, SEED, dice } from "./dice";

const MINUTES = Number(process.env.MINUTES ?? 10);
const STEPS_BETWEEN_CHECKS = 80;
const KEYS =
  "Space Space Space Enter Escape Tab Shift+Tab ArrowLeft ArrowRight ArrowUp ArrowDown p s b r".split(" ");
const PLAYER = "monkey";
const saveKeyOf = (game: Game) => `bubble-arcade:${game}:player:${PLAYER}`;

type Json = ReturnType<typeof JSON.parse>;

/** What was seen to happen in the browser. */
interface Observed {
  /** Every request that entered an outbox, by its key. */
  queued: Map<string, Json>;
  /** The score of every result that Renewal Rush showed. */
  results: number[];
  /** The last save, and its `WORTH`. */
  save: Json;
  worth: number[];
}

const sum = (parts: number[]) => parts.reduce((total, part) => total + part, 0);
const outboxOf = (save: Json): Json[] => save.outbox ?? save.purse?.outbox ?? [];

/** Earns something to lose, since random input may not. */
const OPENING: Record<Game, (page: Page) => Promise<void>> = {
  async "coin-shooter"(page) {
    const shooter = new Shooter(page, saveKeyOf("coin-shooter"));
    await shooter.click((await shooter.advice()).command.shoot);
    await press(page, "collect");
  },
  trail: (page) => play(page, ...SOLUTIONS[0].moves),
  renewals: (page) => expect(page.getByTestId("game-over")).toBeVisible({ timeout: 120_000 }),
};

/** Checks what was earned against a second record of it, and returns how much that was. */
const AUDIT: Record<Game, (observed: Observed, server: Server) => Promise<number>> = {
  async "coin-shooter"({ queued }, server) {
    const coins = sum([...queued.values()].map(({ request }) => request.coins));
    expect((await server.stats(PLAYER)).balance).toBe(coins);
    return coins;
  },
  async trail({ queued, save, worth: [stars] }, server) {
    const { deeds } = JSON.parse(server.run("player", "export", "--database", server.database, PLAYER)).trail;
    expect(deeds.map(({ key }: Json) => key)).toEqual([...queued.keys()]);
    const total = (field: string) => sum(deeds.map(({ answer }: Json) => answer[field] ?? 0));
    const diamonds = total("earned") - total("spent");
    expect(await server.stats(PLAYER, "trail")).toMatchObject({ diamonds, stars });
    expect(save.progress.diamonds).toBe(diamonds);
    return total("earned");
  },
  async renewals({ results, save }) {
    const best = Math.max(0, ...results);
    expect(Math.max(...save.best)).toBe(best);
    return best;
  },
};

/** What a save holds that must never be lost, as numbers that may only grow. */
const WORTH: Record<Game, (save: Json) => number[]> = {
  "coin-shooter": (save) => [save.unlocked, sum(save.best.map(([, best]: number[]) => best))],
  trail: ({ progress }) => [sum(progress.wins.map(({ stars }: Json) => stars))],
  renewals: (save) => save.best,
};

/** The points in a round of Coin Bag Shooter, as the native rules count them. */
function purseOf(save: { round?: object }) {
  if (!save?.round) return 0;
  const input = JSON.stringify(save.round);
  return JSON.parse(execFileSync(join(PROGRAMS, "arcade-lab"), ["advise"], { input, encoding: "utf8" }))
    .purse;
}

function reportWrites() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    setItem.call(this, key, value);
    Reflect.get(window, "onWrite")(key, value);
  };
}

function reportResults() {
  new MutationObserver(() => {
    if (!document.querySelector(".renewals [data-testid=game-over]")) return;
    const points = document.querySelector("[data-testid=points]")!.textContent;
    Reflect.get(window, "onResult")(Number(points.replace(/\D/g, "")));
  }).observe(document, { childList: true, subtree: true });
}

async function randomInputs(page: Page, { below, pick, fraction }: Dice) {
  const hand = await finger(page);
  const point = () => [below(page.viewportSize()!.width), below(page.viewportSize()!.height)] as const;
  const tap = () => page.touchscreen.tap(...point());
  const key = () => page.keyboard.press(pick(KEYS));
  const drag = async () => void (await hand.down(...point()), await hand.move(...point()), await hand.up());
  async function button() {
    const centre = await page.evaluate((share) => {
      const scope = [...document.querySelectorAll("[aria-modal]")].at(-1) ?? document;
      const buttons = scope.querySelectorAll("button:enabled");
      const box = buttons[Math.floor(share * buttons.length)]?.getBoundingClientRect();
      return box && ([box.x + box.width / 2, box.y + box.height / 2] as const);
    }, fraction());
    if (centre) await page.mouse.click(...centre, { clickCount: 1 + below(2) });
  }
  return [
    ...[tap, tap, tap, key, key, key, key, drag, drag, drag, button, button, button],
    () => page.mouse.click(...point(), { button: pick(["left", "left", "right"]) }),
    () => page.mouse.wheel(0, below(4000) - 2000),
    () => page.waitForTimeout(below(900)),
    () => setFocus(page, below(3) > 0),
    () => below(4) || page.setViewportSize({ width: 320 + below(700), height: 320 + below(500) }),
  ];
}

/** From wherever it is, the plain way on must lead back into play. */
async function expectWayBackToPlay(page: Page, game: string) {
  await setFocus(page, true);
  await expect(async () => {
    await page.evaluate((game) => {
      const dialog = [...document.querySelectorAll("[aria-modal]")].at(-1);
      const ways = [
        "go-on",
        "close-settings",
        "carry-on",
        "resume",
        "dismiss",
        "close",
        "cancel",
        "again",
        "retry-download",
        "start",
      ];
      const selectors = [
        ...ways.map((id) => `[data-testid=${id}]:enabled`),
        `a[href$="${game}/"]`,
        ".main:enabled",
      ];
      const found = selectors
        .map((one) => (dialog ?? document).querySelector<HTMLElement>(one))
        .find(Boolean);
      const last = [...(dialog?.querySelectorAll<HTMLElement>("button:enabled") ?? [])].at(-1);
      if (!document.querySelector(`.${game}[data-playing]`))
        (found ?? last ?? document.querySelector<HTMLElement>("[data-testid=home]"))?.click();
    }, game);
    await expect(page.locator(`.${game}[data-playing]`)).toBeVisible({ timeout: 700 });
  }).toPass({ timeout: 60_000, intervals: [0] });
}

test.use({ serviceWorkers: "allow", reducedMotion: "no-preference", viewport: { width: 360, height: 640 } });

for (const [index, game] of GAMES.entries()) {
  test(`${game} takes ${MINUTES} minutes of random input, with seed ${SEED}`, async ({
    page,
    context,
    serve,
    host,
  }) => {
    test.setTimeout((MINUTES + 6) * 60_000);
    const server = await serve({ config: { token_url: "/token", coin_shooter: { max_coins_per_day: 1e9 } } });
    const [chance, token] = [dice(SEED * 3 + index), server.token(PLAYER)];
    let isUp = true;
    const site = await host((request, response) => {
      if (!isUp) return response.destroy();
      if (request.url === "/token") return response.end(JSON.stringify({ token }));
      const { method, headers } = request;
      const passed = forward(server.url + request.url, { method, headers }, (reply) => {
        // Now and then the server does the work, and its answer is lost.
        if (method === "POST" && chance.below(5) === 0) return response.destroy();
        reply.pipe(response.writeHead(reply.statusCode!, reply.headers));
      });
      request.pipe(passed.on("error", () => response.destroy()));
    });
    const setOnline = (isOnline: boolean) => context.setOffline(!(isUp = isOnline));

    const saveKey = saveKeyOf(game);
    const [queued, results, losses] = [new Map<string, Json>(), [] as number[], [] as string[]];
    let worth: number[] = [];
    await context.exposeFunction("onWrite", (key: string, text: string) => {
      if (key.includes("damaged:")) losses.push(`${key} was set aside`);
      if (key !== saveKey) return;
      const [save, before] = [JSON.parse(text), worth];
      worth = WORTH[game](save);
      if (before.some((was, at) => worth[at] < was)) losses.push(`${before} became ${worth}`);
      for (const pending of outboxOf(save)) queued.set(pending.key, pending);
    });
    await context.exposeFunction("onResult", (score: number) => results.push(score));
    await context.addInitScript(reportWrites);
    await context.addInitScript(reportResults);
    const saved = () => page.evaluate((key) => JSON.parse(localStorage[key] ?? "null"), saveKey);

    const address = `${site.url}/${game}/`;
    // A board on which the opening is known to score.
    await open(page, `${address}?seed=3`);
    await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("config.json")))).toBe(true);
    await press(page, "start", "dismiss");
    await OPENING[game](page);
    const inputs = await randomInputs(page, chance);
    const goOnAsLastPlayer = async () => {
      if (!isUp) await page.getByTestId("undecided").getByTestId("go-on").click();
    };
    const upsets = [
      () => open(page, address).then(goOnAsLastPlayer),
      async () => {
        await open(page, `${site.url}/`).then(goOnAsLastPlayer);
        await card(page, game).click();
      },
      async () => {
        for (const path of [`/${chance.pick(GAMES)}/`, "/", `/${game}/`]) {
          await page.evaluate(
            (to) => (history.pushState(null, "", to), dispatchEvent(new PopStateEvent("popstate"))),
            path,
          );
        }
      },
    ];

    let [steps, checks] = [0, 0];
    for (const end = Date.now() + MINUTES * 60_000; Date.now() < end; checks++) {
      for (let step = 0; step < STEPS_BETWEEN_CHECKS; step++, steps++) await chance.pick(inputs)();
      await expect(page.locator("#loading")).toHaveCount(0);
      if (chance.below(3) === 0) await setOnline(!isUp);
      if (chance.below(2) === 0) {
        await setFocus(page, false);
        const before = await saved();
        await chance.pick(upsets)();
        await page.locator(`.${game}[data-ready]`).waitFor();
        const after = await saved();
        if (game === "coin-shooter") expect(purseOf(after)).toBeGreaterThanOrEqual(purseOf(before));
        else if (before?.round)
          expect(after.round).toMatchObject(game === "trail" ? before.round : { seed: before.round.seed });
      }
      // The inputs may have led through the menu into another game.
      if (await page.locator(`.game:not(.${game})`).count()) await open(page, address);
      await expectWayBackToPlay(page, game);
      // Left alone, a round ends, and sets a best score.
      if (game === "renewals" && checks % 5 === 0) await page.waitForTimeout(15_000);
      expect(losses).toEqual([]);
    }

    await setOnline(true);
    await expect(async () => {
      await open(page, address);
      await expect.poll(async () => outboxOf(await saved())).toEqual([]);
    }).toPass({ timeout: 120_000, intervals: [1000] });
    const earned = await AUDIT[game]({ queued, results, save: await saved(), worth }, server);
    expect(earned).toBeGreaterThan(0);
    expect(losses).toEqual([]);
    expect(worth.some((part) => part > 0)).toBe(true);
    console.log(`${game}: ${steps} inputs, ${checks} checks, ${earned} earned, worth ${worth}`);
  });
}
