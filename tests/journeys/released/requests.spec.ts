import { expect } from "../../support/fixtures";
import { expectFigures } from "../../support/games";
import { expectNamed, press } from "../trail/trail";
import { ROUNDS } from "./figures";
import { SHOOTERS, expectPaidOnce, outboxIn } from "./paid";
import { PLAYERS, openSave, saveOf, test } from "./release";

for (const engine of ["SQLite", "PostgreSQL"] as const) {
  test.describe(`on the released ${engine} database`, () => {
    test.use({ engine });

    test("every balance, level and code is there", async ({ server }) => {
      expect(await server.stats(PLAYERS.player)).toMatchObject({ balance: 153, level: 2 });
      expect(await server.stats(PLAYERS.player, "trail")).toMatchObject({
        diamonds: 15,
        stars: 9,
        wallet: [{ code: "007-A", title: "10% off" }],
      });
      // With the first of each game's pending requests, whose replies were lost.
      expect(await server.stats(PLAYERS.pending)).toMatchObject({ balance: 199, level: 2 });
      expect(await server.stats(PLAYERS.pending, "trail")).toMatchObject({
        diamonds: 5,
        stars: 9,
        wallet: [{ code: "007-B" }],
      });
      expect(server.run("vouchers", "stock", "--database", server.database)).toMatch(/ten-off +3 +2 +0 +0/);
    });

    for (const game of SHOOTERS) {
      test(`${game}'s pending requests are paid once, though sent twice`, async ({ page, server }) => {
        const save = saveOf(game, "pending");
        const answers: [string, number][] = [];
        page.on("response", (reply) => {
          const key = reply.request().headers()["idempotency-key"];
          if (key) answers.push([key.replaceAll('"', ""), reply.status()]);
        });
        await openSave(page, server, game, "pending");
        await expectPaidOnce(page, server, game);

        // As from a backup of the phone.
        await page.goto(`${server.url}/healthz`);
        await page.evaluate(({ key, text }) => localStorage.setItem(key, text), save);
        await page.goto(`${server.url}/${game}/`);
        await expectPaidOnce(page, server, game);
        const accepted = outboxIn(save.text).map(({ key }) => [key, 200]);
        expect(answers).toEqual([...accepted, ...accepted]);

        const { level, points, shots } = ROUNDS[game].pending!;
        await expectFigures(page, { level, points, shots });
        await press(page, "quit");
        if (game === "trail") {
          await press(page, "rewards", "open-wallet");
          await expect(page.locator(".code")).toHaveText(["007-C", "007-B"]);
          await expectNamed(page, "balance", "5 diamonds");
        } else {
          await expect(page.getByText("217 coins", { exact: true })).toBeVisible();
        }
      });
    }
  });
}
