import { expect, finger, open, test, resume } from "../../support/fixtures";
import { ONE_SHOT, Shooter } from "./shooter";

test.use({ reducedMotion: "no-preference" });

const SHOTS = [-300, 120, 760, 0, -610];

test("shots made at once are queued, and give one round at any frame rate and after a stall @slow", async ({
  page,
}) => {
  await page.addInitScript(() => {
    // Each real frame stands for as many frames of the chosen length as fill a tenth of a second.
    const [request, frameMs] = [window.requestAnimationFrame, Number(localStorage.frameMs ?? 1000 / 60)];
    let [now, last, waiting] = [0, 0, new Map<number, FrameRequestCallback>()];
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => (waiting.set(++last, callback), last);
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    request(function run() {
      for (let passed = 0; passed < 100; passed += frameMs) {
        const due = waiting;
        [now, waiting] = [now + frameMs, new Map()];
        due.forEach((callback) => callback(now));
      }
      request(run);
    });
  });
  const rounds = [];
  for (const frameMs of [1000 / 15, 1000 / 240, 1000, 1000 / 60]) {
    const game = await Shooter.start(page);
    for (const angle of SHOTS) await game.click(angle);
    await expect.poll(() => game.commands()).toEqual(SHOTS.map((shoot) => ({ shoot })));
    await game.expectHudToMatchTheRules();
    rounds.push(await game.advice());
    await page.evaluate((frameMs) => (localStorage.clear(), (localStorage.frameMs = frameMs)), frameMs);
  }
  expect(rounds).toEqual(Array(4).fill(rounds[0]));
});

test("the canvas comes to rest, on the same picture as a fresh draw @slow", async ({ page }) => {
  const game = await Shooter.start(page, { tuning: { special_bag_percent: 8 } });
  for (const angle of [-300, 120, 760, 0]) await game.click(angle);
  const picture = async () => {
    await page.mouse.move(...(await game.mouseAt(500)));
    await game.atRest();
    const points = Array.from({ length: 88 * 124 }, (_, at): [number, number] => [
      (at % 88) * 5,
      Math.floor(at / 88) * 5,
    ]);
    return game.pixels(points);
  };
  const played = await picture();
  const width = () => page.getByTestId("board").evaluate((canvas: HTMLCanvasElement) => canvas.width);
  const playedWidth = await width();
  await open(page, "/coin-shooter/");
  await resume(page);
  const fresh = await picture();
  expect(await width()).toBe(playedWidth);
  // Under a clip, a scaled sprite's edge may be sampled a sixteenth of a pixel apart.
  const pairs = played.map((pixel, at) => ({
    x: (at % 88) * 5,
    y: Math.floor(at / 88) * 5,
    pixel,
    fresh: fresh[at],
  }));
  expect(
    pairs.filter(({ pixel, fresh }) => pixel.some((value, channel) => Math.abs(value - fresh[channel]) > 16)),
  ).toEqual([]);
});

test("a shot stands still in a pause, and then flies on", async ({ page }) => {
  await page.clock.install();
  const game = await Shooter.start(page, { tuning: { rows: 3, area_ball_percent: 0 } });
  await page.clock.pauseAt(Date.now() + 600_000);
  /** The heights at which something is drawn between the bags and the line, just beside the guide. */
  const drawnAt = async () => {
    const column = Array.from({ length: 200 }, (_, step): [number, number] => [231, 170 + step]);
    const pixels = await game.pixels(column);
    return column.filter((_, step) => pixels[step][3] === 255).map(([, y]) => y);
  };
  await page.getByTestId("board").press("Space");
  await page.clock.runFor(350);
  await page.keyboard.press("p");
  await page.clock.runFor(5000);
  const ball = await drawnAt();
  expect(Math.abs(ball[ball.length >> 1] - (562 - 350 * 0.88))).toBeLessThan(30);

  await page.getByTestId("resume").click();
  await page.clock.runFor(5000);
  await game.expectHudToMatchTheRules();
  expect(await drawnAt()).toEqual([]);
});

