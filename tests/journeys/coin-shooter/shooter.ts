import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Frame, Page } from "@playwright/test";
import { configure, expect, finger, open, untilAtRest } from "../../support/fixtures";
import { PROGRAMS } from "../../support/server";

export const GUEST_SAVE = "bubble-arcade:coin-shooter:guest";
/** One row of one colour. Any shot clears it, for 240 points. */
export const ONE_SHOT = { rows: 1, colours: 1, special_bag_percent: 0 };
/** Scattered colours, on which a ball shot straight up soon reaches the line. */
export const TALL = {
  rows: 12,
  colours: 7,
  clump_size_tenths: 10,
  special_bag_percent: 0,
  area_ball_percent: 0,
};

const PIVOT = { x: 220, y: 562 };

/** A saved round as the native rules replay it, with the skilled bot's next command. */
export function adviceOn(round: object) {
  const input = JSON.stringify(round);
  return JSON.parse(execFileSync(join(PROGRAMS, "arcade-lab"), ["advise"], { input, encoding: "utf8" }));
}

/** Plays Coin Bag Shooter as a person would, and reads its save. */
export class Shooter {
  constructor(
    readonly page: Page,
    private readonly saveKey = GUEST_SAVE,
  ) {}

  /** Opens the game and gets past the start screen and the tutorial. */
  static async start(page: Page, { tuning = {}, seed = 3 } = {}) {
    await configure(page, { coin_shooter: { tuning } });
    await open(page, `/coin-shooter/?seed=${seed}`);
    await page.getByTestId("start").click();
    await page.getByTestId("dismiss").click();
    const game = new Shooter(page);
    await expect.poll(async () => (await game.save())?.tutorial_seen, { intervals: [20] }).toBe(true);
    return game;
  }

  async save() {
    return JSON.parse(await this.page.evaluate((key) => localStorage[key] ?? "null", this.saveKey));
  }

  async commands(): Promise<unknown[]> {
    return (await this.save()).round.commands;
  }

  async advice() {
    return adviceOn((await this.save()).round);
  }

  /** The place on the screen of a point in the field's own units. */
  async onScreen(x: number, y: number): Promise<[number, number]> {
    const box = (await this.page.getByTestId("board").boundingBox())!;
    return [box.x + (x * box.width) / 440, box.y + (y * box.width) / 440];
  }

  /** Where a mouse aims at `tenths` of a degree. */
  mouseAt(tenths: number) {
    let across = tenths / 820;
    for (let step = 0; step < 20; step++) {
      across -= (across * (0.6 + 0.4 * across ** 2) - tenths / 820) / (0.6 + 1.2 * across ** 2);
    }
    return this.onScreen(PIVOT.x + across * 219.99, 300);
  }

  async click(tenths: number) {
    await this.page.mouse.click(...(await this.mouseAt(tenths)));
  }

  async drag(tenths: number) {
    const [radians, hand] = [(tenths * Math.PI) / 1800, await finger(this.page)];
    await hand.down(...(await this.onScreen(PIVOT.x, 480)));
    await hand.move(
      ...(await this.onScreen(PIVOT.x + 200 * Math.sin(radians), PIVOT.y - 200 * Math.cos(radians))),
    );
    await hand.up();
  }

  /** Makes the bot's move, or shoots at `angle`, and waits until it is saved. `false` if the round is over. */
  async move(input: "click" | "drag", angle?: number) {
    const [{ command }, before] = [await this.advice(), (await this.commands()).length];
    if (!command) return false;
    if (angle === undefined && command === "shuffle") await this.page.getByTestId("shuffle").click();
    else await this[input](angle ?? command.shoot);
    await expect.poll(async () => (await this.commands()).length, { intervals: [50] }).toBe(before + 1);
    return true;
  }

  async playOut(input: "click" | "drag", angle?: number) {
    while (await this.move(input, angle));
    await expect(this.page.getByTestId("game-over")).toBeVisible();
    await this.expectHudToMatchTheRules();
  }

  async expectHudToMatchTheRules() {
    const { score, shots } = await this.advice();
    await expect(this.page.getByTestId("points")).toHaveText(score.toLocaleString("en"));
    await expect(this.page.getByTestId("shots")).toHaveText(String(shots));
  }

  atRest() {
    return untilAtRest(this.page);
  }

  /** The canvas's pixels, as `[red, green, blue, alpha]`, at points in the field's units. */
  pixels(points: [number, number][]) {
    return this.page.getByTestId("board").evaluate((canvas: HTMLCanvasElement, points) => {
      const [context, scale] = [canvas.getContext("2d")!, canvas.width / 440];
      return points.map(([x, y]) => [...context.getImageData(x * scale, y * scale, 1, 1).data]);
    }, points);
  }
}

/** On a `ONE_SHOT` board: starts a round, and clears it with the keyboard. */
export async function earnPoints(game: Page | Frame, { isFirstRound = true } = {}) {
  await game.getByTestId("start").click();
  if (isFirstRound) await game.getByTestId("dismiss").click();
  await game.getByTestId("board").press("Space");
  await expect(game.getByTestId("game-over").getByTestId("collect")).toContainText("240 points = 24 coins");
}
