import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { Page } from "@playwright/test";
import { ONE_SHOT, earnPoints } from "../coin-shooter/shooter";
import { expect, open, test as base } from "../../support/fixtures";
import { SITE, files } from "../../support/static-host";

interface Network {
  url: string;
  isUp: boolean;
  isApiUp: boolean;
  site: string;
  config: object;
  requests: string[];
  /** Runs in the service worker before its own code. */
  workerPrelude?: string;
}

/** A plain host with the site under a sub-path, and the real server's API beside it. */
const test = base.extend<{ network: Network }>({
  network: async ({ host, arcade }, use, { testId }) => {
    const config = { token_url: "/token", api_url: "/", coin_shooter: { tuning: ONE_SHOT } };
    const network: Network = { url: "", isUp: true, isApiUp: true, site: SITE, config, requests: [] };
    const token = arcade.token(testId);
    const { url } = await host(async (request, response) => {
      const path = request.url ?? "";
      network.requests.push(path);
      if (!network.isUp || (path.startsWith("/games/") && !network.isApiUp)) return response.destroy();
      if (path === "/token") return response.end(JSON.stringify({ token }));
      if (path.endsWith("/config.json")) return response.end(JSON.stringify(network.config));
      if (path === "/arcade/text/fr.json") return response.end('{"start.play": "En avant"}');
      if (path.endsWith("/service-worker.js") && network.workerPrelude) {
        const source = network.workerPrelude + readFileSync(join(SITE, "service-worker.js"), "utf8");
        return response.setHeader("Content-Type", "text/javascript").end(source);
      }
      if (!path.startsWith("/games/")) return files("/arcade/", network.site)(request, response);
      const body = request.method === "POST" ? await text(request) : undefined;
      const reply = await fetch(arcade.url + path, {
        method: request.method,
        headers: request.headers as Record<string, string>,
        body,
      });
      return response.writeHead(reply.status).end(await reply.text());
    });
    await use(Object.assign(network, { url: `${url}/arcade/` }));
  },
});
test.use({ serviceWorkers: "allow" });

const keptFiles = (page: Page) =>
  page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map((request) => request.url);
  });

async function visitOnce(page: Page, root: string, path: string) {
  await open(page, root + path);
  const kept = path.startsWith("embed/") ? path : "";
  await expect
    .poll(() => keptFiles(page))
    .toEqual(expect.arrayContaining([root + kept, `${root}config.json`]));
}

const releaseOf = (page: Page) =>
  page.evaluate(() => JSON.parse(document.getElementById("files")!.textContent).release);

test("after one visit every game opens and plays with no network", async ({ page, network }) => {
  await visitOnce(page, network.url, "coin-shooter/");
  await visitOnce(page, network.url, "embed/trail/");
  network.isUp = false;
  for (const path of ["trail/", "renewals/", "embed/trail/"]) {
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

test("a repeat visit fetches no page or program, and brings changed settings", async ({ page, network }) => {
  await visitOnce(page, network.url, "");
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
  expect((await keptFiles(page)).filter((url) => /static.*text/.test(url))).toHaveLength(1);
});

test("with Save-Data, only the game that was opened is kept", async ({ page, network }) => {
  network.workerPrelude = 'Object.defineProperty(navigator, "connection", { value: { saveData: true } });';
  await visitOnce(page, network.url, "coin-shooter/");
  expect(network.requests.filter((path) => /trail|renewals/.test(path))).toEqual([]);
  expect(await keptFiles(page)).toContainEqual(expect.stringContaining("/coin-shooter-deferred-"));
  network.isUp = false;
  await open(page, network.url);
  await page.getByTestId("go-on").click();
  await page.getByTestId("settings").click();
  await expect(page.getByTestId("settings-screen").getByTestId("language")).toBeVisible();
  await open(page, `${network.url}coin-shooter/?seed=1`);
  await page.getByTestId("go-on").click();
  await earnPoints(page);
});

/** The same site, as a release with another id and other file names. */
function nextRelease(folder: string, id: string) {
  cpSync(SITE, folder, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  const statics = join(folder, "static");
  for (const name of readdirSync(statics)) renameSync(join(statics, name), join(statics, `next-${name}`));
  for (const path of readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) =>
    /(\.html|\.css|worker\.js)$/.test(path),
  )) {
    const source = readFileSync(join(folder, path), "utf8");
    writeFileSync(
      join(folder, path),
      source.replaceAll(id, "next-release").replace(/static\/(?=\w)/g, "static/next-"),
    );
  }
  return folder;
}

test("an update waits for the open game, and then takes over its pending collect", async ({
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
  expect((await keptFiles(page)).filter((url) => /static\/(?!next-)/.test(url))).toEqual([]);
});
