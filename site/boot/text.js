// Chooses the player's language, and fetches its catalogue with the operator's phrases laid over it.

import {
  FILES,
  byId,
  currentPage,
  loadingScreen,
  neededFile,
  optionalFile,
  sleep,
  twice,
  warn,
} from "./files.js";

/**
 * @typedef {Record<string, string | Record<string, string>>} Entries
 *
 * @typedef {object} Catalogue
 * @property {string} language
 * @property {Entries} entries
 * @property {(amount: number) => string} plural
 * @property {(amount: number) => string} format
 * @property {boolean} [isFallback] The address asked for a language that is not there.
 */

const MAX_PHRASES_BYTES = 256 * 1024;
/** Each language that we do not have costs a round trip, in case the operator has added it. */
const MOST_LANGUAGES_TRIED = 3;
const PHRASES_WAIT_MS = 15000;

/** Most wanted first: the address's, the player's setting, the host page's, the browser's. */
export function wantedLanguages() {
  const query = new URLSearchParams(location.search);
  let [setting, replaced] = [query.get("player-lang"), query.get("replaced-lang")];
  try {
    if (!setting)
      ({ language: setting, replaced_language: replaced } = JSON.parse(localStorage["bubble-arcade:device"]));
  } catch {
    // Nothing is stored, or storage is denied.
  }
  // A language that was chosen under this very `lang` holds over it.
  const asked = query.get("lang") === replaced ? null : query.get("lang");
  return [asked, setting, query.get("host-lang"), ...navigator.languages, "en"];
}

/** Old Android calls Indonesian `in`. @param {unknown} tag */
const languageOf = (tag) =>
  /^[a-z]{2,3}(?=$|[-_])/.exec(String(tag).trim().toLowerCase())?.[0].replace(/^in$/, "id");

/** @param {string | Record<string, string>} entry */
const placeholders = (entry) => JSON.stringify(entry).match(/\{\w+}/g) ?? [];

/**
 * The operator's file for a language, if there is one that can be read.
 * @param {string} language
 * @returns {Promise<Entries | undefined>}
 */
