// What the browser's own programs parse, damaged at random: saves, settings, files, links, replies and messages.
// The tests' seconds add up to under nine minutes, which two workers share.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { signIn } from "../journeys/collect/site";
import { WOOCOMMERCE, button, file, fill, goTo } from "../journeys/console/console";
import { questFile, questStop } from "../journeys/quests/quests";
import { MESSY, loadAccounts } from "../journeys/renewals/accounts";
import { press, saveOf } from "../journeys/trail/trail";
import { expect, open, test as base } from "../support/fixtures";
import { GAMES } from "../support/games";
import type { Server } from "../support/server";
import { type Dice, SEED, dice } from "./dice";
import { damage, damageJson, damageText } from "./fuzz/damage";
import { type Sample, fixturesOf, otherFixtures, playedSaves } from "./fuzz/saves";
import { inTurn, poke, pressFirst } from "./fuzz/tries";
import { PAGES, readPage } from "./support/manual";
import {
  LINKS,
  SETTINGS,
  brandedSite,
  forgetEverything,
  gameOf,
  makeGroup,
  openConsole,
  seal,
} from "./support/visits";

const MESSAGES = 600;
const read = (path: string) => readFileSync(path, "utf8");

const test = base.extend<{ chance: Dice; server: Server }>({
  chance: ({}, use) => use(dice(SEED)),
  /** It has `SETTINGS`, and a guest is at the site. */
  server: async ({ page, serve }, use) => {
    const server = await serve({ config: SETTINGS });
    await signIn(page, server, null);
    await use(server);
  },
});

// A damaged address may name any host.
test.beforeEach(({ context }) =>
  context.route(
    ({ hostname }) => hostname !== "127.0.0.1",
    (route) => route.abort(),
  ),
);

const expectOneOf = (page: Page, ...testIds: string[]) =>
  expect(page.locator(testIds.map((id) => `[data-testid=${id}]:visible`).join()).first()).toBeVisible();

function listReads() {
  const [keys, { getItem }] = [[] as string[], Storage.prototype];
  Object.assign(window, { keysRead: keys });
  Storage.prototype.getItem = function (key) {
    keys.push(key);
    return getItem.call(this, key);
  };
}

async function fuzzSaves(page: Page, server: Server, samples: Sample[], seconds: number) {
  const chance = dice(SEED);
  await page.addInitScript(listReads);
  for (const { name, text: whole, beside, player = null, path, buttons = [] } of inTurn(samples, seconds)) {
    const text = damageJson(whole, chance);
    await test.step(`${name} = ${text}`, async () => {
      await forgetEverything(page, server, { ...beside, [name]: text });
      await signIn(page, server, player);
      await open(page, server.url + path);
      await pressFirst(page, buttons);
      await expect.poll(() => page.evaluate("keysRead")).toContain(`bubble-arcade:${name}`);
      if (await page.getByText("could not be read").isVisible()) {
        expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
      }
      await poke(page);
    });
  }
}

test("the pages open whatever the other saves hold", ({ page, server }) =>
  fuzzSaves(page, server, otherFixtures(), 60));

test("side rounds, quests and the editor's test open whatever their saves hold", async ({ page, server }) =>
  fuzzSaves(page, server, await playedSaves(page, server), 40));

for (const game of GAMES) {
  test(`${game} and the menu open whatever its save holds`, ({ page, server }) =>
    fuzzSaves(page, server, fixturesOf(game), 60));
}

test("the pages open whatever the settings hold", async ({ page, arcade, chance }) => {
  const blocks = PAGES.flatMap((path) => readPage(path).blocks).filter(({ language }) => language === "json");
  // A file of phrases has dots in its keys.
  const examples = blocks
    .map(({ code }) => JSON.parse(code))
    .filter((json) => !Object.keys(json)[0].includes("."));
  examples.push({ languages: ["de"], font: "serif", renewals: { tuning: { classic_speed: 6 } } });
  let json: unknown;
  await page.route("**/config.json", (route) => route.fulfill({ body: JSON.stringify(json) }));
  for (const example of inTurn(examples, 60)) {
    json = damage(example, chance);
    // Such an address is another host's, which the policy of a server with other settings refuses.
    if (JSON.stringify(json).includes('"//')) continue;
    const paths =
      example.trail || example.daily
        ? ["/trail/"]
        : ["/embed/coin-shooter/", example.theme ? "/" : "/embed/renewals/"];
    // A game that the settings leave out has no page.
    const [chosen, { games }] = [chance.pick(paths), Object(json)];
    const isLeftOut = Array.isArray(games) && !games.includes(chosen.split("/").at(-2));
    const path = isLeftOut ? "/" : chosen;
    await test.step(`${path} with ${JSON.stringify(json)}`, async () => {
      await forgetEverything(page, arcade);
      await open(page, path);
      await page.getByTestId("settings").click();
      await page.keyboard.press("Escape");
      await poke(page);
    });
  }
});

