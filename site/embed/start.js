// The host page's loader, which the build joins into embed.js. Its API is in ../embed.d.ts.

import { ArcadeElement } from "./element.js";
import { embed, games } from "./game.js";
import { ownTags, warn } from "./options.js";
import { signOut } from "./saves.js";

/** A page's own script may add a game soon after this one has run. */
const GAME_WAIT_MS = 2000;

window.BubbleArcade = { embed: (parent, options) => embed(parent, options), signOut, games };
if (!customElements.get("bubble-arcade")) customElements.define("bubble-arcade", ArcadeElement);

for (const { script, options } of ownTags) {
  const parent = script.parentElement;
  if (!options.game) continue;
  if (parent && parent !== document.head) embed(parent, options, script.nextSibling);
  else if (document.body) embed(document.body, options, null);
  else addEventListener("DOMContentLoaded", () => embed(document.body, options, null));
}
setTimeout(() => games.length || warn("no game: set data-game or ?game="), GAME_WAIT_MS);
