import { signIn } from "../collect/site";
import { expect, open } from "../../support/fixtures";
import { card } from "../../support/games";
import { SHOOTERS, expectPaidOnce } from "./paid";
import { PLAYERS, plant, saveOf, test } from "./release";

for (const games of [["trail"] as const, SHOOTERS]) {
  test(`the menu sends the pending requests of ${games.join(" and ")}`, async ({ page, server }) => {
    for (const game of games) await plant(page, saveOf(game, "pending"));
    await signIn(page, server, PLAYERS.pending);
    await open(page, server.url);
    for (const game of games) await expectPaidOnce(page, server, game);
    await expect(card(page, "trail")).toContainText("Level 4 · 9 stars");
  });
}
