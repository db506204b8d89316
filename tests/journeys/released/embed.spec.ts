// Sites keep copies of embed.js, and browsers cache it. The host is on localhost, so it is another site.

import { expect } from "../../support/fixtures";
import { GAMES, type Game, expectFigures, playOn } from "../../support/games";
import type { Server } from "../../support/server";
import { frameOf, heard } from "../collect/host-page";
import { press } from "../trail/trail";
import { ROUNDS } from "./figures";
import { expectPaidOnce } from "./paid";
import { type Kind, PLAYERS, fixture, plant, saveOf, test as base } from "./release";

const RECORDER = `<script>
  heard = [];
  for (const name of ["ready", "round-over", "collected"])
    addEventListener("bubble-arcade:" + name, (event) => heard.push({ name, ...event.detail }));
</script>`;

/** Opens a host page that has a released save, and embeds the game with the released loader. */
type Embed = (game: Game, kind: Kind) => Promise<Server>;

const test = base.extend<{ embed: Embed }>({
  embed: ({ page, host, database, serve }, use) =>
    use(async (game, kind) => {
      let html = "";
      const { port } = await host((_, response) => response.setHeader("Content-Type", "text/html").end(html));
      const origin = `http://localhost:${port}`;
      const { trail } = JSON.parse(fixture("config.json"));
      const server = await serve({ database, config: { trail, allowed_origins: [origin] } });
      const token = PLAYERS[kind] ? server.token(PLAYERS[kind]) : "";
      html = `<!doctype html><body style="margin:0">${RECORDER}
        <script src="${server.url}/embed.js" data-game="${game}" data-token="${token}"></script>`;
      let isReplaced = false;
      await page.route(`${server.url}/embed.js`, (route) => {
        isReplaced = true;
        return route.fulfill({ contentType: "text/javascript", body: fixture("embed.js") });
      });
      await plant(page, saveOf(game, kind));
      await page.goto(origin);
      expect(isReplaced).toBe(true);
      return server;
    }),
});

for (const game of GAMES) {
  test(`the released loader embeds ${game}, keeps its save and hears its events`, async ({ page, embed }) => {
    await embed(game, "player");
    let frame = await frameOf(page);
    await expectFigures(frame, ROUNDS[game].player!);
    await playOn(frame, game);

    const counter = game === "renewals" ? "day" : "shots";
    const count = (await frame.getByTestId(counter).textContent())!;
    const { key, text } = saveOf(game, "player");
    const progressIn = (save: string) => JSON.parse(save).round[game === "renewals" ? "day" : "commands"];
    const kept = expect.poll(async () => progressIn(await page.evaluate((key) => localStorage[key], key)));
    await (game === "renewals" ? kept.toBe(Number(count)) : kept.not.toEqual(progressIn(text)));

    await page.reload();
    frame = await frameOf(page);
    await expectFigures(frame, { [counter]: count });
    const points = Number((await frame.getByTestId("points").textContent())!.replaceAll(",", ""));
    await page.evaluate("BubbleArcade.games[0].pause()");
    await press(frame, "quit");
    await expect
      .poll(() => heard(page))
      .toMatchObject([{ name: "ready" }, { name: "round-over", outcome: "quit", points }]);
  });
}

test("the released loader's pending collects are paid once, and it hears of each", async ({
  page,
  embed,
}) => {
  await expectPaidOnce(page, await embed("coin-shooter", "pending"), "coin-shooter");
  const collected = async () => (await heard(page)).filter(({ name }) => name === "collected");
  await expect.poll(collected).toMatchObject([{ coins: 31 }, { coins: 18, balance: 217 }]);
  // The balance is the current one, which the second collect may already have raised.
  expect([199, 217]).toContain((await collected())[0].balance);
});

test("the released loader's pending deeds are paid once", async ({ page, embed }) => {
  await expectPaidOnce(page, await embed("trail", "pending"), "trail");
});
