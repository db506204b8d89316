import { readFileSync } from "node:fs";
import { configure, expect, open, test, resume } from "../../support/fixtures";
import { GUEST_SAVE, ONE_SHOT, Shooter, earnPoints } from "./shooter";

const OBSTACLES = {
  denied: () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Try a smaller piece.
      }
    }
  },
};

for (const [name, obstacle] of Object.entries(OBSTACLES)) {
  test(`with storage ${name}, the game plays and says so once @slow`, async ({ page }) => {
    await page.addInitScript(obstacle);
    await configure(page, { coin_shooter: { tuning: ONE_SHOT } });
    await open(page, "/coin-shooter/");
    await page.getByTestId("start").click();
    await expect(page.getByTestId("notice")).toContainText("cannot save your progress");
    await page.getByTestId("notice").getByRole("button").click();
    await page.getByTestId("dismiss").click();
    await page.getByTestId("board").press("Space");
    await page.getByTestId("continue").click();
    await page.keyboard.press("Escape");
    await page.getByTestId("home").click();
    await expect(page.getByRole("link", { name: "Coin Bag Shooter" })).toContainText("Level 2");
    await expect(page.getByTestId("notice")).toHaveCount(0);
  });
}

const fixture = readFileSync("tests/fixtures/coin-shooter-v1.json", "utf8");
const DAMAGED = {
  "cut short": fixture.slice(0, 200),
  "not an object": "[]",
  "of the wrong shape": '{"version":1,"unlocked":"many"}',
};

for (const [name, damaged] of Object.entries(DAMAGED)) {
  test(`a save that is ${name} is set aside`, async ({ page }) => {
    await open(page, "/");
    await page.evaluate(([key, text]) => (localStorage[key] = text), [GUEST_SAVE, damaged]);
    const game = await Shooter.start(page);
    await expect(page.getByTestId("notice")).toContainText("set aside");
    expect((await game.save()).unlocked).toBe(1);
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(damaged);
  });
}

test("a save from a newer version is left alone", async ({ page }) => {
  const newer = '{"version":2,"unlocked":9}';
  await configure(page, { coin_shooter: { tuning: ONE_SHOT } });
  await page.addInitScript(([key, text]) => (localStorage[key] = text), [GUEST_SAVE, newer]);
  await open(page, "/coin-shooter/");
  await expect(page.getByTestId("notice")).toContainText("newer version");
  await earnPoints(page);
  const saves = Object.entries(await page.evaluate(() => ({ ...localStorage })));
  expect(saves.filter(([key]) => !key.includes(":journal"))).toEqual([[GUEST_SAVE, newer]]);
});

test("version 1 of the save and of the device's settings open whole", async ({ page }) => {
  const device = readFileSync("tests/fixtures/device-v1.json", "utf8");
  await page.addInitScript((saves) => Object.assign(localStorage, saves), {
    [GUEST_SAVE]: fixture,
    "bubble-arcade:device": device,
  });
  await open(page, "/coin-shooter/");
  await expect(page.getByTestId("collect-refused")).toContainText("20 points are back");
  await expect(page.getByTestId("shots")).toHaveText("27");
  await expect(page.getByTestId("mute")).toHaveAccessibleName("Turn sound on");
  await expect(page.getByTestId("notice")).toHaveCount(0);
});

test("two tabs play one round, and neither loses the other's shots", async ({ page, context }) => {
  const first = await Shooter.start(page);
  const second = new Shooter(await context.newPage());
  await open(second.page, "/coin-shooter/");
  await resume(second.page);
  for (const [game, other, angle] of [
    [first, second, 100],
    [second, first, -200],
  ] as const) {
    await game.click(angle);
    await game.atRest();
    await other.expectHudToMatchTheRules();
  }
  expect(await first.commands()).toEqual([{ shoot: 100 }, { shoot: -200 }]);
});
