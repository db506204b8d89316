import { readFileSync } from "node:fs";
import { Shooter } from "../coin-shooter/shooter";
import {
  LONGEST_LANGUAGE,
  expect,
  expectSoundEverywhere,
  expectSoundLayout,
  open,
  test,
} from "../../support/fixtures";

const DEFAULTS = {
  music: true,
  effects: true,
  vibration: true,
  "high-contrast": false,
  "reduced-motion": false,
  "tap-to-aim": false,
  "slow-clock": false,
  "battery-saver": false,
};

test.use({ reducedMotion: "no-preference" });

test("one screen holds every choice, and every page of the arcade shares them", async ({ page }) => {
  const id = (name: string) => page.getByTestId("settings-screen").getByTestId(name);
  await open(page, "/");
  await page.getByTestId("settings").click();
  for (const [name, checked] of Object.entries(DEFAULTS)) {
    await expect(id(name)).toBeChecked({ checked });
    await id(name).click();
  }
  for (const path of ["/coin-shooter/", "/embed/trail/", "/renewals/"]) {
    await open(page, path);
    await expect(page.locator("html[data-high-contrast][data-reduced-motion]")).toHaveCount(1);
    await page.getByTestId("settings").click();
    for (const [name, checked] of Object.entries(DEFAULTS)) {
      await expect(id(name)).toBeChecked({ checked: !checked });
    }
  }
});

test("the system's wishes are the defaults, and the player has the last word", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce", contrast: "more" });
  await open(page, "/");
  await page.getByTestId("settings").click();
  for (const name of ["high-contrast", "reduced-motion"]) {
    await expect(page.locator(`html[data-${name}]`)).toHaveCount(1);
    await page.getByTestId(name).click();
    await expect(page.locator(`html[data-${name}]`)).toHaveCount(0);
  }
});

test("it opens over the pause, holds the focus, and gives it back on Escape", async ({ page }) => {
  await Shooter.start(page);
  await page.keyboard.press("p");
  await page.getByTestId("settings").press("Enter");
  await expect(page.getByTestId("settings-screen")).toBeVisible();
  for (const name of ["close-settings", "language", ...Object.keys(DEFAULTS), "close-settings"]) {
    await page.keyboard.press("Tab");
    await expect(page.getByTestId(name)).toBeFocused();
  }
  await page.keyboard.press("Escape");
  await expect(page.getByTestId("settings-screen")).toBeHidden();
  await expect(page.getByTestId("settings")).toBeFocused();
  await expect(page.getByTestId("paused")).toBeVisible();
});

test("the menu, the settings and the page for a wrong address fit every screen @slow", async ({ page }) => {
  await open(page, `/?lang=${LONGEST_LANGUAGE}`);
  await expectSoundEverywhere(page, "menu");
  await page.getByTestId("settings").click();
  await expectSoundEverywhere(page, "settings");
  await page.getByTestId("high-contrast").click();
  await expectSoundLayout(page);
  await open(page, `/nowhere?lang=${LONGEST_LANGUAGE}`);
  await expectSoundEverywhere(page, "not-found");
});

test("a small phone on its side shows all three games at once", async ({ page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await open(page, "/");
  await expect(page.getByRole("link")).toHaveCount(3);
  for (const card of await page.getByRole("link").all()) await expect(card).toBeInViewport({ ratio: 1 });
});

for (const [fixture, changed] of [
  ["device-v1", []],
  ["device-v1-switches", ["music", "high-contrast", "battery-saver"]],
] as const) {
  test(`the stored settings ${fixture} open whole`, async ({ page }) => {
    const stored = readFileSync(`tests/fixtures/${fixture}.json`, "utf8");
    await page.addInitScript((text) => (localStorage["bubble-arcade:device"] ??= text), stored);
    await open(page, "/coin-shooter/");
    await page.getByTestId("settings").click();
    for (const [name, isOn] of Object.entries(DEFAULTS)) {
      await expect(page.getByTestId(name)).toBeChecked({ checked: isOn !== changed.includes(name as never) });
    }
    await page.getByTestId("language").selectOption(JSON.parse(stored).language ?? "en");
    await page.getByTestId("close-settings").click();
    await page.getByTestId("mute").click();
    const saved = await page.evaluate(() => JSON.parse(localStorage["bubble-arcade:device"]));
    expect(saved).toMatchObject({ ...JSON.parse(stored), muted: false });
  });
}
