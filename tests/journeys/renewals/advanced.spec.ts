import { configure, expect, test, resume } from "../../support/fixtures";
import { openGame, saveAt } from "./game";

test.describe("with one thumb", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } });

  test("a tap stops the clock, talk reveals a need, and a fix is shared work", async ({ page }) => {
    const { id, start, countIn, customer, place, passDays, wait, day } = await openGame(page);
    const tap = async (firm: string) => {
      await page.touchscreen.tap(...(await place(firm)));
      await wait(100);
      await expect(id("actions")).toContainText(firm);
    };
    await start("advanced");
    await countIn();

    await tap("Lumpkiln");
    await wait(1000);
    expect(await day()).toBe(0);
    await expect(id("actions")).toContainText("Needs something");
    await expect(id("ticket").or(id("bug")).or(id("feature"))).toHaveCount(0);
    await id("email").tap();
    await expect(id("hours")).toHaveText("7/8");

    await tap("Yarrowby");
    await expect(id("bug")).toContainText("Meets the need");
    await id("bug").tap();
    await expect(id("engineering")).toHaveText("3/5");

    await passDays(6);
    await expect(customer("Lumpkiln")).toContainText("Needs advice");
    await expect(customer("Yarrowby")).toContainText("0 days since contact");
    await tap("Yarrowby");
    await expect(id("bug")).toBeDisabled();
    await expect(id("bug")).toContainText("Ready in 9 days");
  });

  test("a sinking red customer takes one tap, and no sheet", async ({ page }) => {
    const { id, customer, place, wait } = await openGame(page, { save: saveAt("advanced", 200) });
    await id("resume").tap();
    await expect(id("check-in")).toBeEnabled();
    await page.touchscreen.tap(...(await place("Dravelo")));
    await wait(300);
    await expect(customer("Dravelo")).toContainText(". 0 days since contact");
    await expect(id("actions")).toBeHidden();
    await expect(id("check-in")).toBeDisabled();

    await page.touchscreen.tap(...(await place("Dravelo")));
    await wait(100);
    await expect(id("meeting")).toBeDisabled();
    await expect(id("meeting")).toContainText("Too few hours");
    await expect(id("actions")).toContainText("+3 hours, +1 engineering in");
  });

  test("the sheet's arrows reach every customer in a crowd", async ({ page }) => {
    const { id, place, wait } = await openGame(page, { save: saveAt("advanced", 400) });
    await resume(page);
    await id("roster").waitFor();
    const customers = await id("roster").getByRole("button").count();
    await page.touchscreen.tap(...(await place("Wexlow")));
    await wait(100);
    const title = id("actions").getByRole("heading");
    await expect(title).toHaveText("Wexlow");
    const seen: string[] = [];
    for (let step = 0; step < customers; step++) {
      await page.getByRole("button", { name: "Next customer" }).press("Enter");
      seen.push((await title.textContent())!);
    }
    expect(new Set(seen).size).toBe(customers);
    await page.getByRole("button", { name: "Previous customer" }).press("Enter");
    await expect(title).toHaveText(seen.at(-2)!);
  });
});

test("one customer is let go with the mouse, and the rest are lost to silence", async ({ page }) => {
  await configure(page, { renewals: { tuning: { assistant_days: 30, advanced_speed: 12 } } });
  const { id, start, place, wait, playOut } = await openGame(page);
  await start("advanced");
  await page.mouse.click(...(await place("Kelpwick")), { button: "right" });
  await wait(500);
  await page.mouse.click(...(await place("Kelpwick")));
  await wait(100);
  await id("let-go").click();
  await id("keep").click();
  await id("let-go").click();
  await id("confirm").click();
  await expect(id("news")).toHaveText("Kelpwick is gone: You let it go");

  await playOut();
  await expect(id("game-over")).toContainText("Everyone has gone");
  await expect(id("leavers")).toHaveText(/Lost touch.*You let it goDayKelpwick0$/);
});

test("keys alone choose an action and reach the final bonus", async ({ page }) => {
  const { id, playOut } = await openGame(page, { save: saveAt("advanced", 712) });
  await expect(id("paused")).toBeFocused();
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(id("actions")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(id("news")).toContainText("Email started");
  await expect(id("board")).toBeFocused();

  await playOut();
  await expect(id("game-over")).toContainText("Two years done!");
  await expect(id("game-over")).toContainText("Paid 521,311 − costs 92,716 + bonus 157,860");
  await expect(id("game-over")).toContainText("Gross retention61%");
  await expect(id("par")).toHaveText("100% of par. A bot scored 586,455.");
  await expect(page.getByRole("img", { name: "Stars: 3 of 3" })).toBeVisible();
  await expect(id("same-portfolio")).toBeHidden();
  await id("exit").click();
  await expect(id("start-advanced")).toContainText("Best 586,455");
  await expect(id("start")).not.toContainText("Best");
});
