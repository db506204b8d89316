import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GAMES } from "../../../scripts/site/pages.js";
import { expect, expectSoundLayout, open, test } from "../../support/fixtures";
import { SITE, files } from "../../support/static-host";

for (const base of ["/", "/fun/arcade/"]) {
  test(`every page is a real file that works under ${base} on a plain host`, async ({ page, host }) => {
    const root = (await host(files(base))).url + base;
    for (const game of GAMES) {
      await open(page, `${root}embed/${game}/`);
      await expect(page.getByTestId("start")).toBeVisible();
      await expect(page.getByTestId("home")).toHaveCount(0);
      expect(await page.evaluate(() => performance.getEntriesByName("playable").length)).toBe(1);
      await open(page, root);
      await page.locator(`a[href="${game}/"]`).click();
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
  ["script", "**/static/*.js"],
  ["captive portal", "**/bubble-arcade-*.wasm", "<html>"],
]) {
  test(`a failed download (${what}) gives a message and a retry`, async ({ page }) => {
    await page.route(pattern, (route) => (body ? route.fulfill({ body }) : route.abort()), { times: 1 });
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
  await page.locator('a[href="trail/"]').click();
  await expect(page.getByText("could not be downloaded")).toBeVisible();
  await expectSoundLayout(page);
  await page.getByTestId("retry-download").click();
  await page.getByTestId("home").click();
  await page.locator('a[href="trail/"]').click();
  await page.getByTestId("start").click();
  await expect(page.getByTestId("shots")).toBeVisible();
  expect(fetched).toEqual(["bubble-arcade", "trail", "trail"]);
});

test("a wrong setting is named in the console, and the defaults are played", async ({ page }) => {
  await page.route("**/config.json", (route) =>
    route.fulfill({ json: { coin_shooter: { tuning: { shots: "many" } } } }),
  );
  const warning = page.waitForEvent("console", (message) => message.type() === "warning");
  await open(page, "/coin-shooter/");
  expect((await warning).text()).toContain("coin_shooter.tuning.shots");
  await page.getByTestId("start").click();
  await expect(page.getByTestId("shots")).toHaveText("30");
});

test("settings saved on Windows are read", async ({ page }) => {
  const body = '\ufeff{\r\n"accent_colour": "#fe0", "coin_shooter": {"tuning": {"shots": 25}}\r\n}\r\n';
  await page.route("**/config.json", (route) => route.fulfill({ body, contentType: "text/plain" }));
  await open(page, "/coin-shooter/");
  await expect(page.getByTestId("start")).toHaveCSS("background-color", "rgb(255, 238, 0)");
  await expect(page.getByTestId("start")).toHaveCSS("color", "rgb(0, 0, 0)");
  await page.getByTestId("start").click();
  await expect(page.getByTestId("shots")).toHaveText("25");
});

for (const [query, notice] of [
  ["seed=-1", "seed"],
  ["level=7", "not one that you have unlocked"],
  ["level=<b>", "level"],
]) {
  test(`?${query} is explained and ignored`, async ({ page }) => {
    await open(page, `/coin-shooter/?${query}#main`);
    await expect(page.getByTestId("notice")).toContainText(notice);
    await page.getByTestId("start").click();
    await expect(page.getByTestId("level")).toHaveText("1");
  });
}
