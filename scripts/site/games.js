// The games, and the parts that belong to them.

import { readFileSync, readdirSync } from "node:fs";

/** A Rust name as it is written in addresses, folders of art and texts' keys. @param {string} name */
export const kebabCase = (name) => name.replaceAll("_", "-");

/** One for each folder of src/games. */
export const GAMES = readdirSync("src/games", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => kebabCase(entry.name))
  .sort();

const list = readFileSync("src/app/games.rs", "utf8").split("games! {")[1];
/** The same, as the program lists them. */
export const MENU_ORDER = [...list.matchAll(/^\s*(\w+):/gm)].map(([, name]) => kebabCase(name));

/** The page and the part of Bubble Trail's editor. */
export const EDITOR = { name: "trail-editor", route: "trail/editor/" };

/** The part that the front page shows. */
export const MENU = "menu";

/**
 * The game that a part is named after, as `trail` and `trail-deferred` are.
 * @param {string} part
 */
export const gameOf = (part) => GAMES.findLast((game) => `${part}-`.startsWith(`${game}-`));
