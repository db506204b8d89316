import { expect, open, setFocus, setHidden, test } from "../../support/fixtures";
import { SAVE_KEY, SAVE_V1, openGame, plant, saveAt } from "./game";

test("a reload comes back paused, to the same day and customers", async ({ page }) => {
  const { id, start, countIn, passDays, place } = await openGame(page, { url: "/embed/renewals/?seed=7" });
  await start("classic");
  await countIn();
  await page.mouse.click(...(await place("Plinkett")));
  await passDays(4);
  await id("pause").click();
  const [points, customers] = [await id("points").textContent(), await id("roster").textContent()];

  await page.reload();
  await id("resume").click();
  await expect(id("day")).toHaveText("4");
  await expect(id("points")).toHaveText(points!);
  await expect(id("roster")).toHaveText(customers!);
  await expect(id("count-in")).toHaveText("3");
});

test("a hidden tab draws nothing, misses no days, and counts the player back in", async ({ page }) => {
  const { id, countIn, day, wait, drawsInASecond } = await openGame(page, { save: saveAt("classic", 100) });
  await id("resume").click();
  await countIn();
  await setHidden(page, true);
  await page.clock.fastForward(60_000);
  expect(await drawsInASecond()).toBe(0);

  await setHidden(page, false);
  await expect(id("count-in")).toHaveText("3");
  await countIn();
  expect(await day()).toBe(100);
  await wait(1100);
  expect(await day()).toBe(106);

  await page.keyboard.press("p");
  await setFocus(page, false);
  await setFocus(page, true);
  await expect(id("paused")).toBeVisible();
});

test("a seed deals the same portfolio, and the slower clock runs at half speed", async ({ page }) => {
  const { id, start, countIn, wait, day } = await openGame(page, { url: "/renewals/?seed=41" });
  await start("classic");
  const portfolio = (await id("roster").textContent())!;
  await id("pause").click();
  await id("quit").click();
  await id("slow-clock").click();

  await page.reload();
  await id("start").click();
  await expect(id("roster")).toHaveText(portfolio);
  await countIn();
  await wait(1100);
  expect(await day()).toBe(3);
  await id("pause").click();
  await expect(id("points")).toHaveText(/^[1-9]/);
  const points = (await id("points").textContent())!;

  await page.goto("/renewals/?seed=42");
  await expect(id("paused")).toBeVisible();
  await expect(id("points")).toHaveText(points);
  await id("quit").click();
  await id("start").click();
  await expect(id("roster")).not.toHaveText(portfolio);
});

test("the start screen's chart runs, except under reduced motion", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const { drawsInASecond, wait } = await openGame(page);
  expect(await drawsInASecond()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await page.locator("[data-ready]").waitFor();
  await wait(300);
  expect(await drawsInASecond()).toBe(0);
});

test("a version 1 save opens, and a second tab follows the first", async ({ page, context }) => {
  await plant(page, SAVE_V1);
  await open(page, "/renewals/");
  await expect(page.getByTestId("points")).toHaveText("86,246");
  const other = await context.newPage();
  await open(other, "/renewals/");
  await other.getByTestId("quit").click();
  await expect(page.getByTestId("start-advanced")).toContainText("Best 412,000");
});

test("a damaged round is set aside", async ({ page }) => {
  const damaged = SAVE_V1.replace("[203,", "[299,");
  const { id } = await openGame(page, { save: damaged });
  await expect(id("notice")).toContainText("Your last round could not be opened");
  await expect(id("start-advanced")).toContainText("Best 412,000");
  await id("start").click();
  await expect(id("roster")).toBeVisible();
  const stored: Record<string, string> = await page.evaluate(() => ({ ...localStorage }));
  expect(stored[SAVE_KEY]).toContain('"classic"');
  expect(Object.values(stored)).toContain(damaged);
});

test("the host page hears that a round is over", async ({ page }) => {
  const body = `<!doctype html><body><output></output><script src="/embed.js"></script><script>
    BubbleArcade.embed(document.body, { game: "renewals" })
      .on("round-over", (detail) => document.querySelector("output").append(JSON.stringify(detail)));
  </script>`;
  await page.route("/host", (route) => route.fulfill({ body, contentType: "text/html" }));
  await plant(page, saveAt("advanced", 719));
  await page.goto("/host");
  const game = page.frameLocator("iframe");
  await game.getByTestId("resume").click();
  await expect(game.getByTestId("game-over")).toBeVisible();
  expect(JSON.parse((await page.locator("output").textContent())!)).toMatchObject({
    outcome: "survived",
    mode: "advanced",
    points: 586_455,
    seed: 7,
    slowClock: false,
  });
});
