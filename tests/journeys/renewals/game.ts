import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect } from "../../support/fixtures";
import { card } from "../../support/games";

export type Mode = "classic" | "advanced";

export const SAVE_KEY = "bubble-arcade:renewals:guest";
export const SAVE_V1 = readFileSync("tests/fixtures/renewals-v1.json", "utf8");

/** A save in which the rules' recorded round of `mode` has reached `day`. */
export function saveAt(mode: Mode, day: number) {
  const round = JSON.parse(readFileSync(`crates/rules/tests/renewals/fixtures/${mode}-v1.json`, "utf8"));
  const commands = round.commands.filter((command: number) => Math.floor(command / 10_000) <= day);
  const fresh = { version: 1, best: [0, 0, 0, 0], tutorials_seen: [true, true], slow_clock: false };
  return JSON.stringify({ ...fresh, round: { ...round, commands, day } });
}

/** Has the page find `save`, unless the game has stored one of its own. */
export async function plant(page: Page, save: string) {
  await page.addInitScript(([key, text]) => (localStorage[key] ??= text), [SAVE_KEY, save]);
}

/** Playwright's clock numbers its timers from 1e12. Rust keeps 32 bits of that, and could cancel none. */
function restoreTimerIds() {
  const FIRST_ID = 1e12;
  for (const name of ["clearTimeout", "clearInterval", "cancelAnimationFrame"] as const) {
    const cancel: (id: number) => void = window[name];
    Reflect.set(window, name, (id: number) => cancel(id && FIRST_ID + ((id - FIRST_ID) | 0)));
  }
}

/** Opens the game on a clock that moves only when the test moves it. At the `url` of the menu, it follows the card. */
export async function openGame(page: Page, { url = "/renewals/?seed=7", save = "" } = {}) {
  if (save) await plant(page, save);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.addInitScript(restoreTimerIds);
  await page.goto(url);
  if (url === "/") await card(page, "renewals").click();
  await page.locator("[data-ready]").waitFor();

  const id = (name: string) => page.getByTestId(name);
  const day = async () => Number(await id("day").textContent());
  /** One frame for each tenth of a second. */
  async function wait(ms: number) {
    for (let passed = 0; passed < ms; passed += 100) await page.clock.fastForward(100);
  }
  async function waitUntil(isDone: () => Promise<boolean>) {
    for (let frame = 0; frame < 300 && !(await isDone()); frame++) await wait(100);
    expect(await isDone()).toBe(true);
  }
  async function countIn() {
    // A first round waits a while for its first tap.
    while (await page.locator(".coach").count()) await page.clock.fastForward(200);
    await expect(id("count-in")).toHaveText("3");
    for (let frame = 0; frame < 9; frame++) await page.clock.fastForward(250);
    await expect(id("count-in")).toBeHidden();
  }
  const customer = (firm: string) => id("roster").getByRole("button", { name: firm });

  return {
    id,
    day,
    wait,
    countIn,
    customer,
    passDays: async (days: number) => {
      const last = (await day()) + days;
      await waitUntil(async () => (await day()) >= last);
    },
    /** Lets the bot go over the round that has ended. */
    debrief: () => waitUntil(async () => (await id("debrief").getAttribute("aria-busy")) === "false"),
    playOut: () => waitUntil(() => id("game-over").isVisible()),
    /** Starts a first round, which opens with the tutorial. */
    async start(mode: Mode) {
      await id(mode === "classic" ? "start" : "start-advanced").click();
      await id("dismiss").click();
    },
    /** Where the page's axes put a customer, by what a screen reader is told of it. */
    async place(firm: string) {
      const facts = (await customer(firm).textContent())!;
      const [silent, renewal] = [/(\d+) days? since/, /Renews in (\d+)/].map((fact) =>
        Number(facts.match(fact)![1]),
      );
      const plot = (await page.locator(".plot").boundingBox())!;
      return [plot.x + plot.width * (1 - renewal / 360), plot.y + (plot.height * silent) / 30] as const;
    },
    /** How often a canvas is drawn on in the next second. */
    async drawsInASecond() {
      const draws = await page.evaluateHandle(() => {
        const [counted, { drawImage }] = [{ count: 0 }, CanvasRenderingContext2D.prototype];
        CanvasRenderingContext2D.prototype.drawImage = function (this: unknown, ...values: unknown[]) {
          counted.count++;
          Reflect.apply(drawImage, this, values);
        };
        return counted;
      });
      await wait(1000);
      return (await draws.jsonValue()).count;
    },
  };
}