for (const reach of [60, 50, 40]) {
  test(`a guide of ${reach}% has the ball's colour and fades by height alone @slow`, async ({ page }) => {
    const game = await Shooter.start(page, { tuning: { ...ONE_SHOT, guide_reach_percent: reach } });
    const line = 620 * (1 - reach / 100);
    const column = Array.from({ length: 34 }, (_, step): [number, number] => [220, 410 + step]);
    expect(
      (await game.pixels(column)).some(([, , , alpha]) => alpha === 0),
      "dotted at first",
    ).toBe(true);
    for (const tenths of [0, 700]) {
      await page.mouse.move(...(await game.mouseAt(tenths)));
      await game.atRest();
      const onPath = (y: number): [number, number] => {
        const unfolded = (200 + (562 - y) * Math.tan((tenths * Math.PI) / 1800)) % 800;
        return [420 - Math.abs(unfolded - 400), y];
      };
      const [below, middle, above] = await game.pixels([line + 27, line, line - 27].map(onPath));
      expect(below).toEqual([0xe8, 0x39, 0x3f, 255]);
      expect(Math.abs(middle[3] - 128)).toBeLessThan(12);
      expect(above[3]).toBe(0);
    }
  });
}

for (const deviceScaleFactor of [1, 1.5, 3]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, hasTouch: true, isMobile: true });

    test("the canvas is sharp, and aim is true after a rotation and a resize @slow", async ({ page }) => {
      const game = await Shooter.start(page);
      const board = page.getByTestId("board");
      // Before any shot: frames that a busy machine makes slow would lower the resolution.
      for (const [width, height] of [
        [701, 391],
        [391, 701],
      ]) {
        await page.setViewportSize({ width, height });
        await expect.poll(async () => (await board.boundingBox())!.width > 300).toBe(height > width);
        const unfilled = (canvas: HTMLCanvasElement) =>
          Math.abs(canvas.getBoundingClientRect().width * devicePixelRatio - canvas.width);
        expect(await board.evaluate(unfilled)).toBeLessThan(0.1);
      }
      for (const [width, height] of [
        [701, 391],
        [320, 568],
      ]) {
        await page.setViewportSize({ width, height });
        await game.atRest();
        await game.drag(-250);
        await game.atRest();
      }
      for (const { shoot } of (await game.commands()) as { shoot: number }[])
        expect(Math.abs(shoot + 250)).toBeLessThan(3);
      expect(await game.commands()).toHaveLength(2);
    });
  });
}

test.describe("a finger", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("shoots from anywhere, but not from the dead zone, and moves no page", async ({ page }) => {
    const game = await Shooter.start(page);
    const hand = await finger(page);
    for (const path of [
      [[200, 500]],
      [
        [200, 500],
        [215, 500],
      ],
      [
        [200, 500],
        [100, 300],
        [205, 495],
      ],
      [
        [200, 100],
        [200, 400],
        [200, 800],
      ],
    ]) {
      expect(await game.commands()).toEqual([]);
      await hand.down(path[0][0], path[0][1]);
      for (const [x, y] of path) await hand.move(x, y);
      await hand.up();
    }
    await expect.poll(() => game.commands()).toHaveLength(1);
    const moved = await page.evaluate(() => [
      scrollX,
      scrollY,
      visualViewport!.pageTop,
      visualViewport!.scale,
      String(getSelection()),
    ]);
    expect(moved).toEqual([0, 0, 0, 1, ""]);
  });
});

test("without its sprites the game draws plain shapes", async ({ page }) => {
  await page.route("**/sprites.svg", (route) => route.abort());
  const game = await Shooter.start(page, { tuning: ONE_SHOT });
  const [bag] = await game.pixels([[34, 20]]);
  expect(bag).toEqual([0xe8, 0x39, 0x3f, 255]);
  // The loaded ball and the next one.
  const balls = await game.pixels([
    [233, 562],
    [137, 546],
  ]);
  expect(balls).toEqual([bag, bag]);
  await game.playOut("click");
});
