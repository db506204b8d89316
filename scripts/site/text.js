// The catalogues, cut down to what each page can show.

import { readFileSync, readdirSync } from "node:fs";

/** @typedef {import("../../site/boot/text.js").Entries} Entries */

/** @type {Record<string, Entries>} By language. */
export const CATALOGUES = Object.fromEntries(
  readdirSync("assets/text").map((file) => [
    file.replace(".json", ""),
    JSON.parse(readFileSync(`assets/text/${file}`, "utf8")),
  ]),
);

/** Each language's name for itself. */
export const LANGUAGES = Object.fromEntries(
  Object.entries(CATALOGUES).map(([language, entries]) => [language, entries["language.name"]]),
);

/** The keys that only the parts which load later show. A first download leaves them out. */
export const LATER_KEYS = new RegExp(
  [
    /\b(account|notice|claim|offers|wallet|goal|buy|ending)\./,
    /^(daily|share|challenge|replay|achievement|group)\./,
    /\.description$|^not-found\.|^boot\.file/,
    /^renewals\.(import|debrief|log)\./,
    /^trail\.(colour|bubble|nearest)\.|^trail\.say\./,
    /^trail\.(quest|editor)\./,
    /^trail\.lesson\.(?!match)/,
    /^settings\.(?!title|slow-clock|tap-to-aim)/,
    /^result\.(again|continue|exit|new_best)/,
    /^coin-shooter\.(collect\.(?!pending)|forfeit|prompt|refused|give\.|say\.|colour\.)/,
    /^trail\.(missions\.|next|menu|retry|give_up|use_throws|claimed|fraction|daily|streak|day|tomorrow|owned)/,
    /^trail\.(claim|offers|wallet|not_now|pack_failed)$/,
    /^trail\.(sign_in_again|held|limit|power_ups|power_up\.[\w-]+\.text|over\.(won|cleared))/,
  ]
    .map(({ source }) => source)
    .join("|"),
);

/**
 * The settings screen names every game, so their names stay.
 * @param {string} language
 * @param {string[]} otherGames
 * @param {boolean} isFirst
 */
export function catalogueWithout(language, otherGames, isFirst) {
  const isKept = (/** @type {string} */ key) =>
    !otherGames.includes(key.replace(/\.(?!name$).*/, "")) && !(isFirst && LATER_KEYS.test(key));
  const entries = Object.entries({ ...CATALOGUES.en, ...CATALOGUES[language] });
  return JSON.stringify(Object.fromEntries(entries.filter(([key]) => isKept(key))));
}
