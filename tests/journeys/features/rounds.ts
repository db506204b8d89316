// Short rounds of each game, played badly and then better.

import type { Page } from "@playwright/test";
import { configure, expect, open } from "../../support/fixtures";
import type { Game } from "../../support/games";
import { Shooter } from "../coin-shooter/shooter";
import { openAs, play } from "../trail/trail";

/** The save of the first side round that a player opens. */
export const sideSave = (game: Game, owner = "guest") => `bubble-arcade:side0-${game}:${owner}`;

export const isOver = (page: Page) => page.getByTestId("game-over").isVisible();
export const numberIn = async (page: Page, testId: string) =>
  Number((await page.getByTestId(testId).textContent())!.replace(/\D/g, ""));

/** Waits for a side round's board, and gets past a first tutorial. */
export async function enter(page: Page) {
  await page.locator("[data-ready]").getByTestId("side-bar").waitFor();
  if (await page.getByTestId("tutorial").isVisible()) await page.getByTestId("dismiss").click();
  await page.locator("[data-playing]").waitFor();
}

/** One shot or throw by the keys, which the HUD counts. */
export async function shoot(page: Page, game: Game) {
  const [board, before] = [page.getByTestId("board"), await page.getByTestId("shots").textContent()];
  if (game === "trail") await board.press("ArrowLeft");
  await board.press("Space");
  const hasCounted = async () => (await page.getByTestId("shots").textContent()) !== before;
  await expect.poll(hasCounted, { intervals: [20] }).toBe(true);
}

/** Plays the round that is open to its end, with no skill. Renewal Rush's customers sink by themselves. */
export async function playOut(page: Page, game: Game) {
  const attempt = async () => {
    if (await page.getByTestId("decline").isVisible()) await page.getByTestId("decline").click();
    if (game === "trail") await page.keyboard.press("ArrowLeft");
    if (game !== "renewals" && !(await isOver(page))) await page.keyboard.press("Space");
    return isOver(page);
  };
  await expect.poll(attempt, { intervals: [60], timeout: 90_000 }).toBe(true);
}

/** Finishes a round of the player's own at `root`, which can be beaten. Needs `hasTouch`. */
export const playOwn: Record<Game, (page: Page, root: string) => Promise<void>> = {
  async "coin-shooter"(page, root) {
    await configure(page, { coin_shooter: { tuning: { rows: 4, colours: 5, shots: 4, bonus_shots: 0 } } });
    await open(page, `${root}coin-shooter/?seed=4`);
    await page.getByTestId("start").click();
    await page.getByTestId("dismiss").click();
    await new Shooter(page).playOut("drag", 800);
  },
  async trail(page, root) {
    // A level that a newcomer has yet to unlock.
    await openAs(page, { won: 30, round: { board: "RRR........", run: "R" } }, `${root}trail/`);
    await play(page, [0, 9], [0, 8], [0, 7], [1, 1]);
  },
  async renewals(page, root) {
    await configure(page, { renewals: { tuning: { classic_speed: 12 } } });
    await open(page, `${root}renewals/?seed=7`);
    await page.getByTestId("start").click();
    await page.getByTestId("dismiss").click();
  },
};

/** Does better than `playOwn`, in its challenge. */
export const playBetter: Record<Game, (page: Page) => Promise<void>> = {
  "coin-shooter": (page) => new Shooter(page, sideSave("coin-shooter")).playOut("drag"),
  trail: (page) => play(page, [1, 1]),
  async renewals(page) {
    await expect.poll(() => numberIn(page, "day"), { intervals: [50] }).toBeGreaterThan(7);
    for (const key of ["ArrowRight", "Space", "ArrowRight", "Space"])
      await page.getByTestId("board").press(key);
  },
};

/** Presses Share, and gives the link. */
export async function share(page: Page) {
  await page.getByTestId("share").click();
  return page.getByTestId("share-link").inputValue();
}

/** Runs the replay that is open to its end, which must be `score`, and closes it. */
export async function watchToEnd(page: Page, score: number) {
  const slider = page.getByTestId("replay-position");
  await expect(slider).not.toHaveAttribute("max", "0");
  for (const key of ["s", "s"]) await page.keyboard.press(key);
  await expect(slider).toHaveValue((await slider.getAttribute("max"))!, { timeout: 60_000 });
  expect(await numberIn(page, "replay-score")).toBe(score);
  await page.getByTestId("replay").getByTestId("close").click();
}
