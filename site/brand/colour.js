// Colours as [red, green, blue], and their contrast as WCAG measures it.

/** @typedef {number[]} Colour */

export const [BLACK, WHITE] = [
  [0, 0, 0],
  [255, 255, 255],
];

/**
 * From `#rgb` or `#rrggbb`.
 * @param {unknown} text
 * @returns {Colour | undefined}
 */
export function parseColour(text) {
  const digits = /^#([\da-f]{3}|[\da-f]{6})$/i.exec(typeof text === "string" ? text : "")?.[1];
  const pairs = digits?.length === 3 ? digits.replace(/./g, "$&$&") : digits;
  return pairs?.match(/../g)?.map((pair) => parseInt(pair, 16));
}

/** @param {Colour} colour */
function luminance(colour) {
  const [red, green, blue] = colour.map((channel) =>
    channel <= 10 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

/** @type {(one: Colour, other: Colour) => number} */
export const contrast = (one, other) =>
  Math.max(luminance(one) / luminance(other), luminance(other) / luminance(one));

/** @type {(from: Colour, to: Colour, share: number) => Colour} */
export const mix = (from, to, share) =>
  from.map((channel, index) => Math.round(channel + (to[index] - channel) * share));

/** Black or white, whichever stands out more. One of them always reaches 4.5 to 1. @param {Colour} background */
export const labelFor = (background) =>
  contrast(BLACK, background) > contrast(WHITE, background) ? BLACK : WHITE;

/**
 * The nearest to `colour`, on the way to black or white, that reaches `ratio` on all of `backgrounds`.
 * @param {Colour} colour
 * @param {Colour[]} backgrounds
 */
export function readable(colour, backgrounds, ratio = 4.6) {
  const steps = Array.from({ length: 20 }, (_, step) => mix(colour, labelFor(backgrounds[0]), step / 20));
  return (
    steps.find((step) => backgrounds.every((one) => contrast(step, one) >= ratio)) ?? labelFor(backgrounds[0])
  );
}
