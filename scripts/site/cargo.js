// Compiles wasm programs.

import { run } from "./run.js";

const FLAGS = ["--locked", "--target=wasm32-unknown-unknown", "--message-format=json"];

/**
 * Gives the file of each program that Cargo's flags select, by its name.
 * @param {string[]} selection
 * @returns {Promise<Map<string, string>>}
 */
export async function compile(selection, profile = "web") {
  /** @type {{ executable?: string | null, target: { name: string } }[]} */
  const artifacts = (await run("cargo", ["build", ...selection, `--profile=${profile}`, ...FLAGS]))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return new Map(
    artifacts.flatMap(({ executable, target }) => (executable ? [[target.name, executable]] : [])),
  );
}
