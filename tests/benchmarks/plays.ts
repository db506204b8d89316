// What is played while frames and CPU time are measured.

import type { Page } from "@playwright/test";
import { Shooter } from "../journeys/coin-shooter/shooter";
import { plant, saveAt } from "../journeys/renewals/game";
import { openAs, placeOf, saveOf } from "../journeys/trail/trail";
import { expect, finger, open } from "../support/fixtures";
import { sleep } from "./measure";

const SHOT_MS = 800;
/** The place of each shot across the board, in tenths. */
const PLACES = [5, 2, 7, 4, 8, 3, 6, 1, 9, 5];
/** A colour for each row, from the top. Thrown in the opposite order, each pops a whole row. */
const STRIPES = [..."RBGYRBGYRBG"];

/** Something to time, and a check that it really took place. */
export interface Play {
  play(): Promise<unknown>;
  check(): Promise<void>;
}
export type Setup = (page: Page) => Promise<Play>;

async function tenShots(shoot: (place: number, index: number) => Promise<unknown>) {
  for (const [index, place] of PLACES.entries()) await Promise.all([sleep(SHOT_MS), shoot(place, index)]);
}

export const baseline: Setup = async (page) => {
  await page.goto(new URL("baseline.html", import.meta.url).href);
  return {
    play: () => tenShots((place) => page.touchscreen.tap(place * 36, 300)),
    check: async () => expect(await page.evaluate("firedMs")).toBeGreaterThan(9 * SHOT_MS),
  };
};

export const coinShooter: Setup = async (page) => {
  const game = await Shooter.start(page);
  const [hand, box] = [await finger(page), (await page.getByTestId("board").boundingBox())!];
  const drag = async (place: number) => {
    const x = box.x + (box.width * place) / 10;
    await hand.down(x, box.y + box.height * 0.6);
    await hand.move(x, box.y + box.height * 0.45);
    // A drag of no duration is a fling, which the browser then animates at its own cost.
    await sleep(120);
    await hand.up();
  };
  return {
    play: () => tenShots(drag),
    check: () => expect.poll(() => game.commands(), { timeout: 30_000 }).toHaveLength(PLACES.length),
  };
};

/** Most bags are special, so one shot sets off the whole board. */
export const biggestChain: Setup = async (page) => {
  const game = await Shooter.start(page, { tuning: { special_bag_percent: 50, rows: 11 } });
  return {
    play: () => Promise.all([game.drag(0), sleep(6000)]),
    check: async () => expect((await game.advice()).score).toBeGreaterThan(2000),
  };
};

/** For a player who has `won` so many levels, and has played on so many `days`. */
export const trail =
  (won: number, days: number): Setup =>
  async (page) => {
    const board = STRIPES.map((colour, row) => colour.repeat(11 - (row % 2))).join("\n");
    const save = JSON.parse(
      saveOf({ won: 1, round: { board, run: STRIPES.toReversed().join(""), throws: 20 } }),
    );
    // Every player has the same level, in the same land.
    save.round.level = save.round.level.replace(/\d+/, "1");
    const [today, tally] = [Math.floor(Date.now() / 86_400_000), [3, 9, 80, 40, 2, 17]];
    save.progress.wins = Array(won).fill({ ...save.progress.wins[0], commands: `1:${"ffea".repeat(9)}` });
    save.progress.days = Array.from({ length: days }, (_, at) => ({
      day: today - days + at,
      streak: 0,
      tally,
      paid: 0,
    }));
    await openAs(page, JSON.stringify(save));
    await page.getByTestId("resume").or(page.locator("[data-playing]")).waitFor();
    if (await page.getByTestId("resume").isVisible()) await page.getByTestId("resume").click();
    const cells = await Promise.all(
      PLACES.map((place, index) => placeOf(page, STRIPES.length - index, place)),
    );
    return {
      play: () => tenShots((_, index) => page.touchscreen.tap(...cells[index])),
      check: () => expect(page.getByTestId("left")).toHaveText("11", { timeout: 30_000 }),
    };
  };

export const renewals: Setup = async (page) => {
  await plant(page, saveAt("advanced", 100));
  await open(page, "/renewals/");
  await page.getByTestId("count-in").or(page.getByTestId("resume")).waitFor();
  if (await page.getByTestId("resume").isVisible()) await page.getByTestId("resume").click();
  await page.getByTestId("count-in").waitFor({ state: "hidden" });
  return {
    play: () => sleep(10 * SHOT_MS),
    check: async () => expect(Number(await page.getByTestId("day").textContent())).toBeGreaterThan(110),
  };
};
