// Seeded random input, signed in: no panic, no stuck screen, nothing lost.
// Three workers take a game each, with the service worker, while a fourth takes the other screens.

import type { Page } from "@playwright/test";
import { Shooter } from "../journeys/coin-shooter/shooter";
import { signIn } from "../journeys/collect/site";
import { SOLUTIONS, play, press } from "../journeys/trail/trail";
import { expect, open, setFocus, test, watchWarnings } from "../support/fixtures";
import { GAMES, type Game } from "../support/games";
import { SEED, dice } from "./dice";
import {
  AUDIT,
  type Json,
  PLAYER,
  WORTH,
  outboxOf,
  purseOf,
  reportResults,
  reportWrites,
  saveKeyOf,
} from "./monkey/audit";
import { screensOf, startMonkey } from "./monkey/inputs";
import { AREAS } from "./monkey/starts";
import { expectWayBackToPlay, folderOf } from "./monkey/way-back";
import { forward } from "./support/proxy";
import { SETTINGS, forgetEverything } from "./support/visits";

const MINUTES = Number(process.env.MINUTES ?? 10);
const STEPS_BETWEEN_CHECKS = 80;
const STEPS_FROM_A_START = 25;
/** Less than its share of `MINUTES`, since an area finishes the visit that it is in. */
const AREA_MS = (0.8 * MINUTES * 60_000) / Object.keys(AREAS).length;

/** Earns something to lose, since random input may not. */
const OPENING: Record<Game, (page: Page) => Promise<void>> = {
  async "coin-shooter"(page) {
    await new Shooter(page, saveKeyOf("coin-shooter")).move("click");
    await press(page, "collect");
  },
  trail: (page) => play(page, ...SOLUTIONS[0].moves),
  renewals: (page) => expect(page.getByTestId("game-over")).toBeVisible({ timeout: 120_000 }),
};

test.use({ serviceWorkers: "allow", reducedMotion: "no-preference", viewport: { width: 360, height: 640 } });

for (const [index, game] of GAMES.entries()) {
  test(`${game} takes ${MINUTES} minutes of random input, with seed ${SEED}`, async ({
    page,
    context,
    serve,
    host,
  }) => {
    test.setTimeout((MINUTES + 6) * 60_000);
    const end = Date.now() + MINUTES * 60_000;
    const server = await serve({ config: { token_url: "/token", coin_shooter: { max_coins_per_day: 1e9 } } });
    const [chance, token] = [dice(SEED * 3 + index), server.token(PLAYER)];
    let isUp = true;
    const site = await host((request, response) => {
      if (!isUp) return response.destroy();
      if (request.url === "/token") return response.end(JSON.stringify({ token }));
      return forward(request, response, server.url, () => request.method === "POST" && chance.below(5) === 0);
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
    const monkey = await startMonkey(page, chance);
    const goOnAsLastPlayer = async () => {
      if (!isUp) await page.getByTestId("undecided").getByTestId("go-on").click();
    };
    const upsets = [
      () => open(page, address).then(goOnAsLastPlayer),
      async () => {
        await open(page, `${site.url}/`).then(goOnAsLastPlayer);
        // By its address, since the inputs may have changed the language.
        await page.locator(`a[href$="/${game}/"]`).click();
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

    let checks = 0;
    for (; checks === 0 || Date.now() < end; checks++) {
      await monkey.act(STEPS_BETWEEN_CHECKS);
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
      if (![game, ""].includes(await folderOf(page))) await open(page, address);
      await expectWayBackToPlay(page, game, isUp);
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
    console.log(`${game}: ${checks} checks, ${earned} earned, worth ${worth}, ${monkey.report()}`);
  });
}

test.describe("started on each screen of", () => {
  // Every visit is a newcomer's, so none waits for an offline copy.
  test.use({ serviceWorkers: "block" });

  for (const [index, [name, { options, starts }]] of Object.entries(AREAS).entries()) {
    test(`${name}, with seed ${SEED}`, async ({ page, serve }) => {
      test.setTimeout(AREA_MS + 6 * 60_000);
      const end = Date.now() + AREA_MS;
      const server = await serve(options?.() ?? { config: SETTINGS });
      const chance = dice(SEED * 100 + index);
      const [monkey, warnings] = [await startMonkey(page, chance), watchWarnings(page)];
      const failures: string[] = [];
      page.on("response", (reply) => reply.status() >= 500 && failures.push(reply.url()));
      page.on("dialog", (question) => (chance.below(2) ? question.accept() : question.dismiss()));

      for (let visit = 0; visit < starts.length || Date.now() < end; visit++) {
        const [[screen, start], player] = [starts[visit % starts.length], `${PLAYER}-${visit}`];
        await test.step(`visit ${visit}, from ${screen}`, async () => {
          await page.setViewportSize({ width: 360, height: 640 });
          await page.context().unrouteAll();
          await forgetEverything(page, server);
          await signIn(page, server, player);
          await start({ page, server, player });
          await expect.poll(() => screensOf(page), `${screen} was never seen`).toContain(screen);
          await monkey.act(STEPS_FROM_A_START);

          const folder = await folderOf(page);
          // Half the time, whatever the inputs stored must be read again.
          if (chance.below(2) === 0) await page.reload();
          if (folder === "admin") await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
          else await expectWayBackToPlay(page, GAMES.find((game) => game === folder) ?? "trail");
          expect([...failures, ...warnings.filter((line) => line.includes("is damaged"))]).toEqual([]);
        });
      }
      console.log(`${name}: ${monkey.report()}`);
    });
  }
});
