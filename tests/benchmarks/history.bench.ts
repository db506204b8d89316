// What a long history costs a phone's storage and its data.

import { readFileSync } from "node:fs";
import { saveOf } from "../journeys/trail/trail";
import { expect, open, test } from "../support/fixtures";

const PENDING = 2000;

test("draining a full outbox", async ({ page, serve }) => {
  const server = await serve({
    config: { token_url: "/token", requests_per_minute: 100_000 },
    flags: ["--log=off"],
  });
  const solutions = readFileSync("crates/lab/trail-solutions.txt", "utf8").match(/\b1:\S+/g) ?? [];
  const wins = solutions.map((commands, index) => ({ level: index + 1, revision: 1, commands }));
  // Each level is given up after its first throw, and then won.
  const rounds = wins.flatMap((win) => [
    { ...win, commands: `${/^1:[A-Z]*[a-z]{2}/.exec(win.commands)}Q` },
    win,
  ]);
  const outbox = rounds.map((round, index) => ({
    key: `0123456789abcdef-${index}`,
    body: JSON.stringify({ deed: { round }, day: null, player: "p" }),
  }));
  expect(outbox).toHaveLength(PENDING);
  const save = JSON.stringify({
    ...JSON.parse(saveOf({ won: 1000 })),
    revision: 1,
    purse: { outbox, queued: PENDING },
  });
  await page.route("**/token", (route) => route.fulfill({ json: { token: server.token("p") } }));
  await page.addInitScript((save) => {
    localStorage["bubble-arcade:trail:player:p"] ??= save;
    const { setItem } = Storage.prototype;
    Reflect.set(window, "written", 0);
    Storage.prototype.setItem = function (key, value) {
      Reflect.set(window, "written", Reflect.get(window, "written") + value.length);
      setItem.call(this, key, value);
    };
  }, save);
  await open(page, `${server.url}/trail/`);
  await page.getByTestId("pending").waitFor({ state: "detached", timeout: 600_000 });
  expect((await server.stats("p", "trail")).stars).toBe(3000);
  const written = await page.evaluate<number>("written");

  let synced = 0;
  await page.waitForLoadState("networkidle");
  page.on("requestfinished", async (request) => {
    if (!request.url().includes("/games/")) return;
    const sizes = Object.values(await request.sizes());
    synced += sizes.reduce((total, bytes) => total + bytes, 0);
  });
  await Promise.all([page.waitForResponse(/trail\/stats/), page.reload({ waitUntil: "networkidle" })]);
  console.log(`\n### A long history, on the device\n
Draining ${PENDING} rounds from a save of ${Math.round(save.length / 1000)} KB wrote ${(written / 1e6).toFixed(1)} MB.
The next visit's traffic with the API was ${synced} bytes.\n`);
});
