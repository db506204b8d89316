import type { Page } from "@playwright/test";
import { openAs } from "../journeys/trail/trail";
import { expect, test } from "../support/fixtures";
import { cpuShare, medians, percent, printTable, sleep, slowCpu, watchFrames } from "./measure";
import { type Setup, baseline, biggestChain, coinShooter, renewals, trail } from "./plays";

const RUNS = 5;
const GAMES = { "Coin Bag Shooter": coinShooter, "Bubble Trail": trail(0, 0), "Renewal Rush": renewals };

test.use({ deviceScaleFactor: 2 });

/** Plays once, with the CPU slowed by `rate`. */
async function measure(page: Page, setup: Setup, rate = 1) {
  const play = await setup(page);
  await sleep(1000);
  const frames = await watchFrames(page);
  await slowCpu(page, rate);
  const cpu = await cpuShare(page, play.play);
  const seen = await frames();
  await play.check();
  return { cpu, ...seen };
}

const saving =
  (setup: Setup): Setup =>
  async (page) => {
    const device = JSON.stringify({ version: 1, saves_battery: true });
    await page.addInitScript((device) => (localStorage["bubble-arcade:device"] ??= device), device);
    return setup(page);
  };

test("CPU time", async ({ browser, arcade }) => {
  const run = (setup: Setup) =>
    medians(browser, arcade.url, RUNS, async (page) => {
      const { cpu, perSecond } = await measure(page, setup);
      return [cpu, perSecond];
    });
  const [yardstick, rate] = await run(baseline);
  const cost = (cpu: number) => `${percent(cpu)}, ${(cpu / yardstick).toFixed(2)}×`;
  const rows = [["The baseline", cost(yardstick), rate.toFixed(0), ""]];
  for (const [game, setup] of Object.entries(GAMES)) {
    const [[cpu, perSecond], [saved]] = [await run(setup), await run(saving(setup))];
    rows.push([game, cost(cpu), perSecond.toFixed(0), cost(saved)]);
  }
  const [cpu, perSecond] = await run(trail(1000, 3 * 365));
  rows.push(["Bubble Trail, after 1,000 levels and three years", cost(cpu), perSecond.toFixed(0), ""]);
  printTable("All processes", ["Game", "Playing", "Frames a second", "With the battery saver"], rows);
});

test("idle", async ({ browser, arcade }) => {
  const rows = [];
  for (const [game, setup] of Object.entries(GAMES)) {
    const [waiting, paused] = await medians(browser, arcade.url, RUNS, async (page) => {
      // A new player's hints have ended by then, and the sound has gone to sleep.
      const atRest = () =>
        sleep(setup === coinShooter ? 7000 : 3500).then(() => cpuShare(page, () => sleep(3000)));
      await setup(page);
      // Its chart never waits.
      const waiting = setup === renewals ? NaN : await atRest();
      await page.getByTestId("pause").click();
      return [waiting, await atRest()];
    });
    rows.push([game, isNaN(waiting) ? "" : percent(waiting), percent(paused)]);
  }
  printTable("All processes, at rest", ["Game", "Waiting for a shot, with music", "Paused"], rows);
});

test("slowed 20×", async ({ browser, arcade }) => {
  const rows = [];
  for (const [game, setup] of Object.entries({ "The baseline": baseline, ...GAMES })) {
    const [rate] = await medians(browser, arcade.url, RUNS, async (page) => [
      (await measure(page, setup, 20)).perSecond,
    ]);
    rows.push([game, rate.toFixed(0)]);
  }
  printTable("With the CPU slowed 20×", ["Game", "Frames a second"], rows);
});

/** The share of frames under 17 ms, in six seconds of scrolling the map at a pixel a millisecond. */
async function scrollMap(page: Page) {
  await openAs(page, { won: 499 });
  await slowCpu(page, 6);
  const { gaps, scrolled } = await page.getByTestId("map").evaluate(async (map) => {
    const [top, times] = [map.scrollTop, [await new Promise<number>(requestAnimationFrame)]];
    while (times.at(-1)! - times[0] < 6000) {
      times.push(await new Promise<number>(requestAnimationFrame));
      map.scrollBy(0, times.at(-2)! - times.at(-1)!);
    }
    return { gaps: times.slice(1).map((time, index) => time - times[index]), scrolled: top - map.scrollTop };
  });
  expect(scrolled).toBeGreaterThan(5000);
  return [gaps.filter((gap) => gap < 17).length / gaps.length];
}

test("slowed 6×", async ({ browser, arcade }) => {
  const rows = [];
  const plays = { "Ten shots": coinShooter, "Ten throws": trail(0, 0), "The biggest chain": biggestChain };
  for (const [name, setup] of Object.entries(plays)) {
    const [gap] = await medians(browser, arcade.url, RUNS, async (page) => [
      (await measure(page, setup, 6)).longestGapMs,
    ]);
    rows.push([`${name}: the longest gap`, `${gap.toFixed(0)} ms`]);
  }
  const [onTime] = await medians(browser, arcade.url, RUNS, scrollMap);
  rows.push(["Scrolling the map: frames under 17 ms", percent(onTime)]);
  printTable("With the CPU slowed 6×", ["Scene", "Result"], rows);
});
