import { earnPoints } from "../coin-shooter/shooter";
import { expect, open } from "../../support/fixtures";
import { card } from "../../support/games";
import { HEADER_BYTES, OFFLINE_BYTES, fetchedBeforePlayable, wireBytes } from "../../support/weight";
import { keptFiles, nextRelease, releaseOf, test, visitOnce } from "./network";

test("once installed, every game opens and plays with no network", async ({ page, network }) => {
  await page.addInitScript(() => {
    const ask = matchMedia;
    window.matchMedia = (query) => ask(query === "(display-mode: standalone)" ? "all" : query);
  });
  await visitOnce(page, network.url, "");
  await visitOnce(page, network.url, "embed/trail/");
  network.isUp = false;
  for (const path of ["trail/", "trail", "renewals?seed=1", "embed/trail/index.html", "embed/trail"]) {
    await open(page, network.url + path);
    await page.getByTestId("go-on").click();
    await expect(page.getByTestId("start")).toBeVisible();
  }
  await page.getByTestId("settings").click();
  await page.getByTestId("close-settings").click();
  await page.getByTestId("start").click();
  await expect(page.getByTestId("shots")).toBeVisible();
  await open(page, `${network.url}coin-shooter/?seed=1`);
  await page.getByTestId("go-on").click();
  await earnPoints(page);
  await page.getByTestId("collect").click();
  await expect(page.getByTestId("collect-dialog")).toContainText("Sync failed, will retry");
  expect((await keptFiles(page)).filter((url) => /games\/|token/.test(url))).toEqual([]);
});

test("a player who comes straight to one game pays for no other, nor for its editor or quests", async ({
  page,
  network,
}) => {
  await visitOnce(page, network.url, "trail/");
  const unwanted = /(coin-shooter|renewals)[-/]|static\/(groups|trail-(quests|editor))-/;
  expect(network.requests.filter((path) => unwanted.test(path))).toEqual([]);
  expect(await keptFiles(page)).toContainEqual(expect.stringContaining("/trail-deferred-"));
  await open(page, network.url);
  await expect.poll(() => keptFiles(page)).toContainEqual(expect.stringContaining("/coin-shooter-deferred-"));
});

test("the front page keeps two games within its limit, and the third once it is opened", async ({
  page,
  network,
}) => {
  await visitOnce(page, network.url, "");
  const early = await fetchedBeforePlayable(page);
  const later = [...new Set(network.requests)]
    .filter((path) => path.includes("/static/") && !early.includes(path))
    .map((path) => path.replace("/arcade", ""));
  for (const game of ["coin-shooter", "trail"])
    expect(later).toContainEqual(expect.stringContaining(`/${game}-deferred-`));
  expect(later.reduce((bytes, path) => bytes + wireBytes(path) + HEADER_BYTES, 0)).toBeLessThan(
    OFFLINE_BYTES,
  );

  await card(page, "renewals").click();
  await expect.poll(() => keptFiles(page)).toContainEqual(expect.stringContaining("/renewals-deferred-"));
  network.isUp = false;
  await open(page, `${network.url}renewals/`);
  await page.getByTestId("go-on").click();
  await expect(page.getByTestId("start")).toBeVisible();
});

test("a repeat visit fetches no page or program, and brings changed settings", async ({ page, network }) => {
  await visitOnce(page, network.url, "coin-shooter/");
  const manifest = await page.locator("link[rel=manifest]").evaluate((link: HTMLLinkElement) => link.href);
  for (const { src } of (await (await fetch(manifest)).json()).icons)
    expect((await fetch(network.url + src)).ok).toBe(true);
  network.requests = [];
  await open(page, `${network.url}coin-shooter/`);
  expect(network.requests.filter((path) => /\/$|\.wasm|\.svg|static.*\.js/.test(path))).toEqual([]);
  network.config = { coin_shooter: { tuning: { shots: 12 } } };
  await open(page, `${network.url}coin-shooter/`);
  await page.getByTestId("start").click();
  await expect(page.getByTestId("shots")).toHaveText("12");
});

test("the player's language and the operator's phrases are there with no network", async ({
  page,
  network,
}) => {
  await visitOnce(page, network.url, "coin-shooter/?lang=fr");
  await expect.poll(() => keptFiles(page)).toContain(`${network.url}text/fr.json`);
  network.isUp = false;
  await open(page, `${network.url}coin-shooter/?lang=fr`);
  await expect(page.getByTestId("start")).toHaveText("En avant");
  const catalogues = (await keptFiles(page)).filter((url) => /static.*text/.test(url));
  expect(new Set(catalogues.map((url) => /text\/(\w+)/.exec(url)![1]))).toEqual(new Set(["fr"]));
});

test("with Save-Data, only the game that was opened is kept @slow", async ({ page, network }) => {
  network.workerPrelude = 'Object.defineProperty(navigator, "connection", { value: { saveData: true } });';
  await visitOnce(page, network.url, "");
  await open(page, `${network.url}coin-shooter/`);
  await expect.poll(() => keptFiles(page)).toContainEqual(expect.stringContaining("/coin-shooter-deferred-"));
  expect(network.requests.filter((path) => /static\/(trail|renewals)-/.test(path))).toEqual([]);
  network.isUp = false;
  await open(page, network.url);
  await page.getByTestId("go-on").click();
  await page.getByTestId("settings").click();
  await expect(page.getByTestId("settings-screen").getByTestId("language")).toBeVisible();
  await open(page, `${network.url}coin-shooter/?seed=1`);
  await page.getByTestId("go-on").click();
  await earnPoints(page);
});

test("an update waits for the open game, and then takes over its pending collect @slow", async ({
  page,
  context,
  network,
  arcade,
}, testInfo) => {
  await visitOnce(page, network.url, "coin-shooter/");
  const first = await releaseOf(page);
  network.isApiUp = false;
  await earnPoints(page);
  await page.getByTestId("collect").click();
  await expect(page.getByTestId("collect-dialog")).toContainText("Sync failed");

  network.site = nextRelease(testInfo.outputPath("site"), first);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
    .toBe(true);
  const second = await context.newPage();
  await open(second, `${network.url}coin-shooter/`);
  expect(await releaseOf(second)).toBe(first);
  await second.close();

  await page.goto("about:blank");
  network.isApiUp = true;
  await page.goto(`${network.url}coin-shooter/`, { waitUntil: "commit" });
  await expect.poll(async () => (await arcade.stats(testInfo.testId)).balance).toBe(24);
  expect(await releaseOf(page)).toBe("next-release");
  await expect
    .poll(async () => (await keptFiles(page)).filter((url) => /static\/(?!next-)/.test(url)))
    .toEqual([]);
});

test("a page that an update takes over too late goes on with its own release's files @slow", async ({
  page,
  network,
}, testInfo) => {
  await visitOnce(page, network.url, "");
  const first = await releaseOf(page);
  network.site = nextRelease(testInfo.outputPath("site"), first);
  network.workerPrelude = `const skip = skipWaiting.bind(self);
    self.skipWaiting = () => fetch("/take-over").then(skip);`;
  let takeOver = () => {};
  network.fault = (path, response) => path === "/take-over" && (takeOver = () => response.end());
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const isWaiting = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  await expect.poll(isWaiting).toBe(true);

  await open(page, network.url);
  takeOver();
  await expect.poll(isWaiting).toBe(false);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  await card(page, "trail").click();
  await expect(page.getByTestId("start")).toBeVisible();
  expect(await releaseOf(page)).toBe(first);
  await open(page, network.url);
  expect(await releaseOf(page)).toBe("next-release");
});
