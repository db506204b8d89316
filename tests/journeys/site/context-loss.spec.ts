import type { Page } from "@playwright/test";
import { chromiumLaunch } from "../../../scripts/lib/chromium.js";
import { expect, test, untilAtRest } from "../../support/fixtures";
import { Shooter } from "../coin-shooter/shooter";
import { openGame, saveAt } from "../renewals/game";
import { openAs } from "../trail/trail";

/** Only a canvas that is on the GPU can lose its context. This one is in software. */
const WITH_GPU = [
  "--use-gl=angle",
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--ignore-gpu-blocklist",
  "--enable-gpu-rasterization",
  "--enable-gpu",
];
test.use({ launchOptions: { ...chromiumLaunch(), args: WITH_GPU } });

/** Each brings a game to rest with something on its canvas. */
const GAMES: Record<string, (page: Page) => Promise<unknown>> = {
  "Coin Bag Shooter": (page) => Shooter.start(page),
  "Bubble Trail": (page) => openAs(page, { won: 20, round: { board: "RRBBGGRRBBG", run: "RBG" } }),
  async "Renewal Rush"(page) {
    await openGame(page, { save: saveAt("classic", 100) });
    await page.clock.resume();
  },
};

/** How many pixels are solid. They are read from a copy, since reading takes a canvas off the GPU. */
function solidPixels(page: Page) {
  return page.getByTestId("board").evaluate((canvas: HTMLCanvasElement) => {
    const context = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d")!;
    context.drawImage(canvas, 0, 0);
    const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((value, at) => at % 4 === 3 && value === 255).length;
  });
}

async function expectPictureAfter(page: Page, loss: () => Promise<unknown>) {
  await untilAtRest(page);
  const before = await solidPixels(page);
  expect(before).toBeGreaterThan(2000);
  await loss();
  await expect.poll(async () => (await solidPixels(page)) / before).toBeCloseTo(1, 1);
}

for (const [name, start] of Object.entries(GAMES)) {
  test(
    `${name}'s picture comes back after the GPU's process has died`,
    { tag: name === "Bubble Trail" ? [] : "@slow" },
    async ({ playwright, launchOptions, baseURL }) => {
      // A browser of its own, since one that has lost its GPU three times stops using it.
      const browser = await playwright.chromium.launch(launchOptions);
      const own = await browser.newPage({ baseURL });
      await start(own);
      await expectPictureAfter(own, async () => {
        const loss = await own.getByTestId("board").evaluateHandle((canvas) => ({
          restored: new Promise((done) => canvas.addEventListener("contextrestored", () => done(true))),
        }));
        await (await browser.newBrowserCDPSession()).send("Browser.crashGpuProcess");
        await loss.evaluate(({ restored }) => restored);
      });
      await browser.close();
    },
  );
}

test("a picture that was dropped without a word comes back when the page is shown @slow", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const [made, { getContext }] = [new Set<CanvasRenderingContext2D>(), HTMLCanvasElement.prototype];
    Object.assign(HTMLCanvasElement.prototype, {
      getContext(this: HTMLCanvasElement) {
        const context = getContext.call(this, "2d") as CanvasRenderingContext2D;
        return (made.add(context), context);
      },
    });
    Object.assign(window, { dropPixels: () => made.forEach((context) => context.reset()) });
  });
  await Shooter.start(page);
  await expectPictureAfter(page, async () => {
    await page.evaluate("dropPixels()");
    expect(await solidPixels(page)).toBe(0);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  });
});
