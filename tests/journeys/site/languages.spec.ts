import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { CATALOGUES } from "../../../scripts/site/text.js";
import { Shooter } from "../coin-shooter/shooter";
import { configure, expect, open, test, resume, watchWarnings } from "../../support/fixtures";

const play = (language: string) => CATALOGUES[language]["start.play"] as string;

/** The languages of the catalogues that the page fetches from now on. */
function watchCatalogues(page: Page) {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/(?<=static\/.*\/text\/)\w+/) ?? [])));
  return fetched;
}

const givePhrases = (page: Page, language: string, body: string | Buffer) =>
  page.route(
    (url) => url.pathname === `/text/${language}.json`,
    (route) => route.fulfill({ body, contentType: "application/json" }),
  );

test.describe("in a Brazilian browser", () => {
  test.use({ locale: "pt-BR" });

  test("the address comes first, then the setting, the host and the browser, and one is fetched", async ({
    page,
    host,
    arcade,
  }) => {
    const { url } = await host((request, response) => {
      const query = new URL(request.url!, "http://host").searchParams;
      const attribute = (name: string, value: string | null) => (value ? `${name}="${value}"` : "");
      response.setHeader("Content-Type", "text/html")
        .end(`<html ${attribute("lang", query.get("page"))}><body>
        <script src="${arcade.url}/embed.js" data-game="coin-shooter" ${attribute("data-lang", query.get("lang"))}></script>`);
    });
    // The server lets only its own origin frame the games.
    await page.route(`${arcade.url}/host*`, async (route) =>
      route.fulfill({
        response: await route.fetch({ url: url + route.request().url().slice(arcade.url.length) }),
      }),
    );
    const [game, fetched] = [page.frameLocator("iframe"), watchCatalogues(page)];
    const expectLanguage = async (query: string, language: string) => {
      fetched.length = 0;
      await page.goto(`${arcade.url}/host${query}`);
      await expect(game.getByTestId("start")).toHaveText(play(language));
      await expect(game.locator("html")).toHaveAttribute("lang", language);
      // Its first part, and then the whole.
      await expect.poll(() => fetched).toEqual([language, language]);
    };
    await expectLanguage("", "pt");
    await expectLanguage("?page=de", "pt");
    await expectLanguage("?page=es-MX", "es");
    await game.getByTestId("settings").click();
    await game.getByTestId("language").selectOption("sw");
    await expect(game.getByTestId("start")).toHaveText(play("sw"));
    await expect.poll(() => page.evaluate(() => localStorage["bubble-arcade:device"])).toContain('"sw"');
    await expectLanguage("?page=es-MX", "sw");
    await expectLanguage("?page=es-MX&lang=ID", "id");
  });

  test("a language that is not there is explained, and the next is used", async ({ page }) => {
    await open(page, "/coin-shooter/?lang=../x");
    await expect(page.getByTestId("notice")).toContainText(CATALOGUES.pt["notice.bad_language"] as string);
  });

  test("a download that fails says so in the player's language", async ({ page }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto("/");
    await expect(page.getByRole("alert")).toHaveText(CATALOGUES.pt["boot.failed"] as string);
  });
});

test("plurals and numbers are the language's own, and change in mid-round", async ({ page }) => {
  const game = await Shooter.start(page, { tuning: { rows: 1, colours: 1, points_per_bag: 1000 } });
  await page.keyboard.press("p");
  await page.getByTestId("settings").click();
  await page.getByTestId("language").selectOption("fr");
  // French counts none as singular.
  await expect(page.getByTestId("collect")).toContainText("0 point = 0 pièce");
  await page.getByTestId("language").selectOption("id");
  await page.keyboard.press("Escape");
  await resume(page);
  await game.click(0);
  await expect(page.getByTestId("points")).toHaveText(/^\d\d\.\d\d0$/);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "id");
});

test("a language that cannot be fetched leaves the old one, and says so", async ({ page }) => {
  await open(page, "/");
  await page.route("**/text/fr.*.json", (route) => route.abort());
  await page.getByTestId("settings").click();
  await page.getByTestId("language").selectOption("fr");
  await expect(page.getByTestId("notice")).toContainText("could not be downloaded");
  await expect(page.getByTestId("language")).toHaveValue("en");
});

test("the manual's file adds a language, and English fills its gaps", async ({ page }) => {
  const [phrases, config] = [...readFileSync("docs/languages.md", "utf8").matchAll(/```json\n(.*?)```/gs)];
  await givePhrases(page, "de", phrases[1]);
  const warnings = watchWarnings(page);
  await open(page, "/embed/coin-shooter/?lang=de");
  await expect(page.getByTestId("start")).toHaveText("Spielen");
  await expect(page.getByText("10 Punkte pro Beutel")).toBeVisible();
  await expect(page.getByTestId("help")).toHaveAccessibleName("Help");
  await configure(page, JSON.parse(config[1]));
  await open(page, "/coin-shooter/");
  await page.getByTestId("settings").click();
  await page.getByTestId("language").selectOption({ label: "Deutsch" });
  await expect(page.getByTestId("start")).toHaveText("Spielen");
  expect(warnings).toEqual([]);
});

test("a phrase file reads the same however it was saved, and stays text", async ({ page }) => {
  const text = '{\r\n  "start.play": "<b>Allez-y, ça roule</b>"\r\n}\r\n';
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  for (const body of [text, `\ufeff${text}`, utf16, Buffer.from(utf16).swap16()]) {
    await givePhrases(page, "fr", body);
    await open(page, "/coin-shooter/?lang=fr");
    await expect(page.getByTestId("start")).toHaveText("<b>Allez-y, ça roule</b>");
    await expect(page.getByTestId("help")).toHaveAccessibleName(CATALOGUES.fr["hud.help"] as string);
  }
});

test("a fault in a phrase file is named, and our own phrase is used @slow", async ({ page }) => {
  const warnings = watchWarnings(page);
  for (const [body, fault] of [
    ['{"start.play": "Go",}', "SyntaxError"],
    ["[]", "must be a JSON object"],
    [Buffer.from('{"start.play": "é"}', "latin1"), "UTF-8"],
    [`{"start.play": "${"x".repeat(300_000)}"}`, "larger than"],
    ['{"start.paly": "Go"}', "start.paly is not used: there is no such key"],
    ['{"constructor": "Go"}', "constructor is not used: there is no such key"],
    ['{"start.play": 7}', "it must be text"],
    ['{"start.play": {"one": "Go"}}', "plural forms with `other`"],
    ['{"start.play": "Go {name}"}', "{name} is not one of its placeholders"],
  ] as const) {
    await givePhrases(page, "en", body);
    await open(page, "/embed/coin-shooter/");
    await expect(page.getByTestId("start")).toHaveText("Play");
    await expect.poll(() => warnings).toEqual([expect.stringContaining(fault)]);
    await page.waitForLoadState("networkidle");
    expect(warnings.splice(0)).toHaveLength(1);
  }
});
