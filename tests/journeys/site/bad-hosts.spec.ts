// Hosts that answer with an error or a page in a file's place, and let browsers cache it.

import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { expect, open } from "../../support/fixtures";
import { card } from "../../support/games";
import { SITE } from "../../support/static-host";
import { keptFiles, test, visitOnce } from "./network";

const FOR_EVER = { "Cache-Control": "public, max-age=31536000, immutable" };
const INDEX = readFileSync(join(SITE, "index.html"));
const FAULTS: Record<string, (response: ServerResponse) => unknown> = {
  "a 503": (response) => response.writeHead(503, FOR_EVER).end("Try later"),
  "the index page": (response) =>
    response.writeHead(200, { ...FOR_EVER, "Content-Type": "text/html" }).end(INDEX),
  "the index page as wasm": (response) =>
    response.writeHead(200, { ...FOR_EVER, "Content-Type": "application/wasm" }).end(INDEX),
  "an empty file": (response) => response.writeHead(200, FOR_EVER).end(),
};

for (const [name, answer] of Object.entries(FAULTS)) {
  test(`${name} is never kept, and the game comes back with its host @slow`, async ({ page, network }) => {
    const isTrails = (path: string) => /static\/(trail-|.*\/trail\/)/.test(path);
    network.fault = (path, response) => isTrails(path) && answer(response);
    await open(page, network.url);
    await expect.poll(() => network.requests.some(isTrails)).toBe(true);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    await open(page, `${network.url}trail/`);
    await expect(page.getByTestId("retry-download")).toBeVisible();
    expect((await keptFiles(page)).filter(isTrails)).toEqual([]);

    network.fault = undefined;
    await visitOnce(page, network.url, "trail/");
    network.isUp = false;
    await open(page, `${network.url}trail/`);
    for (const testId of ["go-on", "start", "dismiss"]) await page.getByTestId(testId).click();
    await expect(page.getByTestId("shots")).toHaveText("8");
  });
}

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a page that the browser has cached as the program, the text or the art is fetched again", async ({
    page,
    network,
  }) => {
    network.fault = (path, response) => path.includes("/static/") && FAULTS["the index page"](response);
    await page.goto(`${network.url}embed/coin-shooter/`, { waitUntil: "networkidle" });
    await expect(page.locator("#loading")).toHaveAttribute("data-state", "failed");
    [network.fault, network.requests] = [undefined, []];
    await open(page, `${network.url}embed/coin-shooter/`);
    await expect(page.getByTestId("start")).toHaveText("Play");
    expect(network.requests).toContainEqual(expect.stringMatching(/sprites\.svg$/));
  });
});

test("a host that serves nothing for a folder serves the loader, the arcade's links and offline play", async ({
  page,
  network,
}) => {
  network.fault = (path, response) => {
    if (path === "/host")
      return response.end('<!doctype html><script src="/arcade/embed.js?game=trail"></script>');
    return /\/(\?|$)/.test(path) && response.writeHead(403).end("AccessDenied");
  };
  await page.goto(new URL("/host", network.url).href);
  await expect(page.frameLocator("iframe").getByTestId("map")).toBeVisible();

  await open(page, `${network.url}index.html`);
  await card(page, "trail").click();
  await expect(page).toHaveURL(`${network.url}trail/index.html`);
  await page.getByTestId("home").click();
  await expect(page).toHaveURL(`${network.url}index.html`);
  await expect.poll(() => keptFiles(page)).toContain(network.url);
});
