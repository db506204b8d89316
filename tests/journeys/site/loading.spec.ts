import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page, Route } from "@playwright/test";
import { GAMES } from "../../../scripts/site/games.js";
import { CATALOGUES } from "../../../scripts/site/text.js";
import { expect, expectSoundLayout, open, test, untilAtRest } from "../../support/fixtures";
import { SITE, files } from "../../support/static-host";
import { SOLUTIONS, play, press } from "../trail/trail";

const cardOf = (page: Page, game: string) =>
  page.getByRole("link", { name: String(CATALOGUES.en[`${game}.name`]) });

for (const base of ["/", "/fun/arcade/"]) {
  test(`every page is a real file that works under ${base} on a plain host @slow`, async ({ page, host }) => {
    const root = (await host(files(base))).url + base;
    for (const game of GAMES) {
      await open(page, `${root}embed/${game}/`);
      await expect(page.getByTestId("start")).toBeVisible();
      await expect(page.getByTestId("home")).toHaveCount(0);
      expect(await page.evaluate(() => performance.getEntriesByName("playable").length)).toBe(1);
      await open(page, root);
      await cardOf(page, game).click();
      await expect(page).toHaveURL(`${root}${game}/`);
      await page.reload();
      await page.getByTestId("home").click();
      await expect(page).toHaveURL(root);
      await page.goBack();
      await expect(page.getByTestId("start")).toBeVisible();
    }
    await open(page, `${root}no/such/page`);
    await expect(page.locator(".logo")).toHaveCSS("background-image", new RegExp(`"${root}static/`));
    await expect(page.getByRole("heading")).toHaveText("Page not found");
    await page.getByTestId("home").click();
    await expect(page).toHaveURL(root);
  });
}

test("opened as a file, the page says that it needs a server", async ({ page }) => {
  await page.goto(pathToFileURL(join(SITE, "index.html")).href);
  await expect(page.getByRole("alert")).toContainText("from a web server");
});

const LACKS = {
  canvas: () => (HTMLCanvasElement.prototype.getContext = () => null),
  WebAssembly: () => Reflect.deleteProperty(window, "WebAssembly"),
};

for (const [name, takeAway] of Object.entries(LACKS)) {
  test(`a browser with no ${name} is told so`, async ({ page }) => {
    await page.addInitScript(takeAway);
    await page.goto("/coin-shooter/");
    await expect(page.getByRole("alert")).toContainText("Please use a modern browser");
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("the page says what it needs", async ({ page }) => {
    await page.goto("/");
    await expect(page.getByRole("alert")).toContainText("needs JavaScript");
  });
});

for (const [what, pattern, body] of [
  ["wasm", "**/bubble-arcade-*.wasm"],
  ["captive portal", "**/bubble-arcade-*.wasm", "<html>"],
]) {
  test(`a failed download (${what}) gives a message and a retry`, async ({ page }) => {
    // The page tries once more by itself.
    await page.route(pattern, (route) => (body ? route.fulfill({ body }) : route.abort()), { times: 2 });
    await page.goto("/coin-shooter/");
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.getByTestId("start")).toBeVisible();
  });
}

test("the menu fetches a game when it is chosen, and a failure can be tried again", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/[a-z-]+(?=-\w+\.wasm)/) ?? [])));
  await open(page, "/");
  await page.route("**/static/trail-*.wasm", (route) => route.abort(), { times: 1 });
  await cardOf(page, "trail").click();
  await expect(page.getByText("could not be downloaded")).toBeVisible();
  await expectSoundLayout(page);
  await page.getByTestId("retry-download").click();
  await page.getByTestId("home").click();
  await cardOf(page, "trail").click();
  await page.getByTestId("start").click();
  await expect(page.getByTestId("shots")).toBeVisible();
  expect(fetched.filter((name) => ["bubble-arcade", ...GAMES].includes(name))).toEqual([
    "bubble-arcade",
    "trail",
    "trail",
  ]);
});

const FAULTS: Record<string, (route: Route) => Promise<void>> = {
  "no network": (route) => route.abort(),
  "an error status": (route) => route.fulfill({ status: 503 }),
  "a captive portal": (route) => route.fulfill({ contentType: "text/html", body: "<html>" }),
};

