// The ways in which real sites load embed.js.

import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { earnPoints } from "../coin-shooter/shooter";
import { expect, watchWarnings } from "../../support/fixtures";
import { SECRET } from "../../support/server";
import { SITE } from "../../support/static-host";
import { frameOf, heard, tag, test } from "./host-page";
import { balanceOf } from "./site";

const COPY = "/cache/min/1/embed.js";
const serveCopy = (page: Page) =>
  page.route(`**${COPY}*`, (route) =>
    route.fulfill({ contentType: "text/javascript", body: readFileSync(join(SITE, "embed.js")) }),
  );

const names = async (page: Page) => (await heard(page)).map(({ name }) => name);

test("an optimiser's copy finds the arcade by `arcade`, and says so without it", async ({ page, embed }) => {
  const warnings = watchWarnings(page);
  await serveCopy(page);
  await page.route("**/cache/min/1/embed/**", (route) => route.fulfill({ status: 404, body: "Not found" }));
  await embed(
    (server) => `<script src="${COPY}?ver=7" data-game="trail" data-arcade="${server.url}"></script>
      <script src="${COPY}" data-game="renewals"></script>`,
  );
  await frameOf(page);
  await expect
    .poll(() => warnings.join("\n"))
    .toMatch(/^Bubble Arcade: no game at \S+\/cache\/min\/1\/embed\/renewals\/\S+ check `arcade`.*$/);
});

test("options come from the address, but for the token", async ({ page, embed }) => {
  const warnings = watchWarnings(page);
  await embed((server) => {
    const query = `game=coin-shooter&accent-colour=%23036&lang=fr&signInUrl=/in&token=${server.token("p1")}`;
    return `<script src="${server.url}/embed.js?${query}" data-lang="en"></script>`;
  });
  const game = await frameOf(page);
  await expect(game.getByTestId("start")).toHaveCSS("background-color", "rgb(0, 51, 102)");
  await earnPoints(game);
  expect(await page.evaluate(() => Object.keys(localStorage))).toContain("bubble-arcade:coin-shooter:guest");
  expect(warnings.join("\n")).toBe("Bubble Arcade: `token` is ignored in an address");
});

test("a tag that has lost its attributes says so", async ({ page, embed }) => {
  const warnings = watchWarnings(page);
  await embed((server) => `<script src="${server.url}/embed.js"></script>`);
  await expect.poll(() => warnings.join("\n")).toContain("set data-game or ?game=");
});

test("each module tag gets its game, and no other markup can pose as one", async ({ page, embed }) => {
  await embed(
    (server) => `<img name="currentScript" src="/elsewhere/embed.js?game=renewals">
      <script type="text/plain" src="${server.url}/embed.js" data-game="renewals" data-arcade="/elsewhere/"></script>
      ${tag(server, 'type="module" data-arcade="/elsewhere/"')}
      <script type="module" src="${server.url}/embed.js" data-game="trail"></script>`,
  );
  await expect.poll(() => names(page)).toEqual(["ready", "ready"]);
  expect(await page.locator("iframe").count()).toBe(2);
});

test("inside srcdoc the game hears its host", async ({ page, embed }) => {
  const server = await embed((server) => {
    const inner = tag(server, `data-token="${server.token("p1")}"`).replaceAll('"', "&quot;");
    return `<iframe srcdoc="${inner}" width="380" height="690"></iframe>`;
  });
  await page.frameLocator("iframe").frameLocator("iframe").locator("[data-ready]").waitFor();
  const game = page.frame({ url: /embed\/coin-shooter/ })!;
  await earnPoints(game);
  await game.getByTestId("collect").click();
  await expect.poll(() => balanceOf(server, "p1")).toBe(24);
});

test("the element follows its attributes, is heard outside a shadow root, and cannot name the arcade", async ({
  page,
  embed,
}) => {
  const warnings = watchWarnings(page);
  const server = await embed((server) => `<div></div><script src="${server.url}/embed.js"></script>`);
  await page.evaluate((token) => {
    const element = document.createElement("bubble-arcade");
    document.querySelector("div")!.attachShadow({ mode: "open" }).append(element);
    // As a framework does it: after the element is in the page.
    for (const [name, value] of Object.entries({ game: "coin-shooter", arcade: "/elsewhere/" }))
      element.setAttribute(name, value);
    setTimeout(() => (element.getToken = () => token));
  }, server.token("p1"));
  const [element, game] = [page.locator("bubble-arcade"), await frameOf(page)];
  expect(warnings.join("\n")).toContain("`arcade` is ignored");
  await earnPoints(game);
  await game.getByTestId("collect").click();
  await expect.poll(() => names(page)).toContain("collected");
  expect(await balanceOf(server, "p1")).toBe(24);

  await element.evaluate((element, token) => element.setAttribute("token", token), server.token("p2"));
  await expect(game.getByTestId("start")).toBeVisible();
  await element.evaluate((element) => element.setAttribute("game", "trail"));
  await expect((await frameOf(page)).getByTestId("map")).toBeVisible();
  expect(await page.evaluate("BubbleArcade.games.length")).toBe(1);
  await element.evaluate((element) => element.remove());
  expect(await page.evaluate("BubbleArcade.games.length")).toBe(0);
});

test("a page with no font of its own leaves the game its own", async ({ page, embed }) => {
  await embed((server) => `<div style="font-family:initial">${tag(server)}</div>`);
  await expect((await frameOf(page)).getByTestId("start")).toHaveCSS("font-family", /^ui-rounded/);
});

test("a token signed with HS512 for a long whole number is that player's", async ({ page, embed }) => {
  const id = "9007199254740993";
  const parts = ['{"alg":"HS512"}', `{"name":"Zoë","sub":${id},"aud":"bubble-arcade","exp":99999999999}`];
  const signed = parts.map((part) => Buffer.from(part).toString("base64url")).join(".");
  const token = `${signed}.${createHmac("sha512", SECRET).update(signed).digest("base64url")}`;
  const server = await embed((server) => tag(server, `data-token="${token}"`));
  const game = await frameOf(page);
  await earnPoints(game);
  await game.getByTestId("collect").click();
  await expect.poll(() => balanceOf(server, id)).toBe(24);
});
