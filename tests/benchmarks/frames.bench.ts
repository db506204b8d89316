import type { Page } from "@playwright/test";
import { Shooter } from "../journeys/coin-shooter/shooter";
import { plant, saveAt } from "../journeys/renewals/game";
import { expect, finger, open, test } from "../support/fixtures";
import { openAs, placeOf } from "../journeys/trail/trail";
import { busyShare, medians, percent, percentile, printTable, sleep, slowCpu } from "./measure";

const SHOT_MS = 800;
/** Most bags are special, so one shot sets off the whole board. */
const BIGGEST_CHAIN = { special_bag_percent: 50, rows: 11 };

/** The place of each shot across the board, in tenths. */
const PLACES = [5, 2, 7, 4, 8, 3, 6, 1, 9, 5];
/** A colour for each row, from the top. Thrown in the opposite order, each pops a whole row. */
const STRIPES = [..."RBGYRBGYRBG"];

/** Something to time, and a check that it really took place. */
interface Play {
  play(): Promise<unknown>;
  check(): Promise<void>;
}

async function tenShots(shoot: (place: number, index: number) => Promise<unknown>) {
  for (const [index, place] of PLACES.entries()) await Promise.all([sleep(SHOT_MS), shoot(place, index)]);
}

const PLAYS: Record<string, (page: Page) => Promise<Play>> = {
  async "Coin Bag Shooter"(page) {
    const game = await Shooter.start(page);
    const [hand, box] = [await finger(page), (await page.getByTestId("board").boundingBox())!];
    const drag = async (place: number) => {
      const x = box.x + (box.width * place) / 10;
      await hand.down(x, box.y + box.height * 0.6);
      await hand.move(x, box.y + box.height * 0.45);
      await hand.up();
    };
    return {
      play: () => tenShots(drag),
      check: async () => expect(await game.commands()).toHaveLength(PLACES.length),
    };
  },
  async "Bubble Trail"(page) {
    const board = STRIPES.map((colour, row) => colour.repeat(11 - (row % 2))).join("\n");
    await openAs(page, { won: 499, round: { board, run: STRIPES.toReversed().join(""), throws: 20 } });
    if (await page.getByTestId("resume").isVisible()) await page.getByTestId("resume").click();
    const cells = await Promise.all(
      PLACES.map((place, index) => placeOf(page, STRIPES.length - index, place)),
    );
    return {
      play: () => tenShots((_, index) => page.touchscreen.tap(...cells[index])),
      check: () => expect(page.getByTestId("left")).toHaveText("11"),
    };
  },
  async "Renewal Rush"(page) {
    await plant(page, saveAt("advanced", 100));
    await open(page, "/renewals/");
    await page.getByTestId("count-in").or(page.getByTestId("resume")).waitFor();
    if (await page.getByTestId("resume").isVisible()) await page.getByTestId("resume").click();
    await page.getByTestId("count-in").waitFor({ state: "hidden" });
    return {
      play: () => sleep(10 * SHOT_MS),
      check: async () => expect(Number(await page.getByTestId("day").textContent())).toBeGreaterThan(110),
    };
  },
};

/** While playing, and then at rest. */
async function busyShares(page: Page, game: string, savesBattery: boolean) {
  const device = JSON.stringify({ version: 1, saves_battery: savesBattery });
  await page.addInitScript((device) => (localStorage["bubble-arcade:device"] ??= device), device);
  const { play, check } = await PLAYS[game](page);
  const session = await slowCpu(page, 6);
  const playing = await busyShare(session, play);
  if (game === "Renewal Rush") await page.getByTestId("pause").click();
  await sleep(4000);
  await check();
  return [playing, await busyShare(session, () => sleep(2000))];
}

test("busy share", async ({ browser, arcade }) => {
  const rows = [];
  for (const game of Object.keys(PLAYS)) {
    const run = (savesBattery: boolean) =>
      medians(browser, arcade.url, (page) => busyShares(page, game, savesBattery));
    const [[playing, idle], [saving]] = [await run(false), await run(true)];
    rows.push([game, ...[playing, saving, idle].map(percent)]);
  }
  printTable(
    "Main thread, with the CPU slowed 6×",
    ["Game", "Playing", "With the battery saver", "Idle"],
    rows,
  );
});

/** The times between frames for `ms`, during which the map is scrolled if `scrolls`. */
function frameGaps(page: Page, ms: number, scrolls: boolean): Promise<number[]> {
  return page.evaluate(
    async ([ms, scrolls]) => {
      const [map, times] = [
        document.querySelector("[data-testid=map]"),
        [await new Promise<number>(requestAnimationFrame)],
      ];
      while (times.at(-1)! - times[0] < ms) {
        times.push(await new Promise<number>(requestAnimationFrame));
        if (scrolls) map?.scrollBy(0, times.at(-2)! - times.at(-1)!);
      }
      return times.slice(1).map((time, index) => time - times[index]);
    },
    [ms, scrolls] as const,
  );
}

const SCENES: Record<string, (page: Page, rate: number) => Promise<number[]>> = {
  async "The biggest chain reaction"(page, rate) {
    const game = await Shooter.start(page, { tuning: BIGGEST_CHAIN });
    await slowCpu(page, rate);
    await game.drag(0);
    return frameGaps(page, 6000, false);
  },
  async "Scrolling the trail"(page, rate) {
    await openAs(page, { won: 499 });
    await slowCpu(page, rate);
    return frameGaps(page, 6000, true);
  },
};

test("frame times", async ({ browser, arcade }) => {
  const rows = [];
  for (const [scene, run] of Object.entries(SCENES)) {
    for (const rate of [6, 20]) {
      const [onTime, slowest, perSecond] = await medians(browser, arcade.url, async (page) => {
        const gaps = await run(page, rate);
        return [
          gaps.filter((gap) => gap < 17).length / gaps.length,
          percentile(gaps, 95),
          (gaps.length * 1000) / gaps.reduce((sum, gap) => sum + gap),
        ];
      });
      rows.push([scene, `${rate}×`, percent(onTime), `${slowest.toFixed(1)} ms`, perSecond.toFixed(0)]);
    }
  }
  printTable("Frames", ["Scene", "CPU slowed", "Under 17 ms", "95th percentile", "Frames a second"], rows);
});
