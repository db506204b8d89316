import type { Page } from "@playwright/test";
import { GAMES } from "../../../scripts/site/pages.js";
import { Shooter } from "../coin-shooter/shooter";
import { expect, open, test, resume, setHidden } from "../../support/fixtures";

declare const heard: {
  context?: OfflineAudioContext & { is: string };
  /** For each oscillator, how long it is to sound, or 0 once it has been cut short. */
  lengths: number[];
  buzzes: number[];
};

/** Gives the game an offline context that behaves as a live one, so that all it plays can be rendered. */
function listen() {
  const heard = { context: undefined as unknown, lengths: [] as number[], buzzes: [] as number[] };
  class Recorder extends OfflineAudioContext {
    is = "running";
    began = performance.now();
    constructor() {
      super(1, 45 * 22050, 22050);
      heard.context = this;
      Object.defineProperties(this, {
        state: { get: () => this.is },
        currentTime: { get: () => (performance.now() - this.began) / 1000 },
        resume: { value: async () => (this.is = "running") },
        suspend: { value: async () => (this.is = "suspended") },
      });
    }
    createOscillator() {
      const [oscillator, index] = [super.createOscillator(), heard.lengths.push(0) - 1];
      const stop = oscillator.stop.bind(oscillator);
      oscillator.stop = (when) => {
        heard.lengths[index] = when ? when - this.currentTime : 0;
        stop(when ?? this.currentTime);
      };
      return oscillator;
    }
  }
  Object.assign(window, { heard, AudioContext: Recorder });
  navigator.vibrate = (length) => heard.buzzes.push(length as number) > 0;
}

/** The voices of a tune that are sounding, and the tones of effects so far. */
const count = (page: Page) =>
  page.evaluate(() => ({
    voices: heard.lengths.filter((seconds) => seconds > 5).length,
    tones: heard.lengths.filter((seconds) => seconds > 0 && seconds <= 5).length,
    buzzes: heard.buzzes.length,
  }));

/** The highest sample, and the loudness of each second. */
const render = (page: Page) =>
  page.evaluate(async () => {
    const samples = (await heard.context!.startRendering()).getChannelData(0);
    const seconds = Array.from({ length: 45 }, (_, at) => samples.subarray(at * 22050, (at + 1) * 22050));
    return {
      peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
      loudness: seconds.map((second) => Math.sqrt(second.reduce((sum, one) => sum + one * one, 0) / 22050)),
    };
  });

const choose = (page: Page, off: string[]) =>
  page.addInitScript(
    (off) => (localStorage["bubble-arcade:device"] ??= JSON.stringify({ version: 1, off })),
    off,
  );

async function startPlaying(page: Page, game: string) {
  await open(page, `/${game}/?seed=3`);
  await page.getByTestId("start").click();
  await page.getByTestId("dismiss").click();
}

test.beforeEach(({ page }) => page.addInitScript(listen));

for (const game of GAMES) {
  test(`${game}'s tune is heard all through, and is not clipped`, async ({ page }) => {
    await choose(page, ["effects"]);
    await startPlaying(page, game);
    await expect.poll(() => count(page)).toMatchObject({ voices: 3, tones: 0 });
    const { peak, loudness } = await render(page);
    expect(peak).toBeLessThan(0.5);
    expect(Math.min(...loudness.slice(10, 28))).toBeGreaterThan(0.01);
  });

  test(`${game}'s effects are heard, and are not clipped`, async ({ page }) => {
    await choose(page, ["music"]);
    await startPlaying(page, game);
    await expect(async () => {
      await page.keyboard.press(game === "coin-shooter" ? "ArrowLeft" : "ArrowDown");
      await page.keyboard.press("Space");
      expect((await count(page)).tones).toBeGreaterThan(3);
    }).toPass();
    expect((await count(page)).voices).toBe(0);
    const { peak } = await render(page);
    expect(peak).toBeGreaterThan(0.1);
    expect(peak).toBeLessThan(0.98);
  });
}

test("the biggest chain reaction, over the tune, vibrates and is not clipped @slow", async ({ page }) => {
  const game = await Shooter.start(page, { tuning: { special_bag_percent: 50, rows: 11 } });
  await game.click(0);
  await expect.poll(async () => (await count(page)).tones).toBeGreaterThan(30);
  expect((await count(page)).buzzes).toBeGreaterThan(0);
  expect((await render(page)).peak).toBeLessThan(0.98);
});

test("nothing sounds before a gesture, when muted, paused or hidden; and it comes back after a call", async ({
  page,
}) => {
  const state = () => page.evaluate(() => heard.context?.is);
  const expectVoices = (voices: number) => expect.poll(() => count(page)).toMatchObject({ voices });
  await choose(page, ["vibration"]);
  const game = await Shooter.start(page, { tuning: { colours: 2 } });
  await page.reload();
  await page.getByTestId("board").waitFor();
  await game.atRest();
  expect(await state()).toBeUndefined();
  await resume(page);
  await game.move("click");
  await expectVoices(3);
  await expect(page.getByTestId("points")).toHaveText(/^[1-9]/);
  expect((await count(page)).buzzes).toBe(0);

  for (const [stop, resume] of [
    [() => page.getByTestId("mute").click(), () => page.getByTestId("mute").click()],
    [() => page.getByTestId("pause").click(), () => page.getByTestId("resume").click()],
    [() => setHidden(page, true), () => setHidden(page, false)],
  ]) {
    await stop();
    await expectVoices(0);
    await resume();
    await expectVoices(3);
  }
  await page.evaluate(() => (heard.context!.is = "interrupted"));
  await page.keyboard.press("ArrowLeft");
  expect(await state()).toBe("running");
  await setHidden(page, true);
  expect(await state()).toBe("suspended");
});

test("the output sleeps in a pause, and wakes with the round @slow", async ({ page }) => {
  const state = () => page.evaluate(() => heard.context?.is);
  await startPlaying(page, "coin-shooter");
  await expect.poll(state).toBe("running");
  await page.getByTestId("pause").click();
  await expect.poll(state).toBe("suspended");
  await page.getByTestId("resume").click();
  await expect.poll(() => count(page)).toMatchObject({ voices: 3 });
  expect(await state()).toBe("running");
});
