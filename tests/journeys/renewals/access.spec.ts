import { configure, expect, tabTo, test } from "../../support/fixtures";
import { expectSoundLayout } from "../../support/layout";
import { openGame, saveAt } from "./game";

for (const mode of ["classic", "advanced"] as const) {
  test(`${mode} is played from start to result by keys and by ear @slow`, async ({ page }) => {
    await configure(page, { renewals: { tuning: { assistant_days: 30, advanced_speed: 6 } } });
    const { id, countIn, day, passDays, playOut } = await openGame(page);
    const press = (key: string) => page.keyboard.press(key);
    await tabTo(page, mode === "classic" ? "start" : "start-advanced");
    await press("Enter");
    await expect(id("tutorial")).toBeFocused();
    await press("Enter");
    await expect(id("board")).toBeFocused();

    await press("ArrowUp");
    await expect(id("remark")).toHaveText(/of 10\. \d+ days? since contact\. Renews in \d+ days?\. Pays/);
    if (mode === "classic") {
      await press("b");
      await expect(id("news")).toContainText("health +3");
    } else {
      await press("Space");
      await press("Enter");
      await expect(id("actions")).toBeFocused();
      await tabTo(page, "call");
      await press("Enter");
      await expect(id("news")).toContainText("Video call started");
      await expect(id("board")).toBeFocused();
    }
    await countIn();
    while ((await day()) < 32) {
      await press("ArrowDown");
      await expect(id("remark")).toContainText("since contact");
      const [firm] = (await id("remark").textContent())!.split(".");
      await press("Space");
      await expect(id("remark")).toHaveText(`Checked in with ${firm}`);
      await passDays(2);
    }
    await expect(id("roster").getByRole("button")).toHaveCount(10);

    await playOut();
    await expect(id("game-over")).toBeFocused();
    await press("Enter");
    await expect(id("day")).toHaveText("0");
    await expect(id("board")).toBeFocused();
    await press("p");
    await tabTo(page, "quit");
    await press("Enter");
    await expect(id("start")).toBeFocused();
  });
}

test("the focus goes to the chart when its customer leaves the list", async ({ page }) => {
  const { id, start, countIn, customer, passDays } = await openGame(page);
  await start("classic");
  await countIn();
  await customer("Plinkett").focus();
  await passDays(10);
  await expect(id("news")).toContainText("Plinkett is gone");
  await expect(id("board")).toBeFocused();
});

test("a change of clock in mid-round shows from the next round, with its own best", async ({ page }) => {
  const { id, countIn, wait, day, playOut } = await openGame(page, { save: saveAt("classic", 719) });
  const badge = page.locator(".chart").getByText("Slower clock");
  await id("settings").click();
  await id("slow-clock").click();
  await id("close-settings").click();
  await id("resume").click();
  await expect(badge).toBeHidden();
  await playOut();
  await wait(100);
  await expect(id("game-over")).toContainText("New best!");
  await expect(id("game-over")).not.toContainText("Slower clock");

  await id("play-again").click();
  await expect(badge).toBeVisible();
  await countIn();
  await wait(1100);
  expect(await day()).toBe(3);
  await id("pause").click();
  await id("quit").click();
  await expect(id("start")).not.toContainText("Best");
  await id("slow-clock").click();
  await expect(id("start")).toContainText("Best");
});

test("high contrast has a plain white chart with black text", async ({ page }) => {
  await page.emulateMedia({ contrast: "more" });
  await page.goto("/renewals/");
  await page.locator("[data-ready]").waitFor();
  await expect(page.locator(".chart")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.locator(".plot")).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(page.locator(".plot")).not.toHaveCSS("background-image", /rgba?\((?!0, 0, 0)/);
  await expectSoundLayout(page);
});
