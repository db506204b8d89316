import { configure, expect, expectSoundLayout, open, test } from "../support/fixtures";
import { ONE_SHOT } from "./shooter";

for (const [width, height] of [
  [320, 568],
  [844, 390],
  [1920, 1080],
]) {
  test(`every screen is sound at ${width} by ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await configure(page, { coin_shooter: { tuning: { ...ONE_SHOT, colours: [1, 7], shots: 1 } } });
    await open(page, "/");
    await expectSoundLayout(page);
    await open(page, "/coin-shooter/?seed=1");
    const steps = [
      "start",
      "dismiss",
      "pause",
      "resume",
      "board",
      "collect",
      "carry-on",
      "continue",
      "level-up",
      "board",
      "play-again",
      "keep",
      "exit",
      "start",
    ];
    const unseen = new Set([
      "start",
      "dismiss",
      "pause",
      "resume",
      "collect",
      "carry-on",
      "level-up",
      "play-again",
      "keep",
    ]);
    for (const id of steps) {
      const control = (id === "collect" ? page.getByTestId("game-over") : page).getByTestId(id);
      await expect(control).toBeInViewport({ ratio: 0.99 });
      if (unseen.delete(id)) await expectSoundLayout(page);
      await control.click();
    }
  });
}
