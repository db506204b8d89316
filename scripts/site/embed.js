// The host page's loader and its types, with the games' names filled in.

import { readFileSync } from "node:fs";
import { joinModules } from "./files.js";
import { GAMES } from "./games.js";

const NAMES = GAMES.map((game) => JSON.stringify(game));
const MODULES = ["options", "saves", "game", "element", "start"];

/** @type {(source: string, mark: string, names: string) => string} */
function fill(source, mark, names) {
  if (!source.includes(mark)) throw new Error(`The loader has no ${mark} for the games' names`);
  return source.replace(mark, names);
}

export const embedScript = () => fill(joinModules("site/embed", MODULES), '"%games%"', NAMES.join(", "));
export const embedTypes = () =>
  fill(readFileSync("site/embed.d.ts", "utf8"), "game: string;", `game: ${NAMES.join(" | ")};`);