test("a damaged file of levels, quests, daily boards or an event is played or refused", async ({
  page,
  serve,
  chance,
}) => {
  const server = await serve(brandedSite());
  await signIn(page, server, null);
  const files = [
    { file: "levels/1.txt", path: "embed/trail/", choose: () => press(page, "start") },
    { file: "quests/1.txt", path: "trail/", won: 14, choose: () => questStop(page, 1).click() },
    { file: "daily/*.txt", path: "trail/?daily=today" },
    { file: "events/spring.txt", path: "trail/#arcade-trail-event-spring" },
  ];
  for (const { file, path, won, choose } of inTurn(files, 40)) {
    // Half the time within the first level, which is the one that is played.
    const [length, own] = [chance.pick([160, Infinity]), dice(chance.below(2 ** 31))];
    let body = "";
    await test.step(file, async () => {
      await forgetEverything(page, server, won ? { "trail:guest": saveOf({ won }) } : {});
      await page.route(`**/${file}`, async (route) => {
        const text = await (await route.fetch()).text();
        body ||= damageText(text.slice(0, length), own) + text.slice(length);
        await route.fulfill({ body });
      });
      await open(page, `${server.url}/${path}`);
      await choose?.();
      await expect.poll(() => body, `${file} was never fetched`).not.toBe("");
      const outcome = page
        .getByTestId(/^(shots|pack-failed)$/)
        .or(page.getByRole("dialog").getByRole("alert"));
      await expect(outcome.first()).toBeVisible();
      await poke(page);
      await page.unrouteAll({ behavior: "wait" });
    });
  }
});

test("a damaged link with the right check is opened or refused", async ({ page, server, chance }) => {
  await signIn(page, server, "invited");
  const links = [
    ...LINKS.rounds,
    ...LINKS.quests.slice(0, 3),
    ...LINKS.ownAccounts,
    await makeGroup(server, "owner"),
  ];
  const withoutCheck = (link: string) => link.slice(0, link.lastIndexOf("-"));
  expect(links.map((link) => seal(withoutCheck(link)))).toEqual(links);
  for (const link of inTurn(links, 45)) {
    const [, head, body] = /^(.*-)(.*)$/.exec(withoutCheck(link))!;
    // One digit for another often leaves a round that can be played.
    const at = chance.below(body.length);
    const changed = chance.below(2)
      ? body.slice(0, at) + chance.below(10) + body.slice(at + 1)
      : damageText(body, chance);
    const fragment = seal(head + changed.replace(/\W/g, ""));
    await test.step(fragment, async () => {
      await forgetEverything(page, server);
      await open(page, `${server.url}/${gameOf(link)}/#${fragment}`);
      await expectOneOf(page, "challenge", "bad-link", "invitation");
      if (chance.below(2) && (await page.getByTestId("watch").isVisible())) {
        await press(page, "watch");
        await page.getByTestId("replay-position").press("End");
      }
      await poke(page);
    });
  }
});

test("damaged accounts are played or refused", async ({ page, arcade, chance }) => {
  const plain = [
    "Customer ID,Name,ARR,Renewal,Risk,Last contact,Segment,Status",
    'c1,"Elm, Ltd","$1,200.50",2027-04-18,4/5,12,enterprise,active',
    "c2,Hazel,USD 12k,90,1/5,2026-12-20,SMB,active",
    "c3,Fir,$300,2027-02-01,2/5,3,mid-market,trial",
  ].join("\n");
  for (const whole of inTurn([MESSY, plain, "Elm\t1000\nHazel\t2000"], 25)) {
    const text = damageText(damageText(whole, chance), chance);
    await test.step(JSON.stringify(text), async () => {
      await forgetEverything(page, arcade);
      await open(page, "/renewals/");
      await press(page, "own-portfolio");
      await loadAccounts(page, text);
      await expectOneOf(page, "portfolio-preview", "portfolio-error");
      const mode = chance.pick(["classic", "advanced"]);
      for (const id of ["day-first", `play-own-${mode}`]) {
        const control = page.locator(`[data-testid=${id}]:enabled`);
        if (await control.isVisible()) await control.click();
      }
      await poke(page);
    });
  }
});

