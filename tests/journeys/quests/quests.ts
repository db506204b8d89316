import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, test } from "../../support/fixtures";
import { PROGRAMS } from "../../support/server";
import { placeOf } from "../trail/trail";

/** A shipped quest with its recorded solution, as the editor would save it. */
export function questFile(number: number) {
  const id = 200_000 + number;
  const pack = readFileSync(`assets/trail/quests/${Math.ceil(number / 12)}.txt`, "utf8");
  const level = pack.split("\n\n").find((one) => one.startsWith(`level ${id} `))!;
  const line = readFileSync("crates/lab/quest-solutions.txt", "utf8").split("\n")[number];
  return `bubble-trail levels 2\n\n${level.trimEnd()}\nsolution ${line.split(" ")[2]}\n`;
}

/** The lines of `arcade-lab levels moves`, and the score that they end on. */
export function solutionOf(file: string) {
  const path = test.info().outputPath("solved.txt");
  writeFileSync(path, file);
  const report = execFileSync(join(PROGRAMS, "arcade-lab"), ["levels", "moves", path], { encoding: "utf8" });
  const moves = report.trim().split("\n");
  return { moves, score: Number(/(\d+) points/.exec(moves.pop()!)![1]) };
}

/** Makes each move with the mouse, once the board is still. */
export async function makeMoves(page: Page, moves: string[]) {
  const tag = page.locator(".glade > .above");
  for (const move of moves) {
    await placeOf(page, 0, 0);
    if (move === "swap") {
      await page.getByTestId("board").press("s");
      continue;
    }
    const said = await page.getByTestId("speech").textContent();
    const [row, column] = move.match(/\d+/g)!.map((count) => Number(count) - 1);
    const above = (await tag.count()) ? parseInt((await tag.textContent())!) : 0;
    // Which rows are shifted goes by their distance from the ceiling.
    const shift = ((row % 2) - ((row - above) % 2)) / 2;
    await page.mouse.click(...(await placeOf(page, row - above, column + shift)));
    await expect(page.getByTestId("speech")).not.toHaveText(said!);
  }
}

/** Gets past the goal's dialog, by the key, since a click there would shield the board for a moment. */
export async function begin(page: Page) {
  await page.locator("[data-ready]").getByTestId("tutorial").waitFor();
  await page.keyboard.press("Escape");
  await page.locator("[data-playing]").waitFor();
  await page.waitForTimeout(450);
}

export const questStop = (page: Page, number: number) =>
  page.getByRole("button", { name: new RegExp(`^Quest ${number},`) });
