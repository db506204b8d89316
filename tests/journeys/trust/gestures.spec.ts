// One gesture does one thing.

import type { Locator, Page } from "@playwright/test";
import { expect, open, test, untilAtRest } from "../../support/fixtures";
import { GAMES } from "../../support/games";
import { openGame, saveAt } from "../renewals/game";
import { openAs, press } from "../trail/trail";

test.use({ hasTouch: true });

/** Wherever a tap lands on it, it throws. */
const round = {
  board: Array.from({ length: 12 }, (_, row) => "RGBRGBRGBRG".slice(row % 2)).join("\n"),
  run: "YYRGB",
};

async function centreOf(target: Locator) {
  await target.tap({ trial: true });
  const box = (await target.boundingBox())!;
  return [box.x + box.width / 2, box.y + box.height / 2];
}

async function doubleTap(page: Page, target: Locator | readonly [number, number]) {
  const [x, y] = "boundingBox" in target ? await centreOf(target) : target;
  const heard = await page.evaluateHandle(() => {
    const targets: string[] = [];
    addEventListener("pointerdown", ({ target }) => targets.push((target as Element).className), true);
    return targets;
  });
  await page.touchscreen.tap(x, y);
  await page.waitForFunction(() => document.querySelector(".shield")?.getAnimations().length);
  // It is held up, so that a busy machine does not turn this into two single taps.
  await page.evaluate(() => document.querySelector(".shield")!.getAnimations()[0]?.pause());
  await page.touchscreen.tap(x + 4, y + 4);
  await page.evaluate(() => document.querySelector(".shield")!.getAnimations()[0]?.finish());
  expect((await heard.jsonValue())[1]).toContain("shield");
}

for (const reducedMotion of ["reduce", "no-preference"] as const) {
  test(`a double tap on Resume, Buy or Leave level does nothing more (motion: ${reducedMotion}) @slow`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await openAs(page, { won: 20, round, diamonds: 100, powerUps: [0, 0, 0] });
    await press(page, "pause");
    await doubleTap(page, page.getByTestId("resume"));
    await press(page, "bomb");
    await doubleTap(page, page.getByTestId("confirm"));
    await untilAtRest(page);
    await expect(page.getByTestId("shots")).toHaveText("5");
    await expect(page.getByTestId("bomb")).toHaveAccessibleName("Bomb: 1 left");
    await press(page, "pause");
    await doubleTap(page, page.getByTestId("quit"));
    await expect(page.getByTestId("map")).toBeVisible();
  });
}

test("a double tap on a customer in Advanced, or Enter twice, spends nothing", async ({ page }) => {
  const { id, countIn, wait } = await openGame(page, { save: saveAt("advanced", 0) });
  const spent = async () =>
    JSON.parse(await page.evaluate(() => localStorage["bubble-arcade:renewals:guest"])).round.commands;
  await page.keyboard.press("p");
  await countIn();
  await page.keyboard.press("ArrowUp");
  for (const key of ["Space", "Enter"]) await page.keyboard.press(key);
  await expect(id("actions")).toBeFocused();
  const before = await spent();
  await page.keyboard.press("Enter");
  await wait(500);
  await expect(id("actions")).toBeFocused();
  expect(await spent()).toEqual(before);

  await page.keyboard.press("Escape");
  await page.setViewportSize({ width: 1366, height: 768 });
  await id("roster")
    .getByRole("button", { name: / 0 days since/ })
    .first()
    .dblclick({ delay: 30 });
  await expect(id("actions")).toBeVisible();
  expect(await spent()).toHaveLength(before.length + 1);
});

test("Alt+click and right click boost from the list", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  for (const options of [{ modifiers: ["Alt" as const] }, { button: "right" as const }]) {
    await open(page, "/renewals/");
    await press(page, "start", "dismiss");
    await page.getByTestId("roster").getByRole("button").first().click(options);
    await expect(page.getByTestId("news")).toContainText("+");
    await page.goto("/healthz");
    await page.evaluate(() => localStorage.clear());
  }
});

for (const game of GAMES) {
  test(`a round of ${game} that is loaded waits paused, and P resumes and pauses it`, async ({ page }) => {
    await open(page, `/${game}/`);
    await press(page, "start", "dismiss");
    await page.reload();
    await expect(page.getByTestId("paused")).toBeVisible();
    await expect(page.locator("[data-playing]")).toHaveCount(0);
    await page.locator("[data-ready]").waitFor();
    await page.keyboard.press("p");
    await expect(page.locator("[data-playing]")).toBeVisible();
    await page.keyboard.press("p");
    await expect(page.getByTestId("paused")).toBeVisible();
  });
}

test("Back closes the top dialog, then leaves the level for the map, then goes to the menu", async ({
  page,
}) => {
  await open(page, "/?lang=es");
  await page.locator("[href$='/trail/']").click();
  await press(page, "start", "dismiss");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Space");
  await untilAtRest(page);
  const shots = await page.getByTestId("shots").innerText();
  await press(page, "pause", "settings");
  for (const [gone, there] of [
    ["settings-screen", "paused"],
    ["paused", "shots"],
    ["shots", "map"],
  ]) {
    await expect(page.getByTestId(gone)).toBeVisible();
    await page.evaluate(() => history.back());
    await expect(page.getByTestId(gone)).toHaveCount(0);
    await expect(page.getByTestId(there)).toBeVisible();
  }
  await expect(page).toHaveURL(/trail\/\?lang=es$/);
  // The round has waited, and entries of dialogs that were closed by a button cost no press.
  await press(page, "start");
  await expect(page.getByTestId("shots")).toHaveText(shots);
  await press(page, "pause", "quit", "rewards", "close");
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/\d\/\?lang=es$/);
});

test("an embed adds nothing to its host's history", async ({ page, baseURL }) => {
  await page.goto("/healthz");
  await page.setContent(`<script src="${baseURL}/embed.js" data-game="trail"></script>`);
  const entries = await page.evaluate(() => history.length);
  await press(page.frames()[1], "start", "dismiss", "pause", "settings");
  await expect(page.frames()[1].getByTestId("settings-screen")).toBeVisible();
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a chosen language holds over the address's after a reload, and settings reach other tabs", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await open(other, "/trail/");
  await open(page, "/?lang=fr");
  await press(page, "settings", "high-contrast");
  await page.getByTestId("language").selectOption("sw");
  await expect(other.locator("html[lang=sw][data-high-contrast]")).toHaveCount(1);
  await page.reload();
  await expect(page.getByTestId("settings")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "sw");
  await open(page, "/?lang=es");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
});
