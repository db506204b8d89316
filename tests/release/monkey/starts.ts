// The screens that random play from a game would reach only by luck, and the way to each.

import type { Page } from "@playwright/test";
import { earnPoints } from "../../journeys/coin-shooter/shooter";
import { WOOCOMMERCE, button, file, fill, goTo } from "../../journeys/console/console";
import { enter, playOut } from "../../journeys/features/rounds";
import { begin, questFile, questStop } from "../../journeys/quests/quests";
import { MESSY, loadAccounts } from "../../journeys/renewals/accounts";
import { saveAt } from "../../journeys/renewals/game";
import { elsewhere, wins } from "../../journeys/trail/stocked";
import { press, saveOf } from "../../journeys/trail/trail";
import { signIn } from "../../journeys/collect/site";
import { open } from "../../support/fixtures";
import { GAMES } from "../../support/games";
import type { Server, startServer } from "../../support/server";
import { LINKS, brandedSite, forgetEverything, gameOf, makeGroup, openConsole } from "../support/visits";

/** A new player, who is signed in and has stored nothing. */
interface Visit {
  page: Page;
  server: Server;
  player: string;
}
type Step = (visit: Visit) => Promise<unknown>;
/** A screen as `screensOf` names it, and what leads there. */
type Start = [screen: string, lead: Step];

interface Area {
  /** For its server, in place of `SETTINGS`. */
  options?: () => Parameters<typeof startServer>[0];
  starts: Start[];
}

/** A step is a path to open, the test id of a button to press, or anything else as a function. */
function start(screen: string, ...steps: (string | Step)[]): Start {
  async function lead(visit: Visit) {
    for (const step of steps) {
      if (typeof step !== "string") await step(visit);
      else if (step.startsWith("/")) await open(visit.page, visit.server.url + step);
      else await press(visit.page, step);
    }
  }
  return [screen, lead];
}

const holding =
  (saves: Record<string, string>): Step =>
  ({ page, server }) =>
    forgetEverything(page, server, saves);
/** A save that the tests made up is a guest's, since the server would not vouch for it. */
const asGuest: Step = ({ page, server }) => signIn(page, server, null);
const entering: Step = ({ page }) => enter(page);
const beginning: Step = ({ page }) => begin(page);
const inAGroup: Step = ({ server, player }) => makeGroup(server, player);
const earning: Step = ({ page }) => earnPoints(page);
const giving: Step = async ({ page }) => {
  await page.getByTestId("gift-coins").fill("16");
  await page.getByTestId("cause").first().click();
  await page.getByTestId("thanks").waitFor();
};
const leaving: Step = ({ page }) => page.getByTestId("game-over").press("Escape");
const drafting: Step = ({ page }) => page.getByTestId("level-text").fill(questFile(1));
const WITH_ACCOUNTS = [
  "/renewals/",
  "own-portfolio",
  ({ page }: Visit) => loadAccounts(page, MESSY),
  "day-first",
];
const inConsole =
  (tab: string, ...buttons: string[]): Step =>
  async ({ page, server }) => {
    await openConsole(page, server);
    await goTo(page, tab);
    for (const name of buttons) await button(page, name).first().click();
  };

const REPLAYED = [
  ...GAMES.map((game) => LINKS.rounds.findLast((link) => gameOf(link) === game)!),
  LINKS.quests[2],
];
const pathOf = (fragment: string) => `/${gameOf(fragment)}/#${fragment}`;

export const AREAS: Record<string, Area> = {
  "a branded front page, medals and players": {
    options: brandedSite,
    starts: [
      start("menu/games", "/"),
      start("menu/achievement-list", "/", "achievements"),
      start("renewals/carry", holding({ "renewals:guest": saveAt("classic", 20) }), "/renewals/"),
      start(
        "trail/undecided",
        ({ page, server, player }) =>
          forgetEverything(page, server, { device: JSON.stringify({ version: 1, last_player: player }) }),
        ({ page }) => page.context().route("**/token", (route) => route.abort()),
        "/trail/",
      ),
    ],
  },
  "daily rounds": {
    starts: [
      start("coin-shooter/daily-screen", "/coin-shooter/", "daily-more"),
      ...GAMES.map((game) => start(`${game}/side-bar`, `/${game}/?daily=today`, entering)),
      start("trail/try", "/trail/?daily=today", entering, ({ page }) => playOut(page, "trail")),
    ],
  },
  groups: {
    starts: [
      start("renewals/groups-dialog", "/renewals/", "daily-more", "groups"),
      start("trail/group-page", inAGroup, "/trail/", "daily-more", "groups"),
      start("trail/members", inAGroup, "/trail/", "daily-more", "groups", "show-members"),
      start("trail/invitation", async ({ page, server, player }) =>
        open(page, `${server.url}/trail/#${await makeGroup(server, `${player}-owner`)}`),
      ),
    ],
  },
  "challenges and replays": {
    starts: [
      start("renewals/challenge", pathOf(LINKS.ownAccounts[0])),
      start("coin-shooter/side-bar", pathOf(LINKS.rounds[0]), "start", entering),
      ...REPLAYED.map((fragment) => start(`${gameOf(fragment)}/replay`, pathOf(fragment), "watch")),
    ],
  },
  "quests, events and the editor": {
    options: brandedSite,
    starts: [
      start(
        "trail/trick-in",
        asGuest,
        holding({ "trail:guest": saveOf({ won: 16 }) }),
        "/trail/",
        ({ page }) => questStop(page, 3).click(),
        beginning,
      ),
      start("trail/event-list", "/trail/", "events"),
      start("trail/round", "/trail/#arcade-trail-event-spring", beginning),
      start("trail/editor/editor-board", "/trail/editor/"),
      start("trail/editor/proof", "/trail/editor/", drafting, "prove"),
      start("trail/editor/round", "/trail/editor/", drafting, "test"),
    ],
  },
  "own accounts and the debrief": {
    starts: [
      start("renewals/portfolio-preview", ...WITH_ACCOUNTS),
      start("renewals/round", ...WITH_ACCOUNTS, "keep-portfolio", "play-own-advanced", "dismiss"),
      start(
        "renewals/debrief",
        asGuest,
        holding({ "renewals:guest": saveAt("advanced", 720) }),
        "/renewals/",
      ),
    ],
  },
  "causes and gifts": {
    starts: [
      start("coin-shooter/gift-coins", "/coin-shooter/", earning, "collect"),
      start("coin-shooter/thanks", "/coin-shooter/", earning, "collect", giving),
      start(
        "coin-shooter/causes",
        "/coin-shooter/",
        earning,
        "collect",
        giving,
        "/coin-shooter/",
        leaving,
        "impact",
      ),
    ],
  },
  "the console": {
    starts: [
      start("admin/Arcade console", ({ page, server }) => page.goto(`${server.url}/admin/`)),
      ...["Overview", "Experiments", "Shop", "Log"].map((tab) => start(`admin/${tab}`, inConsole(tab))),
      start("admin/offer-form", inConsole("Shop", "New offer"), ({ page, player }) =>
        fill(page, { title: "A new offer", id: player, price: "5" }),
      ),
      start("admin/preview", inConsole("Shop", "Upload codes"), ({ page }) =>
        page.getByLabel("A file of codes").setInputFiles(file("coupons.csv", WOOCOMMERCE)),
      ),
      start("admin/player", inConsole("Players"), async ({ page, server, player }) => {
        await elsewhere(server, player, ...wins);
        await fill(page, { id: player });
        await button(page, "Look up").click();
      }),
    ],
  },
};
