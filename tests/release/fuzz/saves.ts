// A sample of every save, and the page that reads it.

import { readFileSync, readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import { enter, shoot } from "../../journeys/features/rounds";
import { begin, questFile } from "../../journeys/quests/quests";
import { PLAYERS, fixture } from "../../journeys/released/release";
import { saveOf } from "../../journeys/trail/trail";
import { expect, open } from "../../support/fixtures";
import { GAMES, type Game } from "../../support/games";
import type { Server } from "../../support/server";
import { LINKS, forgetEverything, gameOf } from "../support/visits";
import { pressFirst } from "./tries";

export interface Sample {
  /** Its key, after `bubble-arcade:`. */
  name: string;
  text: string;
  /** Other saves, without which it means nothing. */
  beside?: Record<string, string>;
  /** Who is signed in, if anyone. */
  player?: string | null;
  path: string;
  /** The test ids of what to press there, before it is read. */
  buttons?: string[];
}

const FOLDER = "tests/fixtures";
const FILES = readdirSync(FOLDER).filter((file) => file.endsWith(".json"));
const read = (file: string) => readFileSync(`${FOLDER}/${file}`, "utf8");
const kindOf = (file: string) => file.replace(/-v\d.*/, "");

/** A game's fixtures and what the first release stored, on its own page, and then some of them on the menu. */
export function fixturesOf(game: Game): Sample[] {
  const path = `/${game}/`;
  const sample = (text: string, player?: string | null) => ({
    name: `${game}:${player ? `player:${player}` : "guest"}`,
    text,
    player,
    path,
  });
  const [first, ...later] = FILES.filter((file) => kindOf(file) === game).sort((a, b) => a.length - b.length);
  const kinds = Object.entries(PLAYERS).filter(([kind]) => kind !== "pending" || game !== "renewals");
  const released = kinds.map(([kind, player]) => sample(fixture(`${game}.${kind}.json`), player));
  // The requests in the later fixtures are those of the player `p`.
  const own = [sample(read(first)), ...later.map((file) => sample(read(file), "p"))];
  return [...own, ...released, ...[own[0], released.at(-1)!].map((one) => ({ ...one, path: "/" }))];
}

/** Where each other kind of fixture is read. */
const READERS: Record<string, Omit<Sample, "text">[]> = {
  device: [{ name: "device", path: "/" }, ...GAMES.map((game) => ({ name: "device", path: `/${game}/` }))],
  drafts: [{ name: "drafts:guest", path: "/trail/editor/" }],
  journal: [
    { name: "journal:guest", path: "/", buttons: ["achievements"] },
    { name: "journal:player:p", player: "p", path: "/trail/?daily=2027-01-07" },
  ],
  portfolio: [{ name: "portfolio:guest", path: "/renewals/", buttons: ["own-portfolio"] }],
  quest: [
    {
      name: "quest:guest",
      beside: { "trail:guest": saveOf({ won: 14 }) },
      path: "/trail/?level=14",
      buttons: ["quest"],
    },
  ],
  records: [{ name: "records:guest", path: "/coin-shooter/" }],
  round: [
    {
      name: "round:trail:player:p",
      player: "p",
      path: "/trail/",
      beside: { "trail:player:p": JSON.stringify({ ...JSON.parse(read("trail-v1.json")), revision: 7 }) },
    },
  ],
};

/** It fails on a new kind of fixture, until `READERS` has it. */
export function otherFixtures(): Sample[] {
  const files = FILES.filter((file) => !GAMES.some((game) => game === kindOf(file)));
  const samples = files.flatMap((file, index) => {
    const readers = READERS[kindOf(file)];
    if (!readers) throw new Error(`Nothing here reads ${FOLDER}/${file}.`);
    // The device's fixtures share out its pages.
    const chosen = kindOf(file) === "device" ? [readers[0], readers[1 + (index % GAMES.length)]] : readers;
    return chosen.map((reader) => ({ ...reader, text: read(file) }));
  });
  // Someone else signs in, and is asked about what was earned since the copy.
  const beside = { device: read("device-v1-players.json"), "trail:player:a": read("trail-v1-limits.json") };
  return [
    ...samples,
    { name: "confirmed:trail:player:a", text: saveOf({}), beside, player: "b", path: "/trail/" },
  ];
}

/** The saves that have no fixture, each from one move of a round. */
export async function playedSaves(page: Page, server: Server): Promise<Sample[]> {
  const links = GAMES.map((game) => LINKS.rounds.find((link) => gameOf(link) === game)!);
  const drafts = JSON.stringify({ version: 1, drafts: [{ id: 1, text: questFile(1) }] });
  const rounds = [
    ...links.map((link) => ({
      name: `side0-${gameOf(link)}`,
      path: `/${gameOf(link)}/#${link}`,
      buttons: ["start"],
    })),
    { name: "side0-quest", path: `/trail/#${LINKS.quests[0]}`, buttons: ["start"] },
    { name: "quest", path: "/trail/?level=14", buttons: ["quest"] },
    { name: "draft-round", path: "/trail/editor/", buttons: ["test"] },
  ];
  const samples = [];
  for (const { path, buttons, ...round } of rounds) {
    const name = `${round.name}:guest`;
    await forgetEverything(page, server, { "trail:guest": saveOf({ won: 14 }), "drafts:guest": drafts });
    await open(page, server.url + path);
    await pressFirst(page, buttons);
    if (round.name.endsWith("quest")) await begin(page);
    else if (round.name.startsWith("side")) await enter(page);
    if (!path.includes("renewals")) await shoot(page, path.includes("trail") ? "trail" : "coin-shooter");
    const stored = () =>
      page.evaluate(() =>
        Object.fromEntries(
          Object.keys(localStorage).map((key) => [key.replace("bubble-arcade:", ""), localStorage[key]]),
        ),
      );
    await expect.poll(stored).toHaveProperty([name]);
    const beside = await stored();
    samples.push({ name, text: beside[name], beside, path, buttons });
  }
  return samples;
}
