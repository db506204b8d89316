// What the first release stored. tests/fixtures/336cbf6/README.md says how it was played.

import { copyFileSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { test as base } from "../../support/fixtures";
import type { Game } from "../../support/games";
import { startPostgres } from "../../support/postgres";
import type { Server } from "../../support/server";
import { signIn } from "../collect/site";

const FOLDER = "tests/fixtures/336cbf6";
export const fixture = (name: string) => readFileSync(`${FOLDER}/${name}`, "utf8");

/** Whose each kind of save is. */
export const PLAYERS = { guest: null, player: "ana", pending: "bo" };
export type Kind = keyof typeof PLAYERS;

export function saveOf(game: Game, kind: Kind) {
  const owner = PLAYERS[kind] ? `player:${PLAYERS[kind]}` : "guest";
  return { key: `bubble-arcade:${game}:${owner}`, text: fixture(`${game}.${kind}.json`) };
}

/** Has the top page find this value, unless the game has stored one of its own. */
export function plant(page: Page, value: { key: string; text: string }) {
  return page.addInitScript(({ key, text }) => void (window === top && (localStorage[key] ??= text)), value);
}

export const stored = (page: Page, key: string): Promise<string> =>
  page.evaluate((key) => localStorage[key], key);

/** Opens the game as the owner of a released save, or of `text` in its place. */
export async function openSave(page: Page, server: Server, game: Game, kind: Kind, text?: string) {
  const save = saveOf(game, kind);
  await plant(page, { ...save, text: text ?? save.text });
  await signIn(page, server, PLAYERS[kind]);
  await page.goto(`${server.url}/${game}/`);
  await page.locator("[data-ready]").waitFor();
}

/** With the API out of reach, all that is shown comes from the save. */
export const cutOffApi = (page: Page) => page.route("**/games/**", (route) => route.abort());

interface Fixtures {
  engine: "SQLite" | "PostgreSQL";
  /** The address of a copy of the released database. */
  database: string;
  /** The server under test, on that database and with the released settings. */
  server: Server;
}

export const test = base.extend<Fixtures>({
  engine: ["SQLite", { option: true }],
  database: async ({ engine }, use, testInfo) => {
    if (engine === "SQLite") {
      const file = testInfo.outputPath("arcade.sqlite");
      copyFileSync(`${FOLDER}/sqlite.db`, file);
      return use(`sqlite://${file}`);
    }
    const postgres = startPostgres();
    try {
      await use(postgres.create("arcade", fixture("postgres.sql")));
    } finally {
      postgres.stop();
    }
  },
  server: async ({ database, serve }, use) =>
    use(await serve({ database, config: JSON.parse(fixture("config.json")) })),
});
