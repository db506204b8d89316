import { execFile } from "node:child_process";
import { promisify } from "node:util";

/**
 * Gives a program's output, and fails if it does.
 * @param {string} program
 * @param {string[]} words
 */
export async function run(program, words) {
  try {
    return (await promisify(execFile)(program, words, { maxBuffer: 1 << 28 })).stdout;
  } catch (cause) {
    if (/** @type {NodeJS.ErrnoException} */ (cause).code !== "ENOENT") throw cause;
    throw new Error(`${program} is missing. docs/development.md says how to get it.`, { cause });
  }
}
