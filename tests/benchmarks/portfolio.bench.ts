// How long Renewal Rush takes to read a spreadsheet and to debrief a round, with the CPU slowed 4×.

import { plant, saveAt } from "../journeys/renewals/game";
import { open, test } from "../support/fixtures";
import { medians, printTable, slowCpu } from "./measure";

const HEADER = "Customer ID,Company name,Owner,MRR,Renewal date,Health,Last contact,Segment,Status,City";
const row = (n: number) =>
  `c${n},"Firm ${n}, Ltd",Team A,"$${n % 97},200.50",${1 + (n % 12)}/${1 + (n % 28)}/2027,${n % 100},2026-11-0${1 + (n % 9)},Mid-Market,active,Oslo`;

test("reading a portfolio", async ({ browser, arcade }) => {
  const rows = [];
  for (const count of [5000, 50_000, 60_000]) {
    const text = [HEADER, ...Array.from({ length: count }, (_, n) => row(n))].join("\n");
    const figures = [];
    for (const rate of [1, 4]) {
      const [seconds] = await medians(browser, arcade.url, 3, async (page) => {
        await open(page, "/renewals/");
        await page.getByTestId("own-portfolio").click();
        await page.getByTestId("portfolio-text").waitFor();
        await slowCpu(page, rate);
        return page.evaluate(async (text) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], "accounts.csv"));
          const started = performance.now();
          document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
          while (!document.querySelector("[data-testid=portfolio-accounts], [data-testid=portfolio-error]"))
            await new Promise(requestAnimationFrame);
          return [(performance.now() - started) / 1000];
        }, text);
      });
      figures.push(seconds.toFixed(2));
    }
    rows.push([count, (text.length / 1e6).toFixed(1), ...figures]);
  }
  printTable("Reading a portfolio (target: 5,000 rows in 1 s)", ["Rows", "MB", "Seconds", "Slowed 4×"], rows);
});

test("a debrief", async ({ browser, arcade }) => {
  const rows = [];
  for (const mode of ["classic", "advanced"] as const) {
    const [seconds, longest] = await medians(browser, arcade.url, 3, async (page) => {
      await plant(page, saveAt(mode, 719));
      await open(page, "/renewals/");
      await page.getByTestId("resume").click();
      await slowCpu(page, 4);
      return page.evaluate(async () => {
        let [started, longest] = [0, 0];
        while (!document.querySelector("[data-testid=debrief][aria-busy=false]")) {
          if (!document.querySelector("[data-testid=game-over]")) [started, longest] = [performance.now(), 0];
          const last = performance.now();
          await new Promise(requestAnimationFrame);
          longest = Math.max(longest, performance.now() - last);
        }
        return [(performance.now() - started) / 1000, longest];
      });
    });
    rows.push([mode, seconds.toFixed(1), `${longest.toFixed(0)} ms`]);
  }
  printTable("A debrief", ["Mode", "Seconds (target 3)", "Longest gap between frames"], rows);
});
