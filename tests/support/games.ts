import { type Frame, type Page, expect } from "@playwright/test";

export const TITLES = { "coin-shooter": "Coin Bag Shooter", trail: "Bubble Trail", renewals: "Renewal Rush" };
export type Game = keyof typeof TITLES;
export const GAMES = Object.keys(TITLES) as Game[];

/** The game's card on the menu. */
export const card = (page: Page, game: Game) => page.getByRole("link", { name: TITLES[game] });

/** Texts on the screen, by test id. */
export type Figures = Record<string, string>;

export async function expectFigures(game: Page | Frame, figures: Figures) {
  for (const [testId, text] of Object.entries(figures))
    await expect(game.getByTestId(testId)).toHaveText(text);
}

/** Makes one move in the round that a save has opened in, or lets a day pass, and checks that it counted. */
export async function playOn(view: Page | Frame, game: Game) {
  const counter = view.getByTestId(game === "renewals" ? "day" : "shots");
  const count = async () => Number(await counter.textContent());
  const before = await count();
  await view.getByTestId("resume").click();
  if (game === "renewals") {
    await expect.poll(count).toBeGreaterThan(before);
    await view.getByTestId("pause").click();
    await expect(view.getByTestId("paused")).toBeVisible();
  } else {
    // In Bubble Trail a key must first choose a cell.
    if (game === "trail") await view.getByTestId("board").press("ArrowLeft");
    await view.getByTestId("board").press("Space");
    await expect(counter).toHaveText(String(before - 1));
  }
}
