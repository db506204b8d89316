// What random play and the fuzzer both need, to reach the screens around the games.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { CAUSES, CHARITY, siteWithLogo } from "../../journeys/brand/brands";
import { ONE_SHOT } from "../../journeys/coin-shooter/shooter";
import { questFile } from "../../journeys/quests/quests";
import { OFFER } from "../../journeys/trail/stocked";
import { expect } from "../../support/fixtures";
import { GAMES } from "../../support/games";
import type { Server } from "../../support/server";

/** A site that signs players in, and has all that settings alone can turn on. */
export const SETTINGS = {
  token_url: "/token",
  play_records: true,
  requests_per_minute: 100_000,
  daily: { coin_shooter: { coins: 5 }, trail: { diamonds: 3 }, renewals: { coins: 2 } },
  coin_shooter: { tuning: ONE_SHOT, causes: CAUSES },
  trail: { offers: [OFFER] },
};

/** The same for `serve`, with what needs files too: a brand and two events. */
export function brandedSite() {
  const [site, { name, logo, theme }] = [siteWithLogo(), CHARITY];
  mkdirSync(`${site}/events`);
  const events = ["spring", "autumn"].map((id, index) => {
    writeFileSync(`${site}/events/${id}.txt`, questFile(index + 1));
    return { id, file: `${id}.txt`, title: `The ${id} sale` };
  });
  return { site, config: { ...SETTINGS, name, logo, theme, trail: { ...SETTINGS.trail, events } } };
}

/** Leaves the browser on an empty page of the server, with only these saves. */
export async function forgetEverything(page: Page, server: Server, saves: Record<string, string> = {}) {
  await page.goto(`${server.url}/healthz`);
  await page.evaluate((saves) => {
    localStorage.clear();
    sessionStorage.clear();
    for (const [name, text] of Object.entries(saves)) localStorage[`bubble-arcade:${name}`] = text;
  }, saves);
}

export const openConsole = (page: Page, server: Server) =>
  page.goto(`${server.url}/admin/#token=${server.run("token", "--staff", "Front desk")}`);

const fragmentsIn = (path: string) =>
  readFileSync(`crates/rules/tests/${path}`, "utf8").match(/arcade-\S+/g)!;
/** What follows `#` in links that releases have made. */
export const LINKS = {
  rounds: fragmentsIn("share/fixtures/links-v1.txt"),
  quests: fragmentsIn("trail/fixtures/quest-links-1.txt"),
  ownAccounts: fragmentsIn("renewals/fixtures/labelled-link-v1.txt"),
};

export const gameOf = (fragment: string) => GAMES.find((game) => fragment.startsWith(`arcade-${game}-`))!;

/** `text` with the check that a link ends in, as docs/daily.md defines it. */
export function seal(text: string) {
  const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  let hash = Buffer.from(text).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
  let check = "";
  for (; hash >= 31; hash = Math.floor(hash / 31)) check += DIGITS[31 + (hash % 31)];
  return `${text}-${check}${DIGITS[hash]}`;
}

/** Makes a group of the owner and one friend, and gives the invitation to it. */
export async function makeGroup(server: Server, owner: string) {
  async function post(player: string, route: string, body: object) {
    const headers = { Authorization: `Bearer ${server.token(player)}` };
    const reply = await fetch(`${server.url}/games/${route}`, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    expect(reply.status).toBe(200);
    return reply.json();
  }
  const code = (await post(owner, "groups", { name: "Class 4" })).groups[0].invitation;
  await post(`${owner}-friend`, "invitations/accept", { code });
  return seal(`arcade-trail-g1-${code}`);
}
