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

/** Shared code of fewer bytes than this is not worth a file of its own. */
const SMALL_BYTES = 5000;
const SHARED = "shared";

/**
 * @param {import("./parts.js").Module[]} modules
 * @returns {{ inBase: string[], groups: Group[] }}
 */
export function groupModules(modules) {
  /** @type {Map<string, Group>} */
  const groups = new Map();
  /** @type {(key: string, group: Group) => void} */
  function add(key, { name, parts, paths, bytes }) {
    const group = groups.get(key) ?? { name, parts: [], paths: [], bytes: 0 };
    groups.set(key, {
      name,
      parts: [...new Set([...group.parts, ...parts])],
      paths: [...group.paths, ...paths],
      bytes: group.bytes + bytes,
    });
  }

  for (const { path, parts, bytes } of modules) {
    // A game's dialogs are wanted only once the game is here.
    const owners = parts.filter((part) => !parts.some((other) => other !== part && other === gameOf(part)));
    add(owners.join(), { name: owners.length > 1 ? SHARED : owners[0], parts, paths: [path], bytes });
  }

  /** @type {string[]} */
  const inBase = [];
  for (const [key, group] of [...groups]) {
    // What every game needs is smaller in the base, where it compresses with the rest.
    const isForEveryGame = GAMES.every((game) => group.parts.includes(game));
    if (group.name !== SHARED || (group.bytes >= SMALL_BYTES && !isForEveryGame)) continue;
    groups.delete(key);
    const isOnFirstScreen = group.parts.some((part) => part === MENU || GAMES.includes(part));
    if (isOnFirstScreen) inBase.push(...group.paths);
    else add(SHARED, group);
  }
  return { inBase, groups: [...groups.values()] };
}
