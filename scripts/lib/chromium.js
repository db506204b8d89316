import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/**
 * Playwright's launch options for the Chromium named by `CHROMIUM`, or else the one on `PATH`.
 * @param {string[]} [preferred] Programs to look for first.
 */
export function chromiumLaunch(preferred = []) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = [...preferred, ...NAMES]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  const executablePath = process.env.CHROMIUM ?? onPath;
  if (!executablePath) throw new Error("Chromium was not found. Install it, or set CHROMIUM to its path.");
  return { executablePath, args: ["--disable-quic", "--disable-gpu"] };
}
