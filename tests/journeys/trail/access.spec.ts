import { configure, expect, expectSoundLayout, open, test, pressAgain } from "../../support/fixtures";
import { openAs, press } from "./trail";

test("keys and the live region alone win a level and begin the next", async ({ page }) => {
  await open(page, "/embed/trail/");
  const id = (testId: string) => page.getByTestId(testId);
  /** Presses a key, and gives what the live region then says, which must be such an `answer`. */
  const hear = async (key: string, answer: RegExp) => {
    await page.keyboard.press(key);
    await expect(id("speech")).toHaveText(answer);
    return (await id("speech").textContent())!;
  };
  for (let tabs = 0; tabs < 4; tabs++) await page.keyboard.press("Tab");
  await expect(id("start")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(id("tutorial")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(id("board")).toBeFocused();
  await expect(id("speech")).toContainText("Level 1. In hand: red.");

  const findMatch = async () => /Joins ([2-9]|\d\d)/.test(await hear("ArrowDown", /^Row/));
  for (let said = ""; !said.includes("Cleared");) {
    if (!(await findMatch())) {
      await hear("s", /^In hand/);
      await findMatch();
    }
    said = await hear("Space", /popped|No match/);
  }
  await expect(id("game-over")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(id("tutorial")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(id("board")).toBeFocused();
  await expect(id("speech")).toContainText("Level 2. In hand:");

  await page.keyboard.press("p");
  await expect(id("paused")).toBeFocused();
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(id("start")).toBeFocused();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(id("shop")).toBeFocused();
  await pressAgain(page, "Enter");
  await expect(id("speech")).toHaveText("You got: 2 diamonds.");
  await expect(id("shop")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(id("rewards")).toBeFocused();
});

for (const accent of ["#ffe600", "#101040"]) {
  test(`every label can be read with the accent ${accent}`, async ({ page }) => {
    await configure(page, { accent_colour: accent });
    await openAs(page, { won: 24 });
    await press(page, "missions");
    await expect(page.getByTestId("claim").first()).toBeVisible();
    await expectSoundLayout(page);
    await press(page, "close", "rewards");
    await expectSoundLayout(page);
  });
}

test("high contrast gives a plain map and a black board", async ({ page }) => {
  await page.emulateMedia({ contrast: "more" });
  await openAs(page, { won: 24 });
  await expect(page.locator(".stretch").first()).toHaveCSS("background-image", "none");
  await press(page, "start");
  await expect(page.locator(".glade")).toHaveCSS("background-image", "none");
  await expect(page.locator(".glade")).toHaveCSS("background-color", "rgb(0, 0, 0)");
});
