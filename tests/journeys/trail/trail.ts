import type { Frame, Page } from "@playwright/test";
import { expect } from "../../support/fixtures";

export const SAVE_KEY = "bubble-arcade:trail:guest";
export type Move = [row: number, column: number] | "swap";

/** The place of the next bubble, which is the swap button. */
const WAITING: [number, number] = [16, 7.2];

/** Where the recorded solutions of levels 1 to 3 land, and what they score. */
export const SOLUTIONS: { moves: Move[]; score: string }[] = [
  { moves: [[2, 2], [1, 2], "swap", [2, 8]], score: "880" },
  { moves: [[1, 6], [0, 7], "swap", [2, 2]], score: "1,550" },
  { moves: ["swap", [4, 2], [3, 4], [0, 0], [4, 8], [1, 6]], score: "870" },
];

interface Player {
  won?: number;
  diamonds?: number;
  powerUps?: [bombs: number, rainbows: number, extraThrows: number];
  /** A round to be in, on the first level that is not won. Each line of the board is a row. */
  round?: { board: string; run: string; throws?: number };
}

export function saveOf({ won = 0, diamonds = 0, powerUps = [2, 2, 1], round }: Player) {
  const win = { revision: 1, stars: 2, score: 100, commands: "1:", paid: true };
  const progress = {
    version: 1,
    diamonds,
    power_ups: powerUps,
    wins: Array(won).fill(win),
    tally: [0, 0, 0, 0, 0, 0],
    missions_paid: 0,
    days: [],
  };
  const rows = round?.board.split("\n").map((row, index) => " ".repeat(index % 2) + [...row].join(" "));
  const level =
    round &&
    `level ${won + 1} revision 1\nthrows ${round.throws ?? 5}\nstars 100 200\nrun ${round.run}\n${rows?.join("\n")}`;
  return JSON.stringify({ version: 1, progress, round: level ? { level, commands: "1:" } : null });
}

/** Opens the game with this save, unless the browser already has one. A round in it is resumed. */
export async function openAs(page: Page, player: Player | string, url = "/trail/") {
  await page.addInitScript(
    ([key, save]) => localStorage.getItem(key) ?? localStorage.setItem(key, save),
    [SAVE_KEY, typeof player === "string" ? player : saveOf(player)],
  );
  await page.goto(url);
  await page.locator("[data-ready]").waitFor();
  if (await page.getByTestId("resume").isVisible()) await page.keyboard.press("p");
}

/** The place on the screen of a cell, counted from the top of the window, once the board is still. */
export async function placeOf(game: Page | Frame, row: number, column: number) {
  await game.locator("[data-land][data-show=still]").waitFor();
  const { x, y, width } = (await game.locator(".glade").boundingBox())!;
  const bubble = width / 11;
  return [x + (column + 0.5 + (row % 2) / 2) * bubble, y + (row * 0.866 + 0.5) * bubble] as const;
}

/** Taps without waiting for animations, so the board must not scroll between the moves. Needs `hasTouch`. */
export async function play(page: Page, ...moves: Move[]) {
  const places = await Promise.all(moves.map((move) => placeOf(page, ...(move === "swap" ? WAITING : move))));
  for (const place of places) await page.touchscreen.tap(...place);
}

export async function press(page: Page | Frame, ...testIds: string[]) {
  for (const testId of testIds) await page.getByTestId(testId).click();
}

export const expectNamed = (page: Page, testId: string, name: string) =>
  expect(page.getByTestId(testId)).toHaveAccessibleName(name);
