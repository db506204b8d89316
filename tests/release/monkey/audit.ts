// What a player has earned, and how to tell that none of it was lost.

import { adviceOn } from "../../journeys/coin-shooter/shooter";
import { expect } from "../../support/fixtures";
import type { Game } from "../../support/games";
import type { Server } from "../../support/server";

export const PLAYER = "monkey";
export const saveKeyOf = (game: Game) => `bubble-arcade:${game}:player:${PLAYER}`;

export type Json = ReturnType<typeof JSON.parse>;

/** What was seen to happen in the browser. */
interface Observed {
  /** Every request that entered an outbox, by its key. */
  queued: Map<string, Json>;
  /** The score of every result that Renewal Rush showed. */
  results: number[];
  /** The last save, and its `WORTH`. */
  save: Json;
  worth: number[];
}

const sum = (parts: number[]) => parts.reduce((total, part) => total + part, 0);
export const outboxOf = (save: Json): Json[] => save.outbox ?? save.purse?.outbox ?? [];

/** Checks what was earned against a second record of it, and returns how much that was. */
export const AUDIT: Record<Game, (observed: Observed, server: Server) => Promise<number>> = {
  async "coin-shooter"({ queued }, server) {
    const coins = sum([...queued.values()].map(({ request }) => request.coins));
    expect((await server.stats(PLAYER)).balance).toBe(coins);
    return coins;
  },
  async trail({ queued, save, worth: [stars] }, server) {
    const { deeds } = JSON.parse(server.run("player", "export", "--database", server.database, PLAYER)).trail;
    expect(deeds.map(({ key }: Json) => key)).toEqual([...queued.keys()]);
    const total = (field: string) => sum(deeds.map(({ answer }: Json) => answer[field] ?? 0));
    const diamonds = total("earned") - total("spent");
    expect(await server.stats(PLAYER, "trail")).toMatchObject({ diamonds, stars });
    expect(save.progress.diamonds).toBe(diamonds);
    return total("earned");
  },
  async renewals({ results, save }) {
    const best = Math.max(0, ...results);
    expect(Math.max(...save.best)).toBe(best);
    return best;
  },
};

/** What a save holds that must never be lost, as numbers that may only grow. */
export const WORTH: Record<Game, (save: Json) => number[]> = {
  "coin-shooter": (save) => [save.unlocked, sum(save.best.map(([, best]: number[]) => best))],
  trail: ({ progress }) => [sum(progress.wins.map(({ stars }: Json) => stars))],
  renewals: (save) => save.best,
};

/** The points in a round of Coin Bag Shooter, as the native rules count them. */
export const purseOf = (save: { round?: object }) => (save?.round ? adviceOn(save.round).purse : 0);

export function reportWrites() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    setItem.call(this, key, value);
    Reflect.get(window, "onWrite")(key, value);
  };
}

export function reportResults() {
  new MutationObserver(() => {
    if (!document.querySelector(".renewals [data-testid=game-over]")) return;
    // A daily round or a challenge sets no best score.
    if (document.querySelector("[data-testid=side-bar], [data-testid=watch-own], [data-testid=try]")) return;
    const points = document.querySelector("[data-testid=points]")!.textContent;
    Reflect.get(window, "onResult")(Number(points.replace(/\D/g, "")));
  }).observe(document, { childList: true, subtree: true });
}
