import type { Page } from "@playwright/test";
import { expect, open } from "../../support/fixtures";
import { ONE_SHOT, earnPoints } from "../coin-shooter/shooter";
import { frameOf, tag, test } from "../collect/host-page";
import { press } from "../trail/trail";
import { overviewOf } from "./console";

const config = { play_records: true, coin_shooter: { tuning: ONE_SHOT, variants: [{ name: "only" }] } };
const KEY = "bubble-arcade:records:guest";

/** The bodies of the reports that the page sends. */
function reportsOf(page: Page) {
  const bodies: string[] = [];
  page.on("request", (request) => request.url().endsWith("/records") && bodies.push(request.postData()!));
  return bodies;
}

const hide = (page: Page) => page.evaluate(() => dispatchEvent(new Event("pagehide")));
const pending = (page: Page) =>
  page.evaluate((key) => JSON.parse(localStorage[key] ?? "{}").visits ?? [], KEY);

test("a visit is one small report as the page closes, and counts once though it is sent again", async ({
  page,
  serve,
}) => {
  const [server, reports] = [await serve({ config }), reportsOf(page)];
  const today = async () => (await overviewOf(server)).days.at(-1);
  await open(page, `${server.url}/coin-shooter/`);
  await earnPoints(page);
  await press(page, "continue", "stay", "pause", "quit");
  await expect
    .poll(() => pending(page))
    .toMatchObject([
      [expect.any(String), { variant: "only", rounds: [{ level: 1, end: "won" }, { end: "quit" }] }],
    ]);
  expect(reports).toEqual([]);
  await page.goto("about:blank");
  await expect.poll(today).toMatchObject({ players: 1, visits: 1, rounds_finished: 1, rounds_abandoned: 1 });

  await open(page, `${server.url}/trail/`);
  await expect
    .poll(() => pending(page))
    .toContainEqual([expect.any(String), expect.objectContaining({ game: "trail" })]);
  await page.context().setOffline(true);
  await Promise.all([page.waitForEvent("requestfailed"), hide(page)]);
  await page.context().setOffline(false);
  await expect.poll(() => hide(page).then(() => pending(page))).toEqual([]);
  expect(await today()).toMatchObject({ players: 1, visits: 2, rounds_finished: 1 });
  expect(reports.at(-1)!.length).toBeLessThan(1000);
});

test("an embed reports when its host's page is left", async ({ page, embed }) => {
  const server = await embed((server) => tag(server, `data-token="${server.token("p")}"`), config);
  const game = await frameOf(page);
  await earnPoints(game);
  await press(game, "collect");
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain(`coins\\":24,\\"has`);
  await page.goto("about:blank");
  const record = () =>
    JSON.parse(server.run("player", "export", "p", "--database", server.database)).play_record;
  await expect.poll(() => Object.values(record()?.visits ?? {})).toMatchObject([{ rounds: 1, coins: 24 }]);
});

test("the switch, Global Privacy Control and Save-Data each turn it off, and it is off by default @slow", async ({
  page,
  serve,
  context,
}) => {
  const expectSilent = async (url: string, script = "") => {
    const tab = await context.newPage();
    const reports = reportsOf(tab);
    await tab.addInitScript(script);
    await open(tab, `${url}/renewals/`);
    await tab.getByTestId("daily").waitFor();
    await press(tab, "settings");
    await tab.getByTestId("close-settings").waitFor();
    await hide(tab);
    expect([reports, await pending(tab)]).toEqual([[], []]);
    await tab.close();
  };
  const { url } = await serve({ config });
  await expectSilent("");
  await expectSilent(url, "navigator.globalPrivacyControl = true");
  await expectSilent(url, `Object.defineProperty(navigator, "connection", { value: { saveData: true } })`);
  await open(page, `${url}/renewals/`);
  await expect.poll(() => pending(page)).toHaveLength(1);
  await press(page, "settings", "play-records");
  await expect.poll(() => pending(page)).toEqual([]);
  await expectSilent(url);

  await open(page, `${url}/coin-shooter/`);
  await earnPoints(page);
  await page.keyboard.press("Escape");
  await press(page, "settings", "play-records");
  await expect.poll(() => pending(page)).toMatchObject([[expect.any(String), { rounds: [] }]]);
});
