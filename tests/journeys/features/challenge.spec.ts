import { expect, open, resume, untilAtRest } from "../../support/fixtures";
import { GAMES, TITLES } from "../../support/games";
import { Shooter } from "../coin-shooter/shooter";
import { SAVE_KEY, openAs, play } from "../trail/trail";
import { releasedLink, test } from "./fixtures";
import { enter, numberIn, playBetter, playOut, playOwn, share, shoot, watchToEnd } from "./rounds";

for (const game of GAMES) {
  test(`${game}: a round is shared, beaten, sent back and watched${game === "trail" ? "" : " @slow"}`, async ({
    page,
    root,
    otherBrowser,
  }) => {
    await page.context().grantPermissions(["clipboard-read"]);
    await playOwn[game](page, root);
    await page.getByTestId("game-over").waitFor({ timeout: 60_000 });
    const [score, link] = [await numberIn(page, "points"), await share(page)];
    expect(link.startsWith(`${root}${game}/#`) && link.length < 2000, link).toBe(true);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `I scored ${score.toLocaleString("en")} in ${TITLES[game]}. Can you beat it? ${link}`,
    );

    // This browser has none of the first one's tuning.
    const friend = await otherBrowser();
    await open(friend, link);
    expect(await numberIn(friend, "to-beat")).toBe(score);
    await friend.getByTestId("start").click();
    await enter(friend);
    expect([await numberIn(friend, "rival-score"), await numberIn(friend, "to-beat")]).toEqual([0, score]);
    await playBetter[game](friend);
    await expect(friend.getByTestId("game-over")).toHaveAccessibleName("You beat it!", { timeout: 60_000 });
    const better = await numberIn(friend, "own-score");
    expect([better > score, await numberIn(friend, "rival-score")]).toEqual([true, score]);
    await friend.getByTestId("watch").click();
    await watchToEnd(friend, score);
    await friend.getByTestId("watch-own").click();
    await watchToEnd(friend, better);

    await page.goto(await share(friend));
    await expect(page.getByTestId("to-beat")).toHaveText(better.toLocaleString("en"));
    await page.getByTestId("challenge").getByTestId("watch").click();
    await watchToEnd(page, better);

    await friend.getByTestId("exit").click();
    await expect(friend.getByTestId("start")).toBeVisible();
    await expect(friend).toHaveURL(`${root}${game}/`);
    const own = await friend.evaluate((key) => localStorage.getItem(key), `bubble-arcade:${game}:guest`);
    expect(own, "a challenge unlocks and pays nothing").toBeNull();
  });
}

test("a link opens beside a round in play, which is there afterwards", async ({ page }) => {
  const shooter = await Shooter.start(page);
  await shoot(page, "coin-shooter");
  await shooter.atRest();
  const save = await shooter.save();
  await page.goto(`/coin-shooter/?seed=3#${releasedLink("coin-shooter").fragment}`);
  await page.getByTestId("start").click();
  await enter(page);
  await expect(page.getByTestId("collect")).toBeHidden();
  await shoot(page, "coin-shooter");
  const shots = await page.getByTestId("shots").textContent();

  await page.reload();
  await page.getByTestId("start").click();
  await expect(page.getByTestId("shots"), "the challenge goes on after a reload").toHaveText(shots!);
  await page.getByTestId("pause").click();
  await page.getByTestId("quit").click();
  await resume(page);
  await shooter.expectHudToMatchTheRules();
  expect(await shooter.save()).toEqual(save);
});

test("a link in another tab leaves the challenge in play as it is @slow", async ({ page, context, root }) => {
  const begin = async (tab: typeof page, index: number) => {
    await open(tab, root + releasedLink("renewals", index).path);
    await tab.getByTestId("start").click();
    await enter(tab);
    await expect.poll(() => numberIn(tab, "day")).toBeGreaterThan(4);
    await tab.getByTestId("pause").click();
    return numberIn(tab, "day");
  };
  const day = await begin(page, 0);
  await begin(await context.newPage(), 1);
  await page.reload();
  await page.getByTestId("start").click();
  await enter(page);
  expect(await numberIn(page, "day")).toBeGreaterThanOrEqual(day);
});

test("an Advanced link leads to Advanced", async ({ page }) => {
  await open(page, releasedLink("renewals", 1).path);
  await expect(page.getByTestId("challenge-kind")).toHaveText("Renewal Rush · Advanced");
  await page.getByTestId("start").click();
  await enter(page);
  await expect(page.getByTestId("check-in")).toBeVisible();
});

