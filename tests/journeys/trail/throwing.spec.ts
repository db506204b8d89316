import type { Page } from "@playwright/test";
import { expect, finger, test, untilAtRest } from "../../support/fixtures";
import { expectNamed, openAs, placeOf, play, press } from "./trail";

test.use({ hasTouch: true });

const round = { board: "RR.......BB", run: "RB" };
const picture = (page: Page) =>
  page.getByTestId("board").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

test("a finger slides to correct or cancel, and a tap far from any cell costs nothing", async ({ page }) => {
  await openAs(page, { round });
  const [touch, red, blue] = [await finger(page), await placeOf(page, 1, 0), await placeOf(page, 1, 9)];
  await touch.down(...blue);
  await touch.move(blue[0], 2);
  await touch.up();
  await play(page, [8, 5]);
  await touch.down(...blue);
  await touch.move(...red);
  await touch.up();
  await expect(page.getByTestId("speech")).toHaveText(/^3 popped\..* 4 throws left\. 2 bubbles to go\.$/);
  // On the bubble itself, and not on a free cell.
  await play(page, [0, 10]);
  await expect(page.getByTestId("game-over")).toContainText("cleared");
});

test("hovering shows the path, a refusal shows a sign, and at rest nothing is drawn", async ({ page }) => {
  await openAs(page, { round });
  const [near, far] = [await placeOf(page, 1, 0), await placeOf(page, 8, 5)];
  // The board is still before the first two bubbles have slid into the launcher.
  await untilAtRest(page);
  const still = await picture(page);
  await page.mouse.move(...near);
  await expect.poll(() => picture(page)).not.toBe(still);
  await page.mouse.move(...far);
  await expect.poll(() => picture(page)).toBe(still);

  await page.evaluate(`painted = new Set();
    { const fill = CanvasRenderingContext2D.prototype.fill;
      CanvasRenderingContext2D.prototype.fill = function () { painted.add(this.fillStyle); fill.call(this) } }`);
  await page.mouse.click(...far);
  await page.waitForFunction("painted.has('#d42a35')");
  await expect.poll(() => picture(page)).toBe(still);
  await untilAtRest(page);
  await expect(page.getByTestId("shots")).toHaveText("5");
});

test("keys alone play a round, and the live region tells it", async ({ page }) => {
  await openAs(page, { round });
  const speech = page.getByTestId("speech");
  await expect(speech).toContainText("In hand: red. Next: blue.");
  await page.keyboard.press("s");
  await expect(speech).toContainText("In hand: blue. Next: red.");
  await page.keyboard.press("ArrowDown");
  await expect(speech).toHaveText(/^Row \d, column \d+\. Joins 2 of your colour\. Beside blue/);
  await page.keyboard.press("Space");
  await expect(speech).toContainText("3 popped. In hand: red.");
  await page.keyboard.press("Escape");
  await expect(page.getByTestId("paused")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByTestId("board")).toBeFocused();
  await page.keyboard.press("r");
  await expect(speech).toContainText("In hand: Rainbow.");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(speech).toContainText("Cleared, with 3 stars.");
  await expect(page.getByTestId("game-over")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("level")).toHaveText("Level 2");
});

test("extra throws are offered while they are owned, even after a reload @slow", async ({ page }) => {
  await openAs(page, { round: { ...round, throws: 1 } });
  await play(page, [0, 5]);
  await expect(page.getByTestId("offer")).toBeVisible();
  await page.reload();
  await press(page, "use-extra-throws");
  await expect(page.getByTestId("shots")).toHaveText("5");
  await expectNamed(page, "extra-throws", "Extra throws: 0 left");
  await play(page, [0, 4], [0, 6], [0, 3], [0, 7], [1, 4]);
  await expect(page.getByTestId("game-over")).toContainText("Out of throws");
});

test("a tall board comes down as it clears, and taps follow it @slow", async ({ page }) => {
  await openAs(page, { won: 10 });
  await press(page, "start", "dismiss");
  await expect(page.locator(".above")).toHaveText("5 rows");
  // Row 10 of the board is row 5 of the window, which is shifted the other way.
  await play(page, "swap", [5, 1.5]);
  await expect(page.locator(".above")).toHaveCount(0);
  await play(page, [2, 2]);
  await expect(page.getByTestId("points")).toHaveText("2,480");
});
