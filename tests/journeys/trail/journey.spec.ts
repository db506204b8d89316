import { expect, open, test, resume } from "../../support/fixtures";
import { SOLUTIONS, expectNamed, play, press } from "./trail";

test.use({ hasTouch: true });

test("a new player wins three levels, loses one, claims a mission, and finds it all after a reload", async ({
  page,
}) => {
  await open(page, "/trail/");
  await press(page, "start");
  for (const [index, { moves, score }] of SOLUTIONS.entries()) {
    await press(page, "dismiss");
    await expect(page.locator(".arena .hand")).toBeVisible();
    await play(page, ...moves);
    await expect(page.getByTestId("game-over")).toContainText(`Level ${index + 1} cleared!`);
    await expect(page.getByTestId("points")).toHaveText(score);
    await expect(page.getByTestId("left")).toHaveText("0");
    await expectNamed(page, "result-stars", "3 stars");
    await expectNamed(page, "reward", "5 diamonds");
    await press(page, "next-level");
  }

  await expect(page.getByTestId("level")).toHaveText("Level 4");
  await press(page, "bomb");
  await play(page, [6, 5]);
  await expectNamed(page, "bomb", "Bomb: 1 left");
  await expect(page.getByTestId("left")).toHaveText("46");
  await page.reload();
  await resume(page);
  await expect(page.getByTestId("left")).toHaveText("46");
  for (let throws = 11; throws > 0; throws--) {
    await expect(page.getByTestId("shots")).toHaveText(String(throws));
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Space");
  }
  await press(page, "decline");
  await expect(page.getByTestId("game-over")).toContainText("Out of throws");
  await press(page, "retry");
  await expect(page.getByTestId("shots")).toHaveText("12");
  await expect(page.getByTestId("points")).toHaveText("0");

  await press(page, "pause", "resume", "pause", "quit", "missions");
  const mission = page.getByRole("listitem").filter({ hasText: "Win 3 levels" });
  await mission.getByTestId("claim").click();
  await expectNamed(page, "balance", "25 diamonds");

  await page.reload();
  await expectNamed(page, "diamonds", "25 diamonds");
  await expectNamed(page, "total-stars", "9 stars");
  await expect(page.getByRole("button", { name: "Level 3: 3 stars" })).toBeEnabled();
  await expect(page.getByRole("button", { name: "Level 5: locked" })).toBeDisabled();
  await press(page, "missions");
  await expect(page.getByTestId("mission-list")).toContainText("Win 20 levels");
  await expect(mission).toHaveCount(0);
  await press(page, "close", "start");
  await expectNamed(page, "bomb", "Bomb: 2 left");
  await press(page, "pause", "quit", "home");
  await expect(page.getByRole("link", { name: "Bubble Trail" })).toContainText("Level 4 · 9 stars");
});
