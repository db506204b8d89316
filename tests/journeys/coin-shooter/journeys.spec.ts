import { configure, expect, open, setFocus, test, resume } from "../../support/fixtures";
import { GUEST_SAVE, ONE_SHOT, Shooter, TALL } from "./shooter";

for (const input of ["click", "drag"] as const) {
  test.describe(input === "click" ? "with a mouse" : "with touch", () => {
    test.use({ hasTouch: input === "drag", isMobile: input === "drag" });

    test("from the menu and the tutorial to a cleared board, a level-up and the last shot", async ({
      page,
    }) => {
      await configure(page, { coin_shooter: { tuning: { shots: [30, 3], bonus_shots: [2, 0] } } });
      await open(page, "/");
      await page.getByRole("link", { name: "Coin Bag Shooter" }).click();
      await expect(page).toHaveURL(/\/coin-shooter\/$/);
      await open(page, "/coin-shooter/?seed=3");
      await page.getByTestId("start").click();
      await expect(page.getByTestId("tutorial")).toContainText(
        input === "drag" ? "Drag to aim" : "click to shoot",
      );
      await page.getByTestId("dismiss").click();

      const game = new Shooter(page);
      await game.playOut(input);
      const { score, outcome } = await game.advice();
      expect(outcome).toBe("Cleared");
      await page.getByTestId("collect").click();
      await expect(page.getByTestId("collect-dialog")).toContainText("Sign in to earn coins");
      await expect(page.getByTestId("collect-dialog")).toContainText(`= ${Math.floor(score / 10)} coins`);
      await expect(page.getByTestId("sign-in")).toHaveCount(0);
      await page.getByTestId("carry-on").click();
      await page.getByTestId("continue").click();
      await expect(page.getByTestId("level-prompt")).toContainText("Level 2 unlocked!");
      await expect(page.getByTestId("level-prompt")).toContainText(
        "Level 2: 11 points per bag (vs 10 on Level 1)",
      );
      await page.getByTestId("level-up").click();
      await expect(page.getByTestId("level")).toHaveText("2");
      expect((await game.advice()).purse).toBe(score);

      await game.playOut(input);
      await expect(page.getByTestId("game-over")).toContainText("Out of shots");
      await page.getByTestId("play-again").click();
      await page.getByTestId("forfeit").click();
      await expect(page.getByTestId("collect")).toHaveText("Collect 0 points = 0 coins");
    });

    test("bags that reach the line end the round", async ({ page }) => {
      const game = await Shooter.start(page, { tuning: TALL });
      await game.playOut(input, 0);
      await expect(page.getByTestId("game-over")).toContainText("The stall is full");
      await page.getByTestId("exit").click();
      await expect(page.getByTestId("start")).toBeVisible();
    });
  });
}

test("a player who stays is asked again, and can pick either level later @slow", async ({ page }) => {
  const game = await Shooter.start(page, { tuning: ONE_SHOT });
  for (let clear = 0; clear < 2; clear++) {
    await game.playOut("click");
    await page.getByTestId("continue").click();
    await page.getByTestId("stay").click();
  }
  await page.getByTestId("pause").click();
  await page.getByTestId("quit").click();
  await expect(page.getByTestId("collect")).toHaveText("Collect 480 points = 48 coins");
  await page.getByTestId("higher-level").click();
  await expect(page.getByTestId("higher-level")).toBeDisabled();
  await open(page, "/coin-shooter/?level=1");
  await expect(page.getByTestId("lower-level")).toBeDisabled();
  await page.getByTestId("home").click();
  await expect(page.getByRole("link", { name: "Coin Bag Shooter" })).toContainText("Level 2 · Best 240");
});

test("Shuffle appears when nothing matches, and costs two shots", async ({ page }) => {
  const game = await Shooter.start(page);
  const save = await game.save();
  save.round.board = "R B G R B G";
  await page.evaluate(([key, text]) => (localStorage[key] = text), [GUEST_SAVE, JSON.stringify(save)]);
  await page.reload();
  await resume(page);
  await page.getByTestId("shuffle").click();
  await expect(page.getByTestId("shots")).toHaveText("28");
  await expect(page.getByTestId("shuffle")).toHaveCount(0);
});

test("a reload resumes the round where it stood, and the tutorial only when asked", async ({ page }) => {
  const game = await Shooter.start(page);
  await game.move("click");
  await page.getByTestId("mute").click();
  const before = await game.advice();
  expect(before.score).toBeGreaterThan(0);
  await open(page, "/coin-shooter/");
  await resume(page);
  expect(await game.advice()).toEqual(before);
  await game.expectHudToMatchTheRules();
  await expect(page.getByTestId("mute")).toHaveAccessibleName("Turn sound on");
  await expect(page.getByTestId("tutorial")).toHaveCount(0);
  await page.getByTestId("help").click();
  await expect(page.getByTestId("tutorial")).toBeVisible();
});

test("losing focus pauses until it is back, and the click that brings it never shoots", async ({ page }) => {
  const game = await Shooter.start(page);
  await setFocus(page, false);
  await expect(page.getByTestId("paused")).toBeVisible();
  // A browser gives the window its focus, and then the press.
  await page.evaluate(async () => {
    dispatchEvent(new Event("focus"));
    await new Promise((rendered) => setTimeout(rendered));
    document
      .querySelector("canvas")!
      .dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "mouse" }));
  });
  await expect(page.getByTestId("paused")).toHaveCount(0);
  await game.click(0);
  await game.atRest();
  expect(await game.commands()).toEqual([{ shoot: 0 }]);

  await page.getByTestId("pause").click();
  await setFocus(page, false);
  await setFocus(page, true);
  await expect(page.getByTestId("paused")).toBeVisible();
});