for (const [fault, answer] of Object.entries(FAULTS)) {
  for (const file of ["settings", "shared"]) {
    test(`an embed's ${file} part that meets ${fault} gives a message and a retry`, async ({ page }) => {
      await page.route(`**/static/${file}-*.wasm`, answer);
      await open(page, "/embed/coin-shooter/");
      await page.getByTestId("settings").click();
      // Opening it tries again by itself, and that try must meet the fault too.
      await untilAtRest(page);
      await expect(page.getByText("could not be downloaded")).toBeVisible();
      await page.unrouteAll();
      await page.getByTestId("retry-download").click();
      await expect(page.getByTestId("settings-screen").getByTestId("language")).toBeVisible();
    });
  }

  test(`a game whose style sheet meets ${fault} is not shown without it`, async ({ page }) => {
    await open(page, "/");
    await page.route("**/static/trail-*.css", answer, { times: 1 });
    await cardOf(page, "trail").click();
    await page.getByTestId("retry-download").click();
    await expect(page.getByTestId("start")).toBeVisible();
    await expectSoundLayout(page);
  });
}

test("a part that stalls is given up after 30 seconds, and a retry asks again", async ({ page, host }) => {
  const stalled = /\/trail-\w+\.wasm$/;
  let asked = 0;
  const { url } = await host((request, response) => {
    if (!stalled.test(request.url ?? "") || ++asked > 1) return files()(request, response);
    response.writeHead(200, { "Content-Type": "application/wasm", "Cache-Control": "max-age=600" });
    return response.flushHeaders();
  });
  await page.clock.install();
  await open(page, url);
  await Promise.all([page.waitForResponse(stalled), cardOf(page, "trail").click()]);
  await page.clock.fastForward(30_000);
  await page.getByTestId("retry-download").click();
  await expect(page.getByTestId("start")).toBeVisible();
  expect(asked).toBe(2);
});

test("a page asks for its part and its first levels before any wasm has come, and only once", async ({
  page,
  host,
}) => {
  const asked: string[] = [];
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  page.on("request", (request) => asked.push(request.url()));
  // This host lets the browser cache nothing.
  await page.goto(`${(await host(files())).url}/trail/`, { waitUntil: "domcontentloaded" });
  const first = /\/(trail-\w+\.wasm|levels\/1\.txt)$/;
  await expect.poll(() => asked.filter((url) => first.test(url))).toHaveLength(2);
  release();
  await page.getByTestId("start").click();
  await expect(page.getByTestId("shots")).toBeVisible();
  expect(asked.filter((url) => first.test(url))).toHaveLength(2);
});

async function shoot(page: Page) {
  await expect(page.getByTestId("shots")).toHaveText(/^\d+$/);
  const before = Number(await page.getByTestId("shots").textContent());
  await page.getByTestId("board").press("Space");
  await expect(page.getByTestId("shots")).toHaveText(String(before - 1));
}

const FIRST_SHOTS: Record<string, (page: Page) => Promise<void>> = {
  "coin-shooter": shoot,
  async trail(page) {
    await expect(page.getByTestId("left")).toHaveText(/^\d+$/);
    const before = await page.getByTestId("left").textContent();
    await play(page, SOLUTIONS[0].moves[0]);
    await expect(page.getByTestId("left")).not.toHaveText(before!);
  },
  async renewals(page) {
    await expect(page.getByTestId("day")).toHaveText(/^[1-9]/);
    for (const key of ["ArrowDown", "Space"]) await page.getByTestId("board").press(key);
    const saved = () => page.evaluate(() => JSON.parse(localStorage["bubble-arcade:renewals:guest"]));
    await expect.poll(async () => (await saved()).round.commands).toHaveLength(1);
  },
};

/** From the very moment of the mark, no `fetch` gets an answer, not even one that is under way. */
function cutNetworkAtPlayable() {
  const { fetch } = window;
  window.fetch = async (...request) => {
    const response = await fetch(...request);
    if (performance.getEntriesByName("playable").length > 0) throw new TypeError("The network is cut");
    return response;
  };
}

/** A text that the first download lacks is shown as its key. */
async function expectNoBareKeys(page: Page) {
  const words = (await page.locator("body").ariaSnapshot()).match(/[\w-]+(\.[\w-]+)+/g) ?? [];
  expect(words.filter((word) => word in CATALOGUES.en)).toEqual([]);
}

test.describe("with the network cut as soon as the page is playable", () => {
  test.use({ hasTouch: true });
  for (const [game, firstShot] of Object.entries(FIRST_SHOTS)) {
    for (const path of [`/${game}/`, `/embed/${game}/`]) {
      test(`a first shot can be made in ${path}`, async ({ page, context }) => {
        await page.addInitScript(cutNetworkAtPlayable);
        await open(page, `${path}?seed=7`);
        await context.setOffline(true);
        for (const button of ["start", "dismiss"]) {
          await page.getByTestId(button).waitFor();
          await expectNoBareKeys(page);
          await press(page, button);
        }
        await firstShot(page);
        await expectNoBareKeys(page);
      });
    }
  }
});
