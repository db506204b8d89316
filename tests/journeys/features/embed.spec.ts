import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect } from "../../support/fixtures";
import { earnPoints } from "../coin-shooter/shooter";
import { frameOf, heard, tag, test } from "../collect/host-page";
import { releasedLink } from "./fixtures";

async function linkOfARound(page: Page) {
  const frame = await frameOf(page);
  await earnPoints(frame);
  await frame.getByTestId("share").click();
  return frame.getByTestId("share-link").inputValue();
}

test("a link from an embed leads to its host's page, which opens the challenge", async ({ page, embed }) => {
  await embed((server) => `<div style="height:200vh"></div>${tag(server)}`);
  await expect(page.locator("iframe")).toHaveAttribute("allow", /web-share/);
  const [address, link] = [page.url(), await linkOfARound(page)];
  expect(link.split("#")[0]).toBe(address);
  const game = page.frameLocator("iframe");

  // In the page that is open, and then in a new one.
  await page.goto(link);
  await expect(game.getByTestId("to-beat")).toHaveText("240");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(game.getByTestId("to-beat")).toBeInViewport();
  await game.getByTestId("start").click();
  await game.locator("[data-playing]").getByTestId("board").press("Space");
  await expect(game.getByTestId("game-over")).toHaveAccessibleName("A tie!");
  expect(
    (await heard(page)).map(({ name }) => name),
    "a challenge earns nothing at the host",
  ).toEqual(["ready"]);
});

test("a challenge that was closed stays closed when the host's page is reloaded", async ({ page, embed }) => {
  await embed(tag);
  const [address, game] = [page.url(), page.frameLocator("iframe")];
  await page.goto(`${address}#${releasedLink("coin-shooter").fragment}`);
  await game.getByTestId("challenge").getByTestId("close").click();
  await expect(page).toHaveURL(address);
  await page.reload();
  await expect(game.getByTestId("daily")).toBeVisible();
});

test("the host's pause stops a replay", async ({ page, embed }) => {
  await embed(tag);
  await page.goto(`${page.url()}#${releasedLink("coin-shooter").fragment}`);
  const game = page.frameLocator("iframe");
  await game.getByTestId("watch").click();
  const button = game.getByTestId("replay-play");
  await expect(button).toHaveAccessibleName("Pause");
  await page.evaluate("BubbleArcade.games[0].pause()");
  await expect(button).toHaveAccessibleName("Play");
});

test("the host's own anchors, and another game's links, stay with the host", async ({ page, embed }) => {
  await embed(tag);
  const address = page.url();
  for (const fragment of ["prices", releasedLink("trail").fragment]) {
    await page.goto("about:blank");
    await page.goto(`${address}#${fragment}`);
    await expect((await frameOf(page)).getByTestId("start")).toBeVisible();
  }
  expect(await linkOfARound(page)).toMatch(new RegExp(`^${address}#arcade-coin-shooter-[\\w-]+$`));
});

test("`share-url` names the page that links lead to", async ({ page, embed }) => {
  await embed((server) => tag(server, `data-share-url="/play?p=12"`));
  expect((await linkOfARound(page)).split("#")[0]).toBe(`${page.url()}play?p=12`);
});

test("from a bare iframe or the first release's loader, a link leads to the arcade @slow", async ({
  page,
  embed,
}) => {
  const bare = await embed(
    ({ url }) => `<iframe src="${url}/embed/coin-shooter/" width=390 height=660></iframe>`,
  );
  expect((await linkOfARound(page)).split("#")[0]).toBe(`${bare.url}/coin-shooter/`);
  await page.route("**/embed.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: readFileSync("tests/fixtures/336cbf6/embed.js") }),
  );
  const old = await embed(tag);
  expect((await linkOfARound(page)).split("#")[0]).toBe(`${old.url}/coin-shooter/`);
});
