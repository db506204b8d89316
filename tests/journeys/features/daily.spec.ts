import type { Page } from "@playwright/test";
import { configure, expect, open } from "../../support/fixtures";
import { GAMES, type Game } from "../../support/games";
import { test as offlineTest, keptFiles, visitOnce } from "../site/network";
import { setTime, signInAs, test } from "./fixtures";
import { enter, numberIn, playOut, share, shoot, sideSave } from "./rounds";

const ROUNDS = "**/games/daily/rounds";

/** How the open daily round began, as its save has it once something has happened. */
async function openingOf(page: Page, game: Game) {
  await enter(page);
  if (game !== "renewals") await shoot(page, game);
  const read = () => page.evaluate((key) => localStorage.getItem(key), sideSave(game));
  await expect.poll(read).not.toBeNull();
  const { round } = JSON.parse((await read())!);
  return { ...round, commands: undefined, day: undefined };
}

for (const game of GAMES) {
  test(`${game}: a date has one round in every time zone, under any tuning @slow`, async ({
    root,
    otherBrowser,
  }) => {
    const visit = async (timezoneId: string, time: string) => {
      const page = await otherBrowser({ timezoneId });
      await setTime(page, time);
      return page;
    };
    // Two days apart in UTC, and 31 January in both.
    const early = await visit("Pacific/Kiritimati", "2027-01-30T10:30:00Z");
    await open(early, `${root}${game}/`);
    await early.getByTestId("daily").click();
    const opening = await openingOf(early, game);
    expect(JSON.stringify(opening, null, 1)).toMatchSnapshot(`${game}-2027-01-31.txt`);

    const late = await visit("Pacific/Pago_Pago", "2027-02-01T10:30:00Z");
    const variants = [{ name: "a", tuning: { shots: 5, rows: 2 } }];
    await configure(late, { coin_shooter: { variants }, renewals: { tuning: { restless_customers: 9 } } });
    await open(late, root);
    await late.getByTestId("daily").nth(GAMES.indexOf(game)).click();
    expect(await openingOf(late, game)).toEqual(opening);

    await setTime(late, "2027-06-01T00:00:00Z");
    await open(late, `${root}${game}/?daily=2027-01-31`);
    await expect(late.getByTestId("daily-date")).toHaveText("Sun, Jan 31");
    await late.getByTestId("start").click();
    expect(await openingOf(late, game)).toEqual(opening);
  });
}

test("tries, the streak and what is done follow the days @slow", async ({ page, root }) => {
  const id = (name: string) => page.getByTestId(name);
  await setTime(page, "2027-01-04T12:00:00Z");
  await open(page, `${root}renewals/`);
  await id("daily").dblclick();
  await enter(page);
  await expect(id("side-bar")).toHaveText("Jan 4 · Classic · Try 1");
  await playOut(page, "renewals");
  await expect(id("toast")).toContainText("Play the daily round on 1 day");
  await id("play-again").click();
  await enter(page);
  await expect(id("toast")).toBeHidden();
  // This try ends after midnight, and is still Monday's.
  await setTime(page, "2027-01-05T12:00:00Z");
  await playOut(page, "renewals");
  expect([await numberIn(page, "try"), await numberIn(page, "streak")]).toEqual([2, 1]);
  await id("exit").click();
  await expect(id("daily")).toHaveText("Daily round");

  // Tuesday is missed. The menu's button is one tap too.
  await setTime(page, "2027-01-06T12:00:00Z");
  await id("home").click();
  await id("daily").nth(1).click();
  await enter(page);
  await playOut(page, "trail");
  expect(await numberIn(page, "streak")).toBe(2);
  await id("exit").click();
  await expect(id("daily")).toHaveText("Done today");
  await id("home").click();
  await expect(id("daily")).toHaveText([/Daily round/, /Done today/, /Daily round/]);
  await open(page, `${root}renewals/?daily=2027-01-06`);
  await expect(id("daily-kind")).toHaveText("Advanced · Medium");
});

test("a page that is left open sees midnight", async ({ page, root }) => {
  const entries = [{ game: "trail", date: "2027-01-04", tries: 1, best: 10, is_on_time: true }];
  const journal = JSON.stringify({ version: 1, entries, days: ["2027-01-04"] });
  await page.addInitScript((text) => (localStorage["bubble-arcade:journal:guest"] = text), journal);
  await page.clock.install({ time: "2027-01-04T23:50:00" });
  await page.goto(`${root}trail/`);
  await expect(page.getByTestId("daily")).toHaveText("Done today");
  await page.clock.fastForward("11:00");
  await expect(page.getByTestId("daily")).toHaveText("Daily round");
});

test("a daily round that is left goes on, and counts for its day after midnight @slow", async ({
  page,
  root,
}) => {
  await setTime(page, "2027-01-04T12:00:00Z");
  await open(page, `${root}trail/`);
  await page.getByTestId("daily").click();
  await enter(page);
  await shoot(page, "trail");
  const shots = (await page.getByTestId("shots").textContent())!;
  await page.goBack();
  await expect(page.getByTestId("start")).toBeVisible();
  await page.reload();
  await page.getByTestId("daily").click();
  await expect(page.getByTestId("shots")).toHaveText(shots);
  await expect(page.getByTestId("side-bar")).toContainText("Try 1");

  await setTime(page, "2027-01-05T12:00:00Z");
  await open(page, `${root}trail/?daily=2027-01-04`);
  await page.getByTestId("start").click();
  await expect(page.getByTestId("shots")).toHaveText(shots);
  await playOut(page, "trail");
  expect([await numberIn(page, "try"), await numberIn(page, "streak")]).toEqual([1, 1]);
});

