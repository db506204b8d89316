// How long the editor's bots take, and whether the page answers meanwhile.

import { readFileSync } from "node:fs";
import { questFile } from "../journeys/quests/quests";
import { open, test } from "../support/fixtures";
import { medians, printTable, slowCpu } from "./measure";

const levelText = (id: number) =>
  readFileSync(`assets/trail/levels/${Math.ceil(id / 20)}.txt`, "utf8")
    .split("\n\n")
    .find((level) => level.startsWith(`level ${id} `))!;

const BOARDS = [
  ...[30, 200, 500, 1000].map((id) => [`Level ${id}`, levelText(id)]),
  ...[73, 74, 75, 76].map((number) => [`Quest ${number}`, questFile(number)]),
];

test("proving a level", async ({ browser, arcade }) => {
  const rows = [];
  for (const [name, text] of BOARDS) {
    const [seconds, longest] = await medians(browser, arcade.url, 3, async (page) => {
      await open(page, "/trail/editor/");
      await page.getByTestId("level-text").fill(text);
      await slowCpu(page, 4);
      return page.getByTestId("prove").evaluate(async (button: HTMLElement) => {
        const started = performance.now();
        let [last, longest] = [started, 0];
        button.click();
        while (!document.querySelector("[data-testid=proof]")) {
          await new Promise(requestAnimationFrame);
          [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
        }
        return [(last - started) / 1000, longest];
      });
    });
    rows.push([
      name,
      /^goal (\w+)/m.exec(text)?.[1] ?? "clear",
      seconds.toFixed(1),
      `${longest.toFixed(0)} ms`,
    ]);
  }
  printTable("Proving a level", ["Board", "Goal", "Seconds (target 5)", "Longest gap between frames"], rows);
});
