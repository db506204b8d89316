import type { Figures, Game } from "../../support/games";
import type { Kind } from "./release";

/** What the first release showed as it stored each save. */
export const ROUNDS: Record<Game, Partial<Record<Kind, Figures>>> = {
  "coin-shooter": {
    guest: { level: "2", points: "159", shots: "30", collect: "Collect 2,090 points = 209 coins" },
    player: { level: "2", points: "311", shots: "31", collect: "Collect 310 points = 31 coins" },
    pending: {
      level: "2",
      points: "1,494",
      shots: "30",
      collect: "Collect 1,000 points = 100 coins",
      pending: "49 pending",
    },
  },
  trail: {
    guest: { level: "Level 4", points: "50", shots: "11", left: "46" },
    player: { level: "Level 4", points: "50", shots: "10", left: "47" },
    pending: { level: "Level 4", points: "50", shots: "9", left: "48" },
  },
  renewals: {
    guest: { day: "15", points: "7,156" },
    player: { day: "11", points: "3,674", hours: "7/8" },
  },
};

/** Each game's line on the menu, which is the same for all of its saves. */
export const CARDS: Record<Game, string> = {
  "coin-shooter": "Level 2 · Best 1,935",
  trail: "Level 4 · 9 stars",
  renewals: "Best 10,248",
};
