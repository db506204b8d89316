// Splits the arcade's wasm into a base and a part for each game, so that a page fetches only what it shows.
//
// A function in the table whose name has a game's module in it is called only while that game is open:
// the arcade waits for the game's part first. Those functions, and all that only they call, are that part.
// It shares the base's memory and table, and fills its own places in the table when it is instantiated.

import { execFileSync } from "node:child_process";
import loadWabt from "wabt";
import { GAMES } from "./pages.js";

/** Also the name that a part imports from. */
const BASE = "base";
const wabt = await loadWabt();

/**
 * Who owns each place in the table. This needs the functions' names, and that none has been merged with another.
 * @param {string} path A wasm file that has not been through wasm-opt.
 * @returns {Map<number, string>}
 */
export function tableOwners(path) {
  const listing = execFileSync("node_modules/.bin/wasm-objdump", ["-x", "-j", "Elem", path], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  const owners = new Map();
  for (const [, place, name] of listing.matchAll(/^ +- elem\[(\d+)] = (.*)$/gm)) {
    const game = GAMES.find((game) => name.includes(`::games::${game.replace("-", "_")}::`));
    // The menu uses each game's `glance`.
    if (game && !name.includes("::glance::")) owners.set(Number(place), game);
  }
  return owners;
}

/**
 * @param {Buffer} wasm
 * @param {Map<number, string>} owners From `tableOwners`.
 * @returns {{ wasm: Buffer, parts: Record<string, Buffer> }}
 */
export function split(wasm, owners) {
  const text = wabt.readWasm(wasm, {}).toText({});
  // Functions are named by their old numbers, so that they keep their meaning in a smaller module.
  const named = text
    .replace(/\(func \(;(\d+);\)/g, "(func $$$1")
    .replace(/(^ +call|\(export "[^"]*" \(func|\(start) (\d+)/gm, "$1 $$$2");
  const fields = named
    .trimEnd()
    .slice(0, -1)
    .split(/\n {2}(?=\()/)
    .slice(1);
  /** @param {string} kind */
  const all = (kind) => fields.filter((field) => field.startsWith(`(${kind} `));
  /** @type {(field: string) => string[]} */
  const functionsIn = (field) => field.match(/(?<=(?:call|func|start) )\$\d+/g) ?? [];

  const functions = new Map(
    [...all("import"), ...all("func")].map((field) => [functionsIn(field)[0], field]),
  );
  const table = all("elem").flatMap((segment) => {
    const [, first, entries] = /** @type {string[]} */ (segment.match(/i32\.const (\d+)\) func ([\d ]+)/));
    return entries.split(" ").map((number, index) => ({ place: Number(first) + index, name: `$${number}` }));
  });

  /** @type {Map<string, string>} */
  const homes = new Map();
  /** What two owners reach belongs to the base. @type {(name: string, owner: string) => void} */
  function claim(name, owner) {
    const [before, field] = [homes.get(name), functions.get(name) ?? ""];
    if (before === owner || before === BASE) return;
    const home = before || field.startsWith("(import") ? BASE : owner;
    homes.set(name, home);
    for (const callee of functionsIn(field)) claim(callee, home);
  }
  for (const name of [...all("export"), ...all("start")].flatMap(functionsIn)) claim(name, BASE);
  for (const { place, name } of table) claim(name, owners.get(place) ?? BASE);

  /** @param {string} home */
  const codeOf = (home) => all("func").filter((field) => homes.get(functionsIn(field)[0]) === home);
  /** One segment for each run of neighbours. @param {string} home */
  const placesOf = (home) => {
    const own = table.filter(({ name }) => homes.get(name) === home);
    const runs = own.map(({ place, name }, index) =>
      own[index - 1]?.place === place - 1 ? name : `)(elem (i32.const ${place}) func ${name}`,
    );
    return own.length > 0 ? `${runs.join(" ").slice(1)})` : "";
  };
  const globals = all("global").map(
    (field) => /** @type {string[]} */ (field.match(/\(mut \w+\)|[if]\d\d/))[0],
  );

  /** @type {string[]} The functions that the base lends, each exported under its place in this list. */
  const lent = [];
  /** @param {string} game */
  function part(game) {
    const borrowed = new Set(
      codeOf(game)
        .flatMap(functionsIn)
        .filter((name) => homes.get(name) === BASE),
    );
    const imports = [...functions]
      .filter(([name]) => borrowed.has(name))
      .map(([name, field]) => {
        if (!lent.includes(name)) lent.push(name);
        return `(import "${BASE}" "${lent.indexOf(name)}" (func ${name} ${field.match(/\(type \d+\)/)}))`;
      });
    return assemble([
      ...all("type"),
      `(import "${BASE}" "memory" (memory 0)) (import "${BASE}" "table" (table 0 funcref))`,
      ...globals.map((type, index) => `(import "${BASE}" "global${index}" (global ${type}))`),
      ...imports,
      ...codeOf(game),
      placesOf(game),
    ]);
  }
  const parts = Object.fromEntries(GAMES.map((game) => [game, part(game)]));
  const base = [
    ...fields.filter((field) => !/^\((func|elem) /.test(field)),
    ...codeOf(BASE),
    placesOf(BASE),
    '(export "memory" (memory 0)) (export "table" (table 0))',
    ...globals.map((_, index) => `(export "global${index}" (global ${index}))`),
    ...lent.map((name, index) => `(export "${index}" (func ${name}))`),
  ];
  return { wasm: assemble(base), parts };
}

/** @param {string[]} fields */
function assemble(fields) {
  const module = wabt.parseWat("module.wat", `(module ${fields.join("\n")})`);
  module.validate();
  return Buffer.from(module.toBinary({}).buffer);
}
