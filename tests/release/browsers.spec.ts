import { writeFileSync } from "node:fs";
import { GAMES } from "../../scripts/site/pages.js";
import { expect, test } from "../support/fixtures";
import { startOldFirefox, startWebKit } from "../support/webdriver";

const BROWSERS = { "Firefox 78": startOldFirefox, WebKitGTK: startWebKit };
const WATCH_ERRORS = `window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));`;

for (const [name, start] of Object.entries(BROWSERS)) {
  for (const game of GAMES) {
    test(`${name} plays a round of ${game} to its end, and opens its embed`, async ({ serve }, info) => {
      const { url } = await serve({ config: { coin_shooter: { tuning: { shots: 8, bonus_shots: 0 } } } });
      const browser = await start();
      const keep = async (picture: string) =>
        writeFileSync(info.outputPath(picture), await browser.screenshot());
      try {
        await browser.open(`${url}/${game}/?seed=3&lang=fr`);
        await browser.run(WATCH_ERRORS);
        await keep("start.png");
        await browser.click("start");
        await browser.click("dismiss");
        const move = () => browser.press(game === "coin-shooter" ? "Left" : "Down", "Space");
        const untilShown = (id: string, isDone: (text?: string) => boolean, act: () => Promise<unknown>) =>
          expect
            .poll(async () => (await act(), isDone((await browser.text(id)) ?? undefined)), {
              timeout: 120_000,
              intervals: [700],
            })
            .toBe(true);
        await untilShown("points", (points) => /[1-9]/.test(points ?? ""), move);
        await keep("play.png");
        // Renewal Rush ends soonest when it is left alone.
        await untilShown("game-over", Boolean, game === "renewals" ? async () => {} : move);
        expect(await browser.run("return errors")).toEqual([]);

        await browser.run("localStorage.clear()");
        await browser.open(`${url}/embed/${game}/`);
        await browser.click("start");
        await browser.click("dismiss");
        expect(await browser.text("points")).toMatch(/^\d/);
      } finally {
        await browser.stop();
      }
    });
  }
}
