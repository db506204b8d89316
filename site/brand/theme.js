// Turns a theme into the style sheets' tokens.

import { BLACK, WHITE, contrast, labelFor, mix, parseColour, readable } from "./colour.js";

/**
 * @typedef {import("./colour.js").Colour} Colour
 * @typedef {{ panel?: string, text?: string, button?: string, backdrop?: string }} Colours
 * @typedef {Colours & { look?: string, seasons?: { look: string, from: string, to: string }[] }} Theme
 */

/** @type {Record<string, Colours>} Each look's own colours. The fair's are in the games' style sheets. */
const LOOKS = {
  fair: {},
  plain: { panel: "#fff", text: "#1f2430", button: "#34506e", backdrop: "#eef0f3" },
  winter: { panel: "#f7fbff", text: "#15294a", button: "#b3233b", backdrop: "#173a6b" },
  spring: { panel: "#fffdf6", text: "#24391f", button: "#c23a72", backdrop: "#cfeefb" },
};
const COLOURS = ["panel", "text", "button"];

/** A file of this site. The pages may show no other site's pictures. @param {unknown} path */
export const isPath = (path) => typeof path === "string" && /^(?!\/\/)[^:\\?#]+$/.test(path);

/**
 * The valid keys of a theme, which may be only a look's name. `onFault` is called for each of the others.
 * @param {unknown} given
 * @param {(fault: string) => void} onFault
 * @returns {Theme}
 */
export function checkTheme(given, onFault) {
  const isLook = (/** @type {unknown} */ look) => Object.keys(LOOKS).includes(/** @type {string} */ (look));
  const isDay = (/** @type {unknown} */ day) => /^(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(String(day));
  /** @type {(key: string, value: unknown) => string | false} */
  const wanted = (key, value) => {
    if (key === "look") return !isLook(value) && `one of ${Object.keys(LOOKS)}`;
    if (COLOURS.includes(key)) return !parseColour(value) && "#rgb or #rrggbb";
    if (key === "backdrop")
      return !parseColour(value) && !isPath(value) && "a colour, or the path of a file in the site";
    if (key !== "seasons") return `one of the keys look, ${COLOURS}, backdrop and seasons`;
    const areSeasons =
      Array.isArray(value) && value.every((one) => isLook(one?.look) && isDay(one.from) && isDay(one.to));
    return !areSeasons && "a list of {look, from, to}, with dates such as 12-01";
  };
  const entries = Object.entries(typeof given === "object" ? (given ?? {}) : { look: given ?? null });
  const isValid = (/** @type {[string, unknown]} */ [key, value]) => {
    const fault = value !== null && wanted(key, value);
    if (fault) onFault(`theme.${key}: must be ${fault}, not ${JSON.stringify(value)}`);
    return value !== null && !fault;
  };
  return Object.fromEntries(entries.filter(isValid));
}

/**
 * The look on a day, with the colours that go with it. A season takes the backdrop, and leaves a brand's other colours.
 * @param {Theme} theme
 * @param {Date} now
 * @returns {Colours & { look: string }}
 */
export function themeOn({ look, seasons = [], ...own }, now) {
  const today = [now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join("-");
  const season = seasons.find(({ from, to }) =>
    from <= to ? from <= today && today <= to : from <= today || today <= to,
  );
  const name = season?.look ?? look ?? (Object.keys(own).length > 0 ? "plain" : "fair");
  if (season) delete own.backdrop;
  return { look: name, ...LOOKS[name], ...own };
}

/**
 * Every pair of tokens that is used for text on a background meets WCAG AA, whatever was given.
 * @param {Colours} colours
 * @returns {Record<string, Colour>} By their names in the style sheets.
 */
export function panelTokens({ panel = "#fff4dc", text }) {
  const paper = /** @type {Colour} */ (parseColour(panel));
  const label = labelFor(paper);
  const away = label === BLACK ? WHITE : BLACK;
  // A panel of middling lightness has no contrast to spare, so its shade goes the other way.
  const shade = contrast(label, paper) > 7 ? mix(paper, label, 0.07) : mix(paper, away, 0.14);
  const card = mix(paper, away, label === BLACK ? 0.7 : 0.28);
  const onPanel = (/** @type {Colour} */ colour) => readable(colour, [paper, shade, card]);
  const ink = onPanel(parseColour(text) ?? mix(label, paper, 0.15));
  const night = readable(label === BLACK ? ink : card, [WHITE], 13);
  return {
    paper,
    "paper-shade": shade,
    tint: shade,
    card,
    ink,
    "soft-ink": onPanel(mix(ink, paper, 0.25)),
    good: onPanel([23, 140, 70]),
    bad: onPanel([214, 40, 40]),
    night,
    dark: night,
    tile: mix(night, WHITE, 0.08),
    rim: mix(night, WHITE, 0.3),
  };
}
