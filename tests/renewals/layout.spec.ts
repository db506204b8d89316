import { configure, expect, expectSoundLayout, open, test } from "../support/fixtures";
import { plant, saveAt } from "./game";

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const viewport of [
  { width: 320, height: 568 },
  { width: 844, height: 390 },
]) {
  test(`every screen fits ${viewport.width} by ${viewport.height} and is accessible`, async ({ page }) => {
    const id = (name: string) => page.getByTestId(name);
    await page.setViewportSize(viewport);
    await configure(page, { renewals: { tuning: { classic_speed: 1, advanced_speed: 1 } } });
    await plant(page, saveAt("advanced", 720).replace("[true,true]", "[true,false]"));
    await open(page, "/renewals/?seed=7");
    await expect(id("game-over")).toBeVisible();
    await expectSoundLayout(page);

    await id("exit").click();
    await id("slow-clock").click();
    await expectSoundLayout(page);
    await id("start-advanced").click();
    await expectSoundLayout(page);
    await id("dismiss").click();
    await id("roster").getByRole("button", { name: "Yarrowby" }).press("Enter");
    await expect(id("bug")).toBeVisible();
    await expectSoundLayout(page);

    await id("close").click();
    await id("pause").press("Enter");
    await id("quit").click();
    await id("start").click();
    await expectSoundLayout(page);
  });
}