test("a friend is lent the power-ups that the rival used, and spends none", async ({ page }) => {
  await openAs(page, { won: 3, round: { board: "RGB........", run: "RGB", throws: 1 } });
  await page.getByTestId("bomb").click();
  await play(page, [1, 0]);
  const link = await share(page);
  const save = await page.evaluate((key) => localStorage[key], SAVE_KEY);
  await page.goto(link);
  await page.getByTestId("start").click();
  await enter(page);
  await expect(page.locator(".tray .power")).toHaveAccessibleName("Bomb: 1 left");
  await playOut(page, "trail");
  await expect(page.getByTestId("game-over")).toHaveAccessibleName("Not this time");
  await page.getByTestId("play-again").click();
  await page.getByTestId("bomb").click();
  await play(page, [1, 0]);
  await expect(page.getByTestId("game-over")).toHaveAccessibleName("A tie!");
  expect(await page.evaluate((key) => localStorage[key], SAVE_KEY)).toBe(save);
});

test("a bad link says what is wrong, and leads to the game", async ({ page }) => {
  const { fragment } = releasedLink("trail");
  const links = {
    "cut short or changed": [
      `#${fragment.slice(0, -40)}`,
      `#${fragment.replace(/-c1-../, "-c1-zz")}`,
      `#${releasedLink("renewals").fragment}`,
    ],
    "too long": [`#${fragment}${"A".repeat(500_000)}`],
    "newer version": [`#${fragment.replace("-c1-", "-c2-")}`],
    "not a date": ["?daily=2027-02-30"],
  };
  for (const [message, endings] of Object.entries(links)) {
    for (const ending of endings) {
      await page.goto("about:blank");
      await open(page, `/trail/${ending}`);
      await expect(page.getByTestId("bad-link").getByRole("alert")).toContainText(message);
    }
  }
  await page.getByTestId("continue").click();
  await expect(page.getByTestId("start")).toBeVisible();
  await expect(page).toHaveURL("/trail/");
});

test("a replay pauses, steps, changes speed and seeks, by keys too", async ({ page }) => {
  const { path, score } = releasedLink("trail");
  await open(page, path);
  await page.getByTestId("watch").click();
  const [slider, id] = [page.getByTestId("replay-position"), (name: string) => page.getByTestId(name)];
  await expect(slider).not.toHaveValue("0");
  await page.keyboard.press("p");
  await expect(id("replay-play")).toHaveAccessibleName("Play");
  await untilAtRest(page);
  const place = Number(await slider.inputValue());
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(slider).toHaveValue(String(place + 1));
  await id("step-forward").click();
  await expect(slider).toHaveValue(String(place + 2));
  await id("replay-speed").click();
  await expect(id("replay-speed")).toHaveAccessibleName("Speed ×2");

  const picture = () =>
    id("replay")
      .locator("canvas")
      .evaluate((one: HTMLCanvasElement) => one.toDataURL());
  await slider.press("Home");
  await untilAtRest(page);
  const first = await picture();
  await slider.press("End");
  await expect(id("replay-score")).toHaveText(score.toLocaleString("en"));
  await expect.poll(picture).not.toBe(first);
  await id("replay-play").click();
  await expect(slider).toHaveValue("1");
  await page.goBack();
  await expect(id("replay")).toBeHidden();
  await expect(id("challenge")).toBeVisible();
});

test("a phone's share sheet gets the line and the link, and the clipboard gets them if it refuses", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const shared: ShareData[] = [];
    const refusal = new DOMException("", "NotAllowedError");
    Object.assign(window, { shared });
    navigator.share = async (data) => void (shared.push(data!) > 1 && (await Promise.reject(refusal)));
  });
  await playOwn.trail(page, "/");
  const url = await share(page);
  expect(await page.evaluate("shared")).toEqual([{ text: expect.stringMatching(/^I scored \d+ in/), url }]);
  await expect(page.getByTestId("game-over")).not.toContainText("Copied");
  await share(page);
  await expect(page.getByTestId("game-over")).toContainText("Copied");
  await page.getByTestId("watch").click();
  await watchToEnd(page, await numberIn(page, "points"));
  await expect(page.getByTestId("next-level")).toBeVisible();
});

test("each page has a title, a description and a picture for link previews", async ({ page, root }) => {
  for (const path of ["", ...GAMES.map((game) => `${game}/`)]) {
    const html = await (await page.request.get(root + path)).text();
    const tag = (name: string) => new RegExp(`property="og:${name}" content="([^"]+)"`).exec(html)![1];
    expect(html).toContain(`<title>${tag("title")}</title>`);
    expect(tag("description").length).toBeGreaterThan(30);
    const picture = await page.request.get(new URL(tag("image"), root + path).href);
    expect((await picture.body()).subarray(0, 2)).toEqual(Buffer.of(0xff, 0xd8));
  }
});
