// Lints the shape of src/: layers import only downwards, no files import each other in a loop, and
// a game's stylist sheets stay its own.

import { readFileSync, readdirSync } from "node:fs";
import { kebabCase } from "../site/games.js";

/** Each may import only from itself and from those before it. */
const LAYERS = ["platform", "render", "shell", "components", "games", "features", "app"];

/** Each file's source without its tests, by its module's path. */
const modules = new Map(
  readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".rs") && !/\btests\b/.test(file))
    .map((file) => [
      file.replace(/(\/mod)?\.rs$/, "").replaceAll("/", "::"),
      readFileSync(`src/${file}`, "utf8").split("#[cfg(test)]\nmod tests {")[0],
    ]),
);

/**
 * The paths that a `use` names, with its braces multiplied out.
 * @param {string} tree
 * @returns {string[]}
 */
function expand(tree) {
  const group = /([\w:]*)\{([^{}]*)\}/.exec(tree);
  if (!group) return tree.split(",").map((path) => path.trim().split(" ")[0]);
  const items = group[2].split(",").filter((item) => item.trim());
  return expand(tree.replace(group[0], items.map((item) => group[1] + item.trim()).join(",")));
}

/** The module that holds `path`, as `from` writes it. @type {(from: string, path: string) => string} */
function resolve(from, path) {
  const parts = from.split("::");
  for (const part of path.split("::")) {
    if (part === "crate") parts.length = 0;
    else if (part === "super") parts.pop();
    else if (modules.has([...parts, part].join("::"))) parts.push(part);
    else break;
  }
  return parts.join("::");
}

/** @type {(name: string, source: string) => string[]} */
function importsOf(name, source) {
  const used = [...source.matchAll(/^\s*(?:pub\S* )?use ([^;]+);/gm)].flatMap((match) => expand(match[1]));
  const written = source.match(/\b(crate|super)(::\w+)+/g) ?? [];
  const paths = [...used, ...written].map((path) => resolve(name, path));
  return [...new Set(paths)].filter((path) => path && path !== name);
}

const imports = new Map([...modules].map(([name, source]) => [name, importsOf(name, source)]));
/** @type {string[]} */
const faults = [];
const visited = new Set();

/** @type {(name: string, path: string[]) => void} */
function findLoops(name, path) {
  if (path.includes(name))
    faults.push(`import loop: ${[...path.slice(path.indexOf(name)), name].join(" → ")}`);
  if (visited.has(name)) return;
  visited.add(name);
  for (const next of imports.get(name) ?? []) findLoops(next, [...path, name]);
}

const layerOf = (/** @type {string} */ name) => LAYERS.indexOf(name.split("::")[0]);
const gameOf = (/** @type {string} */ name) => /^games::(\w+)::/.exec(name)?.[1];

for (const [name, source] of modules) {
  if (layerOf(name) < 0) continue;
  findLoops(name, []);
  const game = gameOf(`${name}::`);
  for (const other of imports.get(name) ?? []) {
    const isOtherGame = gameOf(name) && gameOf(other) && gameOf(other) !== game;
    const isGameInFeature = name.startsWith("features") && other.startsWith("games");
    if (layerOf(other) > layerOf(name) || isOtherGame || isGameInFeature)
      faults.push(`${name} may not import ${other}`);
  }
  // stylist scopes selectors, but not the names of animations.
  for (const [, keyframes] of game ? source.matchAll(/@keyframes (\S+)/g) : []) {
    const prefix = `${kebabCase(String(game))}-`;
    if (!keyframes.startsWith(prefix))
      faults.push(`${name}: @keyframes ${keyframes} must start with ${prefix}`);
  }
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