test("a damaged level in the editor, as text or as a file, is tested or refused", async ({
  page,
  arcade,
  chance,
}) => {
  for (const quest of inTurn([1, 3, 4, 8], 25)) {
    const [text, isFile] = [damageText(questFile(quest), chance), quest % 2 === 0];
    await test.step(JSON.stringify(text), async () => {
      await forgetEverything(page, arcade);
      await open(page, "/trail/editor/");
      const field = page.getByTestId("level-text");
      if (isFile) {
        const empty = await field.inputValue();
        await page.getByTestId("picture-file").setInputFiles(file("level.txt", text));
        const isTaken = async () => (await field.inputValue()) !== empty;
        await expect
          .poll(async () => (await isTaken()) || page.getByTestId("start-failure").isVisible())
          .toBe(true);
      } else await field.fill(text);
      const [canTest, reason] = [
        page.locator("[data-testid=test]:enabled"),
        page.getByTestId(/fault$/).filter({ hasText: /\w/ }),
      ];
      await expect(canTest.or(reason).first()).toBeVisible();
      if (!(await canTest.isVisible())) return;
      await canTest.click();
      await expectOneOf(page, "shots");
      await poke(page);
    });
  }
});

test("the pages outlive damaged replies about causes, medals and groups", async ({
  page,
  server,
  chance,
}) => {
  const toGroup = ["daily-more", "groups"];
  const replies = [
    { route: "coin-shooter/stats", path: "coin-shooter/", buttons: [] },
    { route: "daily/journal", path: "", buttons: ["achievements"] },
    { route: "groups", path: "trail/", buttons: toGroup },
    { route: "groups/*/tables/**", path: "trail/", buttons: toGroup },
    { route: "groups/*/members/*", path: "trail/", buttons: [...toGroup, "show-members"] },
  ];
  for (const { route, path, buttons } of inTurn(replies, 25)) {
    const seed = chance.below(2 ** 31);
    // A new owner each time, since the last may have left their group.
    const [own, owner] = [dice(seed), `owner-${seed}`];
    let body = "";
    await test.step(route, async () => {
      await forgetEverything(page, server);
      await makeGroup(server, owner);
      await signIn(page, server, owner);
      await page.route(`**/games/${route}`, async (request) => {
        const text = await (await request.fetch()).text();
        await request.fulfill({ body: (body ||= damageJson(text, own)), contentType: "application/json" });
      });
      await open(page, `${server.url}/${path}`);
      await press(page, ...buttons);
      await expect.poll(() => body, `${route} was never asked`).not.toBe("");
      await poke(page);
      await page.unrouteAll({ behavior: "wait" });
    });
  }
});

test("the console takes or refuses a damaged file of codes or of a level", async ({
  page,
  server,
  chance,
}) => {
  for (const whole of inTurn([WOOCOMMERCE, questFile(1)], 25)) {
    const text = damageText(whole, chance);
    await test.step(JSON.stringify(text), async () => {
      await forgetEverything(page, server);
      await openConsole(page, server);
      await goTo(page, "Shop");
      if (whole === WOOCOMMERCE) {
        await button(page, "Upload codes").click();
        await page.getByLabel("A file of codes").setInputFiles(file("coupons.csv", text));
        return expect(page.getByTestId("preview")).toContainText(/codes in the column|cannot be used/);
      }
      await button(page, "Upload a level").click();
      await page.getByLabel("The level's file").setInputFiles(file("fete.txt", text));
      await fill(page, { title: "Summer fete", id: `fete-${chance.below(1e9)}` });
      const [reply] = await Promise.all([
        page.waitForResponse("**/changes"),
        button(page, "Save the event").click(),
      ]);
      expect(reply.status()).toBeLessThan(500);
      await expect(page.locator(reply.ok() ? ".outcome .good" : ".outcome .fault")).toBeVisible();
    });
  }
});

for (const game of GAMES) {
  test(`${game} outlives whatever its host says`, async ({ page, arcade }) => {
    const [chance, key] = [dice(SEED), `bubble-arcade:${game}:guest`];
    const save = read(`tests/fixtures/${game}-v1.json`);
    const messages = [
      { type: "answer", id: 2, detail: { result: "overtaken", value: save } },
      { type: "token", detail: { token: arcade.token("fuzzed") } },
      { type: "token", detail: { token: null } },
      { type: "stored", detail: { key, value: JSON.stringify(JSON.parse(save)) } },
      ...["pause", "resume", "mute"].map((type) => ({ type, detail: { muted: true } })),
    ];
    const body = `<body><script src="/embed.js" data-game="${game}" data-token=""></script>`;
    await page.route("**/host", (route) => route.fulfill({ body, contentType: "text/html" }));
    await page.goto("/host");
    const frame = page.frameLocator("iframe");
    await frame.getByTestId("start").click();
    for (let tried = 0; tried < MESSAGES; tried++) {
      const message = JSON.stringify(damage({ bubbleArcade: 1, ...chance.pick(messages) }, chance));
      await page.evaluate((text) => frames[0].postMessage(JSON.parse(text), location.origin), message);
    }
    await expect(frame.locator("[data-ready] button:enabled").first()).toBeAttached();
    await expect(frame.locator("#loading")).toHaveCount(0);
  });
}
