import { readFileSync } from "node:fs";
import { expect, open, test, resume } from "../../support/fixtures";
import { expectNamed, openAs, placeOf, play, press } from "./trail";

test.use({ hasTouch: true });

const oneThrow = { board: "....RR", run: "R" };

test("the map opens at the player's place, keeps it when turned, and holds only what is near", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openAs(page, { won: 776 });
  const stop = (level: number) => page.getByRole("button", { name: new RegExp(`^Level ${level}[:,]`) });
  await expect(stop(777)).toBeInViewport();
  await page.setViewportSize({ width: 844, height: 390 });
  await page.waitForFunction(() => document.documentElement.style.getPropertyValue("--vh") === "390px");
  await expect(stop(777)).toBeInViewport();
  expect(await page.getByTestId("stop").count()).toBeLessThanOrEqual(30);
  await page.getByTestId("map").evaluate((map) => map.scrollTo(0, map.scrollHeight));
  await expect(stop(1)).toBeInViewport();
  await press(page, "locate");
  await expect(stop(777)).toBeInViewport();

  await open(page, "/trail/?level=300");
  await expect(stop(300)).toBeInViewport();
  await press(page, "start");
  await expect(page.getByTestId("level")).toHaveText("Level 300");
  await press(page, "pause", "quit");
  await open(page, "/trail/?level=778");
  await expect(page.getByTestId("notice")).toContainText("not one that you have unlocked");
  await expect(page.getByTestId("start")).toHaveText("Level 777");
});

test("scrolling either way keeps the levels in order, and a won level can be played again", async ({
  page,
}) => {
  await openAs(page, { won: 499 });
  for (const pixels of [-700, -700, 500, 900, 900, 5000, -1300]) {
    const levels = await page.getByTestId("map").evaluate(async (map, pixels) => {
      map.scrollBy(0, pixels);
      await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
      return [...map.querySelectorAll("[data-testid=stop]")].map((stop) => Number(stop.textContent));
    }, pixels);
    expect(levels).toEqual(levels.map((_, index) => levels[0] + index));
    await expect(page.getByTestId("stop").first()).not.toBeInViewport();
    await expect(page.getByTestId("stop").last()).not.toBeInViewport();
  }
  await page.getByRole("button", { name: "Level 443: 2 stars" }).click();
  await expect(page.getByTestId("level")).toHaveText("Level 443");
});

test("the first screen is playable once its own pack has come, and waits for nothing else", async ({
  page,
}) => {
  await open(page, "/embed/trail/");
  const names = await page.evaluate(() => performance.getEntries().map((entry) => entry.name));
  const early = names.slice(0, names.indexOf("playable")).join();
  expect(early.match(/levels\/\d+/g)).toEqual(["levels/1"]);
  expect(early).not.toMatch(/shore|stars/);
});

test("the next pack is fetched ahead, and one that fails gives a retry", async ({ page }) => {
  await page.route("**/levels/2.txt", (route) => route.abort());
  const ahead = page.waitForRequest("**/levels/2.txt");
  await openAs(page, { won: 19, round: oneThrow });
  await ahead;
  await play(page, [1, 4]);
  await press(page, "next-level");
  await expect(page.getByTestId("pack-failed")).toContainText("could not be downloaded");
  await page.route("**/levels/2.txt", (route) => route.fulfill({ body: "<h1>Log in to this network</h1>" }));
  await Promise.all([page.waitForResponse("**/levels/2.txt"), press(page, "retry")]);
  await expect(page.getByTestId("pack-failed")).toBeVisible();
  await page.unrouteAll();
  await press(page, "retry");
  await expect(page.getByTestId("level")).toHaveText("Level 21");
});

test("a date pays once, a streak pays more, and buying asks first", async ({ page }) => {
  await page.clock.setFixedTime("2030-03-01T12:00:00");
  await openAs(page, { diamonds: 36 });
  await press(page, "rewards", "claim-daily");
  await expectNamed(page, "balance", "38 diamonds");
  const buyBomb = page.getByRole("button", { name: "Buy Bomb for 40 diamonds" });
  await buyBomb.click();
  await expect(page.getByTestId("confirm")).toBeDisabled();

  await page.clock.setFixedTime("2030-03-02T12:00:00");
  await press(page, "cancel", "claim-daily");
  await buyBomb.click();
  await press(page, "cancel");
  await expectNamed(page, "balance", "41 diamonds");
  await buyBomb.click();
  await press(page, "confirm");
  await expectNamed(page, "balance", "1 diamond");
  await expect(page.getByRole("listitem").filter({ has: buyBomb })).toContainText("You have 3");

  await page.clock.setFixedTime("2030-03-01T18:00:00");
  await press(page, "close", "rewards");
  await expect(page.getByTestId("claim-daily")).toBeDisabled();
});

test("the last level leads to the ending", async ({ page }) => {
  await openAs(page, { won: 999, round: oneThrow });
  await play(page, [1, 4]);
  await press(page, "next-level");
  await expect(page.getByTestId("ending")).toContainText("2,001");
  await press(page, "menu", "summit");
  await expect(page.getByTestId("ending")).toBeVisible();
});

test("a version-1 save opens, and a second tab keeps step", async ({ page, context }) => {
  await openAs(page, readFileSync("tests/fixtures/trail-v1.json", "utf8"));
  await expect(page.getByTestId("shots")).toHaveText("2");
  const other = await context.newPage();
  await open(other, "/trail/");
  await resume(other);
  await play(other, [1, 8]);
  await expect(other.getByTestId("game-over")).toBeVisible();
  await expectNamed(page, "diamonds", "12 diamonds");
});

test("a damaged save is set aside, and the game plays without its sprites", async ({ page }) => {
  await page.route("**/trail/sprites.svg", (route) => route.abort());
  await openAs(page, '{"version":1,"progress":7}');
  await expect(page.getByTestId("notice")).toContainText("could not be read");
  await press(page, "start", "dismiss");
  await play(page, [2, 2]);
  await expect(page.getByTestId("shots")).toHaveText("7");
});

test("an embed pauses for its host, and tells it when a round is over", async ({ page, host, serve }) => {
  let html = "";
  const { port } = await host((_, response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end(html),
  );
  const origin = `http://127.0.0.1:${port}`;
  const arcade = await serve({ config: { allowed_origins: [origin] } });
  html = `<script>heard = []; addEventListener("bubble-arcade:round-over", (event) => heard.push(event.detail))</script>
    <body><script src="${arcade.url}/embed.js" data-game="trail"></script>`;
  await page.goto(origin);
  const game = (await (await page.locator("iframe").elementHandle())!.contentFrame())!;
  await expect(game.getByTestId("start")).toBeVisible();
  await expect(game.getByTestId("home")).toHaveCount(0);
  await press(game, "start", "dismiss");
  await page.mouse.click(...(await placeOf(game, 2, 2)));
  await expect(game.getByTestId("points")).toHaveText("50");
  await page.evaluate("BubbleArcade.games[0].pause()");
  await press(game, "quit");
  await expect.poll(() => page.evaluate("heard")).toMatchObject([{ outcome: "quit", level: 1, points: 50 }]);
});