test("a round counts before its last shot has been shown, and only on its day", async ({ page, root }) => {
  await setTime(page, "2027-01-04T12:00:00Z");
  await open(page, `${root}trail/?daily=2027-01-05`);
  await page.getByTestId("start").click();
  await enter(page);
  await page.evaluate(() => {
    const store = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
      store.call(this, key, text);
      const isShown = Boolean(document.querySelector("[data-testid=game-over]"));
      if (key.includes(":journal") && /"best":\d/.test(text)) document.body.dataset.wasShown ??= `${isShown}`;
    };
  });
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await playOut(page, "trail");
  await expect(page.locator("body")).toHaveAttribute("data-was-shown", "false");

  await setTime(page, "2027-01-05T12:00:00Z");
  await open(page, `${root}trail/`);
  await expect(page.getByTestId("daily")).toHaveText("Daily round");
});

test("a friend who plays today's round from a link has done their daily @slow", async ({
  page,
  otherBrowser,
}) => {
  await open(page, "/trail/?daily=today");
  await enter(page);
  await playOut(page, "trail");
  const friend = await otherBrowser();
  await open(friend, await share(page));
  await expect(friend.getByTestId("challenge-kind")).toContainText("Daily round");
  await friend.getByTestId("start").click();
  await enter(friend);
  await playOut(friend, "trail");
  await friend.getByTestId("exit").click();
  await expect(friend.getByTestId("daily")).toHaveText("Done today");
});

test("a reward waits for the network, is paid once, and never for the archive", async ({ page, serve }) => {
  const daily = { trail: { coins: 5, diamonds: 3 } };
  const server = await serve({ config: { token_url: "/token", daily } });
  const id = (name: string) => page.getByTestId(name);
  await signInAs(page, "ada");
  await page.route(ROUNDS, (route) => route.abort());
  await open(page, `${server.url}/trail/`);
  await id("daily-more").click();
  await expect(id("daily-reward")).toHaveText("Finish it to earn 5 coins + 3 diamonds.");
  await id("daily-screen").getByTestId("start").click();
  await enter(page);
  await playOut(page, "trail");
  await expect(id("daily-reward")).toContainText("Waiting to be sent");

  // Any of the arcade's pages sends it.
  await page.unroute(ROUNDS);
  await open(page, server.url);
  await expect.poll(async () => (await server.stats("ada")).balance).toBe(5);
  const sent: string[] = [];
  await page.route(ROUNDS, (route) => (sent.push(route.request().url()), route.continue()));
  await id("daily").nth(1).click();
  await enter(page);
  await playOut(page, "trail");
  await expect(id("daily-reward")).toHaveText("You earned 5 coins + 3 diamonds today.");
  await id("daily-more").click();
  await id("earlier-day").click();
  await id("start").click();
  await enter(page);
  await playOut(page, "trail");
  await expect(id("practice")).toBeVisible();
  await id("exit").click();
  await expect(id("diamonds")).toHaveAccessibleName("3 diamonds");
  expect([sent, (await server.stats("ada")).balance]).toEqual([[], 5]);
});

test("under a wrong date the streak counts, and the player is told why the account did not", async ({
  page,
  serve,
}) => {
  const server = await serve({ config: { token_url: "/token" } });
  await signInAs(page, "ada");
  await setTime(page, "2011-03-01T12:00:00Z");
  await open(page, `${server.url}/trail/?daily=today`);
  await enter(page);
  await playOut(page, "trail");
  await expect(page.getByTestId("daily-reward")).toContainText("Check the date on this device");
  expect(await numberIn(page, "streak")).toBe(1);
});

test("a board that does not come can be asked for again", async ({ page }) => {
  await page.route("**/trail/daily/*", (route) =>
    route.fulfill({ contentType: "text/html", body: "<p>Log in" }),
  );
  await open(page, "/trail/?daily=today");
  await expect(page.getByTestId("daily-screen").getByRole("alert")).toContainText("could not be downloaded");
  await page.unrouteAll();
  await page.getByTestId("retry").click();
  await enter(page);
});

offlineTest(
  "after one visit, daily rounds and replays work with no network @slow",
  async ({ page, network }) => {
    await visitOnce(page, network.url, "trail/");
    await expect.poll(async () => (await keptFiles(page)).join()).toContain("trail/daily/");
    network.isUp = false;
    await setTime(page, new Date(Date.now() + 9 * 86_400_000).toISOString());
    await open(page, `${network.url}trail/`);
    await page.getByTestId("go-on").click();
    await page.getByTestId("daily").click();
    await enter(page);
    await playOut(page, "trail");
    await page.getByTestId("watch").click();
    await expect(page.getByTestId("replay-position")).not.toHaveValue("0");
  },
);
