// What only a release build does: minifying and compressing.

import { readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { transformSync } from "esbuild";
import { minify_sync as terse } from "terser";

/** Safari 14.0 has a fault in destructuring, and Chrome 90 one in `f?.(...a, b)`: forms that we do not use. */
const OLDEST = {
  target: ["chrome90", "firefox78", "safari14"],
  supported: { destructuring: true, "optional-chain": true },
};

/**
 * Also rewrites syntax that the oldest browsers lack, and fails where it cannot.
 * @param {string} source
 * @param {"js" | "css"} loader
 */
export function minify(source, loader) {
  const code = transformSync(source, { loader, minify: true, ...OLDEST }).code.trim();
  // Terser cannot rewrite syntax, but takes a few percent more off a script.
  return loader === "js" ? String(terse(code, { compress: { passes: 2 } }).code) : code;
}

/**
 * Writes `.br` and `.gz` beside each file, for servers that can send them.
 * @param {string[]} paths
 */
export function precompress(paths) {
  for (const path of paths) {
    const content = readFileSync(path);
    writeFileSync(`${path}.br`, brotliCompressSync(content));
    writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
  }
}
