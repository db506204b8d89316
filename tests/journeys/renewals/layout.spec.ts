import { configure, expect, open, test } from "../../support/fixtures";
import { LONGEST_LANGUAGE, expectSoundEverywhere } from "../../support/layout";
import { SAVE_KEY, saveAt } from "./game";

test("every screen is sound in the longest language, under an awkward accent @slow", async ({ page }) => {
  const id = (name: string) => page.getByTestId(name);
  async function check(name: string, shown = name) {
    await expect(id(shown)).toBeVisible();
    await expectSoundEverywhere(page, `renewals-${name}`);
  }
  async function openAt(save: string) {
    await page.evaluate(([key, text]) => (localStorage[key] = text), [SAVE_KEY, save]);
    await open(page, `/renewals/?lang=${LONGEST_LANGUAGE}`);
  }
  // The game's clock stands, and the checks still get their frames.
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    let nowMs = 0;
    performance.now = () => (nowMs += Number(sessionStorage.stepMs ?? 0));
    window.requestAnimationFrame = (frame) => request(() => frame(performance.now()));
  });
  async function runUntil(isDone: () => Promise<unknown>) {
    await page.evaluate(() => (sessionStorage.stepMs = 200));
    await isDone();
    await page.evaluate(() => (sessionStorage.stepMs = 0));
  }
  await configure(page, { accent_colour: "#777" });
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, `/renewals/?seed=7&lang=${LONGEST_LANGUAGE}`);

  await id("slow-clock").click();
  await check("start");
  await id("start").click();
  await check("classic-tutorial", "tutorial");
  await id("dismiss").click();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("b");
  await check("classic", "count-in");
  await runUntil(() => id("game-over").waitFor());
  await check("all-gone", "game-over");

  await openAt(saveAt("advanced", 400));
  await check("paused");
  await id("resume").click();
  await runUntil(() => id("count-in").waitFor({ state: "detached" }));
  await check("advanced", "check-in");
  await id("open-log").click();
  await check("news-log");
  await page.keyboard.press("Escape");
  await id("help").press("Enter");
  await check("advanced-tutorial", "tutorial");

  await openAt(saveAt("advanced", 0).replace(/"commands":\[[^\]]*\]/, '"commands":[]'));
  await id("resume").click();
  await id("roster").getByRole("button", { name: "Yarrowby" }).press("Enter");
  await check("actions", "bug");
  await id("let-go").click();
  await check("let-go-prompt");

  await openAt(saveAt("advanced", 720));
  await check("survived", "best-decision");
});
