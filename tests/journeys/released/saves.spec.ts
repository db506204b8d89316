import { expectNamed, press } from "../trail/trail";
import { expect, open } from "../../support/fixtures";
import { GAMES, card, expectFigures, playOn } from "../../support/games";
import { CARDS, ROUNDS } from "./figures";
import { type Kind, cutOffApi, fixture, openSave, plant, test } from "./release";

test.beforeEach(({ page }) => cutOffApi(page));

for (const game of GAMES) {
  for (const kind of Object.keys(ROUNDS[game]) as Kind[]) {
    test(`${game}.${kind}.json opens whole, and play goes on`, async ({ page, server }) => {
      await openSave(page, server, game, kind);
      await expectFigures(page, ROUNDS[game][kind]!);
      await playOn(page, game);
      await expect(page.getByTestId("notice")).toHaveCount(0);
      await open(page, server.url);
      await expect(card(page, game)).toContainText(CARDS[game]);
    });
  }
}

const WALLETS = [
  { kind: "guest", diamonds: 25, codes: null },
  { kind: "player", diamonds: 15, codes: ["007-A"] },
  { kind: "pending", diamonds: 5, codes: ["007-B"] },
] as const;

for (const { kind, diamonds, codes } of WALLETS) {
  test(`trail.${kind}.json keeps its diamonds, power-ups and wallet`, async ({ page, server }) => {
    await openSave(page, server, "trail", kind);
    await expectNamed(page, "bomb", "Bomb: 2 left");
    await press(page, "quit", "rewards");
    await expectNamed(page, "balance", `${diamonds} diamonds`);
    if (!codes) return expect(page.getByTestId("open-wallet")).toHaveCount(0);
    await press(page, "open-wallet");
    await expect(page.locator(".code")).toHaveText([...codes]);
    await expect(page.getByText("Waiting for your code")).toHaveCount(kind === "pending" ? 1 : 0);
  });
}

test("coin-shooter.player.json keeps its balance", async ({ page, server }) => {
  await openSave(page, server, "coin-shooter", "player");
  await press(page, "quit");
  await expect(page.getByText("153 coins", { exact: true })).toBeVisible();
});

test("device.json keeps the sound off, and knows who was signed in", async ({ page, server }) => {
  await plant(page, { key: "bubble-arcade:device", text: fixture("device.json") });
  await page.route("**/token", (route) => route.abort());
  await openSave(page, server, "coin-shooter", "player");
  await press(page, "go-on");
  await expectFigures(page, ROUNDS["coin-shooter"].player!);
  await expectNamed(page, "mute", "Turn sound on");
});
