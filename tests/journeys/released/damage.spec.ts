// A save's profile, round and outbox fail alone.

import type { Page } from "@playwright/test";
import { expect, open } from "../../support/fixtures";
import { GAMES, type Game, card, expectFigures, playOn } from "../../support/games";
import { expectNamed, press } from "../trail/trail";
import { CARDS, ROUNDS } from "./figures";
import { SHOOTERS, type Shooter, expectPaidOnce } from "./paid";
import { cutOffApi, openSave, saveOf, stored, test } from "./release";

type Json = ReturnType<typeof JSON.parse>;
type Edit = (save: Json) => unknown;

const BAD_ROUNDS: Record<string, Record<Game, Edit>> = {
  "has an impossible command": {
    "coin-shooter": ({ round }) => round.commands.push({ collect: 999_999 }),
    trail: ({ round }) => (round.commands += "?"),
    renewals: ({ round }) => round.commands.unshift(299),
  },
  "is of the wrong shape": {
    "coin-shooter": ({ round }) => (round.commands = 7),
    trail: ({ round }) => (round.commands = 7),
    renewals: ({ round }) => (round.commands = 7),
  },
  "names rules version 2": {
    "coin-shooter": ({ round }) => (round.rules = 2),
    trail: ({ round }) => (round.commands = round.commands.replace("1:", "2:")),
    renewals: ({ round }) => (round.rules = 2),
  },
};

const BAD_OUTBOXES: Record<Shooter, Edit> = {
  "coin-shooter": (save) => (save.outbox = "lost"),
  trail: (save) => (save.purse.outbox = "lost"),
};

/** Renewal Rush has no requests. */
const kindFor = (game: Game) => (game === "renewals" ? "player" : "pending");

function edited(game: Game, edit: Edit) {
  const save = JSON.parse(saveOf(game, kindFor(game)).text);
  edit(save);
  return JSON.stringify(save);
}

async function expectSetAside(page: Page, text: string) {
  await expect(page.getByTestId("notice")).toContainText("set aside");
  const setAside = () =>
    page.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith("bubble-arcade:damaged:"))
        .map((key) => localStorage[key]),
    );
  await expect.poll(setAside).toEqual([text]);
  await page.getByTestId("notice").getByRole("button").click();
}

/** Call it after play, so that it reads what the game has stored in place of the damaged save. */
async function expectProfile(page: Page, game: Game) {
  const { key, text } = saveOf(game, kindFor(game));
  const profileIn = (text: string) => {
    const { unlocked, best, progress } = JSON.parse(text);
    return { unlocked, best, wins: progress?.wins, diamonds: progress?.diamonds };
  };
  await open(page, new URL("/", page.url()).href);
  await expect(card(page, game)).toContainText(CARDS[game]);
  expect(profileIn(await stored(page, key))).toEqual(profileIn(text));
}

for (const game of GAMES) {
  for (const [fault, edits] of Object.entries(BAD_ROUNDS)) {
    test(`a round of ${game} that ${fault} costs only itself`, async ({ page, server }) => {
      const text = edited(game, edits[game]);
      await cutOffApi(page);
      await openSave(page, server, game, kindFor(game), text);
      await expectSetAside(page, text);
      if (game === "trail") await expectNamed(page, "diamonds", "5 diamonds");
      await press(page, "start");
      await expect(page.getByTestId("points")).toHaveText("0");
      await expectProfile(page, game);
      if (game === "renewals") return;

      await page.unrouteAll();
      await open(page, `${server.url}/${game}/`);
      await expectPaidOnce(page, server, game);
    });
  }
}

for (const game of SHOOTERS) {
  test(`a damaged outbox of ${game} costs neither profile nor round`, async ({ page, server }) => {
    const text = edited(game, BAD_OUTBOXES[game]);
    await cutOffApi(page);
    await openSave(page, server, game, "pending", text);
    const { level, points, shots } = ROUNDS[game].pending!;
    await expectFigures(page, { level, points, shots });
    await expectSetAside(page, text);
    await playOn(page, game);
    await expectProfile(page, game);
  });
}
