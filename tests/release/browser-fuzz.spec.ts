// What the browser's own program parses, damaged at random: saves, settings, levels and a host's messages.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { GAMES } from "../../scripts/site/pages.js";
import { expect, open, test } from "../support/fixtures";
import { type Dice, SEED, dice } from "./dice";

const TRIES = Number(process.env.TRIES ?? 60);
const ODD_VALUES = [
  null,
  true,
  "",
  "x",
  "__proto__",
  -1,
  0,
  1,
  2,
  999,
  1001,
  65536,
  2 ** 31,
  2 ** 32 - 1,
  2 ** 53,
  0.5,
  [],
  [[]],
  {},
];
const SAVES: Record<string, string> = {
  "coin-shooter": "tests/fixtures/coin-shooter-v1.json",
  trail: "tests/fixtures/trail-v1.json",
  renewals: "tests/fixtures/renewals-v1.json",
};
const read = (path: string) => readFileSync(path, "utf8");

function damageText(text: string, { below, pick }: Dice) {
  const [at, length] = [below(text.length), below(4)];
  const middle = pick([
    "",
    text.substr(below(text.length), 1 + below(9)),
    pick(["9", "99999999999", "\n", "é", "-"]),
  ]);
  return text.slice(0, at) + middle + text.slice(at + length);
}

/** The same value with one part of it changed. */
function damage(value: unknown, chance: Dice): unknown {
  const parts = value && typeof value === "object" ? Object.keys(value) : [];
  if (typeof value === "string" && chance.below(4) > 0) return damageText(value, chance);
  if (parts.length === 0 || chance.below(12) === 0) return chance.pick(ODD_VALUES);
  const [copy, part] = [structuredClone(value) as Record<string, unknown>, chance.pick(parts)];
  copy[part] = damage(copy[part], chance);
  return copy;
}

/** Presses on through whatever is shown. The fixture fails the test on any panic. */
async function poke(page: Page) {
  for (let press = 0; press < 4; press++) {
    await page.evaluate(() => {
      const scope = document.querySelector("[aria-modal]") ?? document;
      scope.querySelector<HTMLElement>(".main:enabled, button:enabled:not(.round)")?.click();
    });
    for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key);
  }
  await expect(page.locator("#loading")).toHaveCount(0);
  await expect(page.locator("button:enabled").first()).toBeAttached();
}

for (const game of GAMES) {
  test(`${game} opens whatever its save and the device's hold`, async ({ page }) => {
    test.setTimeout(TRIES * 10_000);
    const chance = dice(SEED);
    const stored = {
      [`${game}:guest`]: read(SAVES[game]),
      device: read("tests/fixtures/device-v1-switches.json"),
    };
    for (let tried = 0; tried < TRIES; tried++) {
      const name = tried % 6 === 5 ? "device" : `${game}:guest`;
      const text = JSON.stringify(damage(JSON.parse(stored[name]), chance));
      await test.step(`${name} = ${text}`, async () => {
        await page.goto("/healthz");
        await page.evaluate(
          ([key, text]) => (localStorage.clear(), (localStorage[key] = text)),
          [`bubble-arcade:${name}`, text],
        );
        await open(page, tried % 4 === 0 ? "/" : `/${game}/`);
        if (await page.getByText("could not be read").isVisible()) {
          expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
        }
        await poke(page);
      });
    }
  });
}

test("the games open whatever the settings hold", async ({ page }) => {
  test.setTimeout(TRIES * 10_000);
  const chance = dice(SEED);
  const examples = [...read("docs/settings.md").matchAll(/```json\n(.*?)```/gs)].map(([, text]) =>
    JSON.parse(text),
  );
  examples.push({ languages: ["de"], font: "serif", renewals: { tuning: { classic_speed: 6 } } });
  let json: unknown;
  await page.route("**/config.json", (route) => route.fulfill({ body: JSON.stringify(json) }));
  for (let tried = 0; tried < TRIES; tried++) {
    json = damage(chance.pick(examples), chance);
    await test.step(JSON.stringify(json), async () => {
      await page.goto("/healthz");
      await page.evaluate(() => localStorage.clear());
      await open(page, `/embed/${chance.pick(["coin-shooter", "renewals"])}/`);
      await page.getByTestId("settings").click();
      await page.keyboard.press("Escape");
      await poke(page);
    });
  }
});

test("a damaged pack of levels is played or refused", async ({ page }) => {
  test.setTimeout(TRIES * 10_000);
  const [chance, pack] = [dice(SEED), read("assets/trail/levels/1.txt")];
  let body = "";
  await page.route("**/levels/1.txt", (route) => route.fulfill({ body }));
  for (let tried = 0; tried < TRIES / 2; tried++) {
    // Within the first level, which is the one that is played.
    body = damageText(pack.slice(0, 160), chance) + pack.slice(160);
    await page.goto("/healthz");
    await page.evaluate(() => localStorage.clear());
    await open(page, "/embed/trail/");
    await page.getByTestId("start").click();
    await expect(page.getByTestId("shots").or(page.getByTestId("pack-failed"))).toBeVisible();
    await poke(page);
  }
});

for (const game of GAMES) {
  test(`${game} outlives whatever its host says`, async ({ page, arcade }) => {
    const [chance, key] = [dice(SEED), `bubble-arcade:${game}:guest`];
    const messages = [
      { type: "answer", id: 2, detail: { result: "overtaken", value: read(SAVES[game]) } },
      { type: "token", detail: { token: arcade.token("fuzzed") } },
      { type: "token", detail: { token: null } },
      { type: "stored", detail: { key, value: JSON.stringify(JSON.parse(read(SAVES[game]))) } },
      ...["pause", "resume", "mute"].map((type) => ({ type, detail: { muted: true } })),
    ];
    const body = `<body><script src="/embed.js" data-game="${game}" data-token=""></script>`;
    await page.route("**/host", (route) => route.fulfill({ body, contentType: "text/html" }));
    await page.goto("/host");
    const frame = page.frameLocator("iframe");
    await frame.getByTestId("start").click();
    for (let tried = 0; tried < TRIES * 10; tried++) {
      const message = JSON.stringify(damage({ bubbleArcade: 1, ...chance.pick(messages) }, chance));
      await page.evaluate((text) => frames[0].postMessage(JSON.parse(text), location.origin), message);
    }
    await expect(frame.locator("[data-ready] button:enabled").first()).toBeAttached();
    await expect(frame.locator("#loading")).toHaveCount(0);
  });
}
