import type { Browser, CDPSession, Page } from "@playwright/test";

export function printTable(title: string, heading: string[], rows: (string | number)[][]): void {
  const lines = [heading, heading.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}\n`);
}

export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(((values.length - 1) * percent) / 100)];
}

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** The median of each of `run`'s figures, over `count` new visitors. */
export async function medians(
  browser: Browser,
  baseURL: string,
  count: number,
  run: (page: Page) => Promise<number[]>,
): Promise<number[]> {
  const runs: number[][] = [];
  while (runs.length < count) {
    const context = await browser.newContext({ baseURL });
    runs.push(await run(await context.newPage()));
    await context.close();
  }
  return runs[0].map((_, index) =>
    percentile(
      runs.map((figures) => figures[index]),
      50,
    ),
  );
}

export async function slowCpu(page: Page, rate: number): Promise<CDPSession> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  return session;
}

export async function metric(session: CDPSession, name: string): Promise<number> {
  const { metrics } = await session.send("Performance.getMetrics");
  return metrics.find((metric) => metric.name === name)?.value ?? NaN;
}

/** The CPU time of all the browser's processes, over the time that `action` takes. */
export async function cpuShare(page: Page, action: () => Promise<unknown>): Promise<number> {
  const session = await page.context().browser()!.newBrowserCDPSession();
  const read = async () => (await session.send("SystemInfo.getProcessInfo")).processInfo;
  const [before, started] = [await read(), performance.now()];
  await action();
  const [after, seconds] = [await read(), (performance.now() - started) / 1000];
  await session.detach();
  const earlier = (id: number) => before.find((one) => one.id === id)?.cpuTime ?? 0;
  return after.reduce((sum, { id, cpuTime }) => sum + cpuTime - earlier(id), 0) / seconds;
}

/**
 * Starts to watch the board. Time counts from a frame that asks for another until that one comes,
 * and a frame counts only if the board is painted in it.
 */
export async function watchFrames(page: Page) {
  const seen = await page.getByTestId("board").evaluateHandle((canvas: HTMLCanvasElement) => {
    const [context, request, wait] = [canvas.getContext("2d")!, requestAnimationFrame, setTimeout];
    const { clearRect } = context;
    const seen = { frames: 0, movingMs: 0, longestGapMs: 0 };
    let [paints, lastMs] = [0, 0];
    let frameMs: number | undefined;
    context.clearRect = (...area) => (paints++, clearRect.apply(context, area));
    const watched = (callback: (nowMs?: number) => void) => {
      const askedMs = frameMs;
      return (time?: number) => {
        const [before, nowMs] = [paints, time ?? performance.now()];
        frameMs = nowMs;
        callback(time);
        frameMs = undefined;
        if (askedMs === undefined) return;
        seen.frames += Number(paints > before);
        // Several callbacks may share a frame.
        seen.movingMs += nowMs - Math.max(askedMs, lastMs);
        seen.longestGapMs = Math.max(seen.longestGapMs, nowMs - askedMs);
        lastMs = nowMs;
      };
    };
    Object.assign(window, {
      requestAnimationFrame: (callback: () => void) => request(watched(callback)),
      // Thirty frames a second are drawn on short timers.
      setTimeout: (callback: () => void, ms: number) => wait(ms < 40 ? watched(callback) : callback, ms),
    });
    return seen;
  });
  return async () => {
    const { frames, movingMs, longestGapMs } = await seen.jsonValue();
    return { perSecond: (1000 * frames) / movingMs, longestGapMs };
  };
}

export const sleep = (ms: number): Promise<void> => new Promise((wake) => setTimeout(wake, ms));

/** Seconds from the start of the navigation to the `playable` mark. */
export function playableAt(page: Page): Promise<number> {
  return page.evaluate(
    () =>
      new Promise<number>((marked) => {
        new PerformanceObserver((marks) => {
          for (const mark of marks.getEntriesByName("playable")) marked(mark.startTime / 1000);
        }).observe({ type: "mark", buffered: true });
      }),
  );
}
