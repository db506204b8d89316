// The splitter makes a module for every set of parts that share any code: dozens, most of them tiny.
// Each file costs headers and compresses alone, so this decides which modules go together.

import { GAMES, MENU, gameOf } from "./games.js";

/**
 * @typedef {object} Group
 * @property {string} name
 * @property {string[]} parts Those that need it.
 * @property {string[]} paths Its modules.
 * @property {number} bytes
 */

/** What a first screen shares is not worth a file of its own with fewer bytes than this. */
const SMALL_FIRST_BYTES = 2500;
/** The same for later parts, where nobody is waiting for a few bytes too many. */
const SMALL_LATER_BYTES = 5000;
const SHARED = "shared";

/** @param {string} part */
const isFirstScreen = (part) => part === MENU || GAMES.includes(part);

/**
 * Modules with the same key go in one file.
 * @param {string[]} parts Those that need the module.
 */
function keyOf(parts) {
  // A page's later parts are wanted only once its first screen is here.
  const pageOf = (/** @type {string} */ part) => gameOf(part) ?? (part.startsWith(`${MENU}-`) ? MENU : part);
  const owners = parts.filter((part) => pageOf(part) === part || !parts.includes(pageOf(part)));
  if (owners.length === 1) return owners[0];
  const first = owners.filter(isFirstScreen);
  if (first.length > 0) return `${SHARED} by ${first}`;
  const games = new Set(owners.map(gameOf));
  // Which game's part of a kind it is matters only where no other game needs the module.
  const kinds = games.size > 1 ? owners.map((part) => part.replace(`${gameOf(part)}-`, "")) : owners;
  return `${SHARED} later by ${[...new Set(kinds)].sort()}`;
}

/**
 * @param {import("./parts.js").Module[]} modules
 * @returns {{ inBase: string[], groups: Group[] }}
 */
export function groupModules(modules) {
  /** @type {Map<string, Group>} */
  const groups = new Map();
  /** @type {(key: string, group: Omit<Group, "name">) => void} */
  function add(key, { parts, paths, bytes }) {
    const group = groups.get(key) ?? { parts: [], paths: [], bytes: 0 };
    groups.set(key, {
      name: key.startsWith(SHARED) ? SHARED : key,
      parts: [...new Set([...group.parts, ...parts])],
      paths: [...group.paths, ...paths],
      bytes: group.bytes + bytes,
    });
  }
  for (const { path, parts, bytes } of modules) add(keyOf(parts), { parts, paths: [path], bytes });

  /** @type {string[]} */
  const inBase = [];
  for (const [key, group] of [...groups].filter(([, { name }]) => name === SHARED)) {
    const isFirst = group.parts.some(isFirstScreen);
    // What every game needs is smaller in the base, where it compresses with the rest.
    const isForEveryGame = GAMES.every((game) => group.parts.includes(game));
    if (group.bytes >= (isFirst ? SMALL_FIRST_BYTES : SMALL_LATER_BYTES) && !isForEveryGame) continue;
    groups.delete(key);
    if (isFirst) inBase.push(...group.paths);
    else add(SHARED, group);
  }
  return { inBase, groups: [...groups.values()] };
}
