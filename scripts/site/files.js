import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/**
 * Every file below `folder`, in a fixed order.
 * @param {string} folder
 */
export function filesIn(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

/**
 * A short name that changes when any of the contents does.
 * @param {(string | Buffer)[]} contents
 */
export function contentHash(contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 12);
}

/**
 * One plain script. The modules are joined by hand, so that `trunk serve` needs no npm package.
 * @param {string} folder
 * @param {string[]} names Each after those that it imports.
 */
export function joinModules(folder, names) {
  const modules = names.map((name) => readFileSync(`${folder}/${name}.js`, "utf8")).join("\n");
  return `(() => {${modules.replace(/^import [^;]*;|^export /gm, "")}})();`;
}
