import { GAMES } from "../scripts/site/games.js";

/**
 * Every game's sheet stays in the page once it has been played, so it may reach only what is
 * inside that game's `<main>`, and name only its own animations.
 * @param {string} game
 */
function scoped(game) {
  const setting = String.raw`(\[data-[a-z-]+\] )?`;
  const root = String.raw`\.${game}(?![\w-])`;
  const outside = [new RegExp(`^(?!${setting}${root})`), new RegExp(`^${setting}${root}\\S*\\s*[+~]`)];
  return {
    files: [`../styles/games/${game}/*.css`],
    rules: {
      "selector-disallowed-list": [
        outside,
        {
          splitList: true,
          ignore: ["keyframe-selectors"],
          message: (/** @type {string} */ selector) => `"${selector}" reaches outside .${game}`,
        },
      ],
      "keyframes-name-pattern": `^${game}-`,
    },
  };
}

export default {
  extends: "stylelint-config-recommended",
  rules: {
    "no-descending-specificity": null,
    // What the oldest browsers that we support do not have.
    "property-disallowed-list": [["inset", "aspect-ratio", "translate", "scale", "rotate", "container-type"]],
    "selector-pseudo-class-disallowed-list": [["is", "where", "has"]],
    "unit-disallowed-list": [["dvh", "svh", "lvh", "cqw", "cqh"]],
  },
  overrides: GAMES.map(scoped),
};
