// The script that brands a page, with its style sheets filled in.

import { readFileSync } from "node:fs";
import { filesIn } from "./files.js";

const MODULES = ["colour", "theme", "start"];

/**
 * One module, which exports only `applyBrand`.
 * @param {(source: string, kind: "js" | "css") => string} shrink
 */
export function brandScript(shrink) {
  const join = (/** @type {string[]} */ paths) => paths.map((path) => readFileSync(path, "utf8")).join("\n");
  // The player's high contrast outranks all of a theme.
  const styles = join(filesIn("styles/brand")).replaceAll("html[", "html:not([data-high-contrast])[");
  const script = join(MODULES.map((name) => `site/brand/${name}.js`))
    .replace(/^import [^;]*;|^export (?!function applyBrand)/gm, "")
    .replace('"%styles%"', () => JSON.stringify(shrink(styles, "css")));
  return shrink(script, "js");
}
