import { readFileSync } from "node:fs";
import { configure, expect, expectSoundEverywhere, open, test } from "../../support/fixtures";
import { signIn } from "../collect/site";
import { numberIn } from "../features/rounds";
import { expectNamed, openAs, play, press, saveOf } from "../trail/trail";
import { begin, makeMoves, questFile, questStop, solutionOf } from "./quests";

const GOALS = [
  {
    number: 1,
    fork: 14,
    name: "Free the chicks",
    spoken: /3 chicks to free\. Row 7, column 6: caged chick/,
    pay: 8,
  },
  { number: 2, fork: 15, name: "Break through", spoken: /\d+ rows to go/, pay: 8 },
  { number: 3, fork: 16, name: "The Spider", spoken: /4 hearts\. Its trick comes after 3 throws/, pay: 15 },
  {
    number: 4,
    fork: 34,
    name: "Lift the firefly",
    spoken: /rows to go\. Row \d+, column \d+: firefly/,
    pay: 8,
  },
];

for (const { number, fork, name, spoken, pay } of GOALS) {
  test(`"${name}" opens as the player passes, is won with three stars, and pays @slow`, async ({ page }) => {
    await openAs(page, { won: fork }, "/embed/trail/");
    if (number !== 3) await expect(questStop(page, number + 1)).toBeDisabled();
    await questStop(page, number).click();
    await expect(page.getByRole("dialog", { name })).toBeVisible();
    await begin(page);
    await expect(page.getByTestId("speech")).toContainText(spoken);

    const { moves, score } = solutionOf(questFile(number));
    await makeMoves(page, moves);
    await expectNamed(page, "result-stars", "3 stars");
    await expect.poll(() => numberIn(page, "total")).toBe(score);
    await expect(page.getByTestId("left")).toHaveText("0");
    await expectNamed(page, "reward", `${pay} diamonds`);
    await press(page, "menu");
    await expectNamed(page, "diamonds", `${pay} diamonds`);
    await expect(questStop(page, number)).toHaveAttribute("data-stars", "3");
    await expect(page.getByTestId("start")).toContainText(`Level ${fork + 1}`);
  });
}

test("Back keeps a quest's round, its map opens at the fork, and Leave costs its power-ups", async ({
  page,
}) => {
  await openAs(page, { won: 40 }, "/trail/?level=15");
  await questStop(page, 1).click();
  await begin(page);
  for (const key of ["b", "ArrowLeft", "Space"]) await page.getByTestId("board").press(key);
  await expectNamed(page, "bomb", "Bomb: 1 left");
  await page.evaluate(() => history.back());
  await page.getByTestId("map").waitFor();
  await open(page, "/trail/?level=15");
  await questStop(page, 1).click();
  await expectNamed(page, "bomb", "Bomb: 1 left");
  await page.evaluate(() => history.replaceState(history.state, "", "/trail/"));
  await press(page, "pause", "quit");
  await expect(questStop(page, 1)).toBeInViewport();
  await expect(page.getByTestId("start")).toContainText("Level 41");
  await press(page, "start");
  await expectNamed(page, "bomb", "Bomb: 1 left");
});

test(
  "a guest's quest moves to the account that they sign in to",
  { tag: "@slow" },
  async ({ page, serve }) => {
    const server = await serve({ config: { token_url: "/token" } });
    const lines = readFileSync("crates/lab/trail-solutions.txt", "utf8").split("\n").slice(1, 15);
    const save = JSON.parse(saveOf({ won: 14 }));
    save.progress.wins = lines.map((line, index) => ({
      ...save.progress.wins[index],
      commands: line.split(" ")[2],
    }));
    await page.route("**/token", (route) => route.fulfill({ json: { token: null } }));
    await openAs(page, JSON.stringify(save), `${server.url}/trail/`);
    await questStop(page, 1).click();
    await begin(page);
    await makeMoves(page, solutionOf(questFile(1)).moves);
    await press(page, "menu");
    await page.unroute("**/token");
    await signIn(page, server, "ama");
    await open(page, `${server.url}/trail/`);
    await page.getByRole("dialog").locator(".main").click();
    await expect
      .poll(async () => (await server.stats("ama", "trail")).progress.quests)
      .toEqual([[200_001, 3, 1]]);
  },
);

test.describe("on the trail", () => {
  test.use({ hasTouch: true });

  test("a player who is out of throws buys more, once however often they tap", async ({ page }) => {
    await openAs(page, { diamonds: 100, powerUps: [0, 0, 0], round: { board: "RRR", run: "R", throws: 1 } });
    await play(page, [0, 9]);
    await page.getByTestId("buy-extra-throws").dblclick();
    await expect(page.getByTestId("shots")).toHaveText("5");
    await press(page, "pause", "quit", "rewards");
    const price = await page.getByTestId("buy").last().textContent();
    await expectNamed(page, "balance", `${100 - Number(price)} diamonds`);
  });

  test("Help explains the elements that are on this board, and no others", async ({ page }) => {
    await openAs(page, { round: { board: "RRb\n#", run: "RB" } });
    await press(page, "pause", "help");
    await expect(page.getByTestId("legend").getByRole("listitem")).toHaveText([/ice/, /Stones/]);
  });
});

test("an event that is over, missing or unknown says so", async ({ page }) => {
  const event = (id: string, more = {}) => ({ id, file: `${id}.txt`, title: `<b>${id}</b>`, ...more });
  await configure(page, { trail: { events: [event("gone"), event("over", { ends: "2020-01-01" })] } });
  await open(page, "/trail/");
  await expect(page.getByTestId("event")).toHaveText(["<b>gone</b> 20 diamonds"]);
  await press(page, "event");
  await expect(page.getByRole("alert")).toContainText("missing or damaged");
  for (const id of ["over", "unknown"]) {
    await open(page, `/embed/trail/?${id}#arcade-trail-event-${id}`);
    await expect(page.getByRole("alert")).toContainText("not open today");
  }
  await press(page, "close");
  await expect(page.getByTestId("start")).toBeVisible();
});

test("every screen of the quests is sound", { tag: "@slow" }, async ({ page }) => {
  const events = ["a", "b"].map((id) => ({ id, file: "a.txt", title: "A spring sale with a long name" }));
  await configure(page, { trail: { events } });
  await openAs(page, { won: 15 + 20 * 4 + 1 }, "/trail/?lang=fr");
  await page.getByTestId("quest").last().waitFor();
  await expectSoundEverywhere(page, "quest-map");
  await press(page, "events");
  await expectSoundEverywhere(page, "quest-events");
  await press(page, "close");
  await page.getByTestId("quest").last().click();
  await page.locator("[data-ready]").getByTestId("tutorial").waitFor();
  await expectSoundEverywhere(page, "quest-goal");
  await begin(page);
  const { moves } = solutionOf(questFile(15));
  await makeMoves(page, moves.slice(0, 2));
  await expectSoundEverywhere(page, "quest-round");
  await makeMoves(page, moves.slice(2));
  await page.getByTestId("game-over").waitFor();
  await expectSoundEverywhere(page, "quest-result");
});
