import type { Browser, CDPSession, Page } from "@playwright/test";

export function printTable(title: string, heading: string[], rows: (string | number)[][]): void {
  const lines = [heading, heading.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}\n`);
}

export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(((values.length - 1) * percent) / 100)];
}

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** The median of each of `run`'s figures, over three new visitors. */
export async function medians(
  browser: Browser,
  baseURL: string,
  run: (page: Page) => Promise<number[]>,
): Promise<number[]> {
  const runs: number[][] = [];
  while (runs.length < 3) {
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

/** The main thread's `TaskDuration` over the time that `action` takes. */
export async function busyShare(session: CDPSession, action: () => Promise<unknown>): Promise<number> {
  const [busyBefore, started] = [await metric(session, "TaskDuration"), performance.now()];
  await action();
  const seconds = (performance.now() - started) / 1000;
  return ((await metric(session, "TaskDuration")) - busyBefore) / seconds;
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
