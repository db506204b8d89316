// The host page's loader and its types, with the games' names filled in.

import { readFileSync } from "node:fs";
import { GAMES } from "./games.js";

const NAMES = GAMES.map((game) => JSON.stringify(game));

/** @type {(path: string, mark: string, names: string) => string} */
function fill(path, mark, names) {
  const source = readFileSync(path, "utf8");
  if (!source.includes(mark)) throw new Error(`${path} has no place for the games' names`);
  return source.replace(mark, names);
}

export const embedScript = () => fill("site/embed.js", '"%games%"', NAMES.join(", "));
export const embedTypes = () => fill("site/embed.d.ts", "game: string;", `game: ${NAMES.join(" | ")};`);
