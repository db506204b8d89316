import { type Page, expect } from "@playwright/test";
import { ONE_SHOT, earnPoints } from "../../journeys/coin-shooter/shooter";
import { open } from "../../support/fixtures";
import { GAMES, type Game, card } from "../../support/games";
import { SOLUTIONS, play, press } from "../../journeys/trail/trail";

/** From the start screen of a first visit, to a score. */
const SCORE: Record<Game, (page: Page) => Promise<void>> = {
  async "coin-shooter"(page) {
    await press(page, "start", "dismiss");
    const score = async () => {
      await page.getByTestId("board").press("ArrowLeft");
      await page.getByTestId("board").press("Space");
      await expect(page.getByTestId("points")).toHaveText(/^[1-9]/, { timeout: 1500 });
    };
    await expect(score).toPass({ timeout: 60_000 });
  },
  async trail(page) {
    await press(page, "start", "dismiss");
    await play(page, ...SOLUTIONS[0].moves);
    await expect(page.getByTestId("game-over")).toBeVisible();
    await expect(page.getByTestId("points")).toHaveText(SOLUTIONS[0].score);
  },
  async renewals(page) {
    await press(page, "start", "dismiss");
    await expect(page.getByTestId("points")).toHaveText(/[1-9]/);
  },
};

/** Reloads every route of the arcade at `root`, and scores in each game. */
export async function playEveryGame(page: Page, root: string) {
  const reload = async () => {
    expect((await page.reload())?.status(), page.url()).toBe(200);
    await expect(page.locator("#loading")).toHaveCount(0);
  };
  for (const game of GAMES) {
    await open(page, `${root}embed/${game}/`);
    await reload();
    await expect(page.getByTestId("start")).toBeVisible();
    await open(page, root);
    await reload();
    await card(page, game).click();
    await expect(page).toHaveURL(`${root}${game}/`);
    await reload();
    await open(page, `${root}${game}/?seed=3`);
    await SCORE[game](page);
  }
  await open(page, `${root}no/such/page`);
  await page.getByTestId("home").click();
  await expect(page).toHaveURL(root);
}

/** Settings under which `collectCoins` works. */
export const QUICK_COINS = { token_url: "/token", coin_shooter: { tuning: ONE_SHOT } };

/** Signs in, clears a board and collects its 24 coins. */
export async function collectCoins(page: Page, root: string, token: string) {
  await page.route("**/token", (route) => route.fulfill({ json: { token } }));
  await open(page, `${root}coin-shooter/`);
  await earnPoints(page);
  const reply = page.waitForResponse(`${root}games/coin-shooter/collect`);
  await page.getByTestId("game-over").getByTestId("collect").click();
  expect(await (await reply).json()).toEqual({ coins: 24, balance: 24 });
}
