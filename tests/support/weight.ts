import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { SITE } from "./static-host";

/** The size of one of the site's files as a server sends it, with brotli. */
export const wireBytes = (path: string) =>
  statSync(join(SITE, `${path.replace(/\/$/, "/index.html")}.br`)).size;

/** Every picture that the games and the menu draw. */
export function spriteBytes() {
  const paths = readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith(".svg"),
  );
  const sum = (size: (path: string) => number) => paths.reduce((total, path) => total + size(path), 0);
  return { raw: sum((path) => statSync(join(SITE, path)).size), compressed: sum(wireBytes) };
}