async function operatorsPhrases(language) {
  const path = `text/${language}.json`;
  const bytes = await Promise.race([optionalFile(path), sleep(PHRASES_WAIT_MS)]);
  if (!bytes?.length) return undefined;
  try {
    if (bytes.length > MAX_PHRASES_BYTES) throw new Error(`it is larger than ${MAX_PHRASES_BYTES} bytes`);
    const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
    const text = new TextDecoder(encoding).decode(bytes);
    if (text.includes("\ufffd")) throw new Error("it must be saved as UTF-8");
    const phrases = JSON.parse(text);
    if (!/^\s*\{/.test(text)) throw new Error("it must be a JSON object");
    return phrases;
  } catch (error) {
    return warn(`${path} is not used: ${error}`);
  }
}

/**
 * @param {Entries} entries
 * @param {Entries} phrases
 * @param {string} language
 * @param {boolean} isWhole Faults are named once, when all the keys are known.
 */
function layOver(entries, phrases, language, isWhole) {
  for (const [key, phrase] of Object.entries(phrases)) {
    const own = Object.keys(entries).includes(key) && entries[key];
    // A game's own catalogue has nothing of the other games.
    if (!own && FILES.otherGames.includes(key.split(".")[0])) continue;
    const forms = typeof phrase === "string" ? [phrase] : [phrase?.other, ...Object.values(phrase ?? {})];
    const fault =
      (!own && "there is no such key") ||
      (forms.some((form) => typeof form !== "string") && "it must be text, or plural forms with `other`") ||
      placeholders(phrase)
        .filter((name) => !JSON.stringify(own).includes(name))
        .map((name) => `${name} is not one of its placeholders`)[0];
    if (!fault) entries[key] = phrase;
    else if (isWhole) warn(`text/${language}.json: ${key} is not used: ${fault}`);
  }
}

/** @type {Record<string, Promise<Entries | undefined>>} */
const phrasesAsked = {};

/**
 * The first of `tags` that we or the operator have.
 * @param {unknown[]} tags
 * @param {string} address With `*` for the language.
 * @returns {Promise<Catalogue>}
 */
async function fetchCatalogue(tags, address) {
  /** @type {(language: string) => Promise<Entries>} */
  const ours = (language) =>
    twice(async (cache) => (await neededFile(address.replace("*", language), cache)).json());
  /** @type {string[]} */
  const tried = [];
  for (const tag of tags) {
    const language = languageOf(tag);
    if (!language || tried.includes(language)) continue;
    const isOurs = language in FILES.languages;
    if (!isOurs && tried.push(language) > MOST_LANGUAGES_TRIED) continue;
    const asked = (phrasesAsked[language] ??= operatorsPhrases(language));
    // With no network, a language that was kept is better than none.
    const entries = (isOurs || (await asked)) && (await ours(isOurs ? language : "en").catch(warn));
    if (!entries) continue;
    if (!isOurs) entries["language.name"] = nameOfLanguage(language);
    layOver(entries, (await asked) ?? {}, language, address === FILES.wholeText);
    // A region changes how numbers are written, and a browser refuses a tag that is badly formed.
    const locale = /^[a-z]+-([a-z]{2}|\d{3})$/i.test(String(tag)) ? [String(tag), language] : [language];
    const rules = new Intl.PluralRules(locale);
    return {
      language,
      entries,
      plural: (amount) => rules.select(amount),
      format: new Intl.NumberFormat(locale).format,
      isFallback: Boolean(tags[0]) && languageOf(tags[0]) !== language,
    };
  }
  throw new Error(`There is no text in ${tags}`);
}

/** @type {Catalogue} */
export let catalogue;
/** @type {Promise<unknown>} */
let latestChoice = Promise.resolve();
/** The languages that the settings screen offers, by code. */
const languageNames = { ...FILES.languages };

/** @param {unknown[]} tags */
export async function useLanguage(tags, address = FILES.text) {
  // Of two choices in quick succession, the later one must stand.
  const earlier = latestChoice.catch(() => {});
  [catalogue] = await (latestChoice = Promise.all([fetchCatalogue(tags, address), earlier]));
  const { language, entries } = catalogue;
  document.documentElement.lang = language;
  showTitle();
  languageNames[language] = String(entries["language.name"]);
  loadingScreen.querySelector("[aria-label]")?.setAttribute("aria-label", String(entries["boot.loading"]));
  for (const element of loadingScreen.querySelectorAll("[data-text]")) {
    element.textContent = String(entries[`boot.${element.getAttribute("data-text")}`]);
  }
}

/** The page's name and the operator's, as `use_title` has them. */
export function showTitle() {
  const [page, brand] = [currentPage(), document.documentElement.dataset.name];
  const names = [!(brand && page === "arcade") && catalogue.entries[`${page}.name`], brand];
  document.title = names.filter(Boolean).join(" · ");
}

/** A page starts with only the texts of its own first download. */
export async function addOtherTexts() {
  if (FILES.text === FILES.wholeText) return;
  await latestChoice.catch(() => {});
  const { language, entries } = catalogue;
  Object.assign(entries, (await fetchCatalogue([language], FILES.wholeText)).entries);
  FILES.text = FILES.wholeText;
}

/** Ours, the one in use, and those that the settings list. */
export function offeredLanguages() {
  try {
    for (const code of JSON.parse(byId("config").textContent).languages) {
      languageNames[code] ??= nameOfLanguage(code);
    }
  } catch {
    // The program names any fault in the settings.
  }
  return Object.entries(languageNames);
}

/** @param {string} code */
function nameOfLanguage(code) {
  try {
    return new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  } catch {
    return code;
  }
}
