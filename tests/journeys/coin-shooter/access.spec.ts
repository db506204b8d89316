import { settings, signIn } from "../collect/site";
import { configure, expect, expectSoundLayout, finger, open, test, pressAgain } from "../../support/fixtures";
import { ONE_SHOT, Shooter } from "./shooter";

test("keys alone play, collect and go up a level, and the focus always has a place", async ({
  page,
  serve,
}) => {
  const server = await serve({
    config: settings({ tuning: { ...ONE_SHOT, rows: [1, 9], colours: [1, 7], shots: 1, bonus_shots: 0 } }),
  });
  await signIn(page, server, "p1");
  await open(page, `${server.url}/coin-shooter/?seed=1`);
  const narration = page.getByTestId("narration");
  const press = async (key: string, focused: string) => {
    await (key === "Enter" ? pressAgain(page, key) : page.keyboard.press(key));
    await expect(page.getByTestId(focused).last()).toBeFocused();
  };
  for (const id of ["home", "settings", "mute", "help", "start"]) await press("Tab", id);
  await press("Enter", "tutorial");
  await press("Escape", "board");
  await expect(narration).toHaveText("In the cannon: red. Next: red. 1 shot left.");
  await press("p", "paused");
  for (const id of ["resume", "quit", "settings", "resume"]) await press("Tab", id);
  await press("Space", "board");
  await press("ArrowRight", "board");
  await expect(narration).toHaveText(/^Row 2, column \d+(, off the wall)?\. Joins 11 of your colour\.$/);
  await press("Space", "game-over");
  await expect(narration).toHaveText("12 bags! +240 points! Board cleared!");
  await press("Tab", "collect");
  await press("Enter", "collect-dialog");
  await expect(page.getByTestId("collect-dialog")).toContainText("You now have 24 coins");
  for (const id of ["allocate", "carry-on"]) await press("Tab", id);
  await press("Enter", "game-over");
  await press("Enter", "level-prompt");
  await press("Enter", "board");
  await expect(page.getByTestId("level")).toHaveText("2");
  await press("Space", "game-over");
  await expect(narration).toContainText("Out of shots");
  await page.getByTestId("share").waitFor();
  for (const id of ["share", "exit"]) await press("Shift+Tab", id);
  await press("Escape", "start");
  await press("Shift+Tab", "lower-level");
  await press("Enter", "start");
});

test("the live region tells each shot as the rules played it, once it has been shown", async ({ page }) => {
  const game = await Shooter.start(page);
  const narration = page.getByTestId("narration");
  await expect(narration).toHaveAttribute("aria-live", "polite");
  await narration.evaluate((region) => {
    const points = document.querySelector("[data-testid=points]")!;
    const note = () => region.textContent && (document.body.dataset.pointsThen ??= points.textContent!);
    new MutationObserver(note).observe(region, { subtree: true, characterData: true, childList: true });
  });
  await game.move("click");
  const { score, shots } = await game.advice();
  await expect(narration).toHaveText(
    new RegExp(
      `\\d+ bags! \\+${score} points!.* In the cannon: \\w+\\. Next: \\w+\\. ${shots} shots left\\.$`,
    ),
  );
  await expect(page.locator("body")).toHaveAttribute("data-points-then", String(score));
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("Tap to aim is offered in the tutorial, and then only Fire shoots", async ({ page }) => {
    const game = await Shooter.start(page);
    await expect(page.getByTestId("fire")).toHaveCount(0);
    await page.getByTestId("help").tap();
    await page.getByTestId("tap-to-aim").tap();
    await expect(page.getByTestId("tutorial")).toContainText("then press Fire");
    await page.getByTestId("dismiss").tap();
    await game.drag(300);
    await page.mouse.click(...(await game.onScreen(420, 362)));
    await page.mouse.move(...(await game.onScreen(10, 100)));
    await game.atRest();
    expect(await game.commands()).toEqual([]);
    await page.getByTestId("fire").tap();
    await page.touchscreen.tap(...(await game.onScreen(120, 462)));
    await page.getByTestId("fire").tap();
    const degrees = async () =>
      ((await game.commands()) as { shoot: number }[]).map(({ shoot }) => Math.round(shoot / 10));
    await expect.poll(degrees).toEqual([45, -45]);
  });

  test("the hand leads a new player to a match, and comes back for a tap that is not a drag", async ({
    page,
  }) => {
    const game = await Shooter.start(page);
    const { x, y, width, height } = (await page.locator(".bullseye").boundingBox())!;
    const hand = await finger(page);
    await hand.down(...(await game.onScreen(220, 500)));
    await hand.move(x + width / 2, y + height / 2);
    await hand.up();
    await expect(page.getByTestId("points")).toHaveText(/^[1-9]/);
    await game.atRest();
    await expect(page.locator(".coach")).toHaveCount(0);
    await page.touchscreen.tap(...(await game.onScreen(220, 400)));
    await expect(page.locator(".coach .hand")).toBeVisible();
    expect(await game.commands()).toHaveLength(1);
  });
});

test("high contrast leaves no scenery, and a pale accent no unreadable label", async ({ page }) => {
  await page.emulateMedia({ contrast: "more" });
  await configure(page, { accent_colour: "#ffe9a0", coin_shooter: { tuning: ONE_SHOT } });
  await open(page, "/coin-shooter/");
  for (const id of ["start", "tap-to-aim", "dismiss", "fire"]) {
    if (id === "dismiss" || id === "fire") await expectSoundLayout(page);
    await page.getByTestId(id).click();
  }
  await expect(page.getByTestId("game-over")).toBeVisible();
  await expectSoundLayout(page);
  const behind = await page.evaluate(() =>
    [
      getComputedStyle(document.querySelector("main")!),
      getComputedStyle(document.querySelector(".field")!, "::before"),
    ].map(({ backgroundColor, backgroundImage }) => [backgroundColor, backgroundImage]),
  );
  expect(behind).toEqual(Array(2).fill(["rgb(0, 0, 0)", "none"]));
});
