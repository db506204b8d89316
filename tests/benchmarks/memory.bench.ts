import { Shooter } from "../journeys/coin-shooter/shooter";
import { test } from "../support/fixtures";
import { metric, printTable, slowCpu } from "./measure";

declare const wasmMemory: WebAssembly.Memory;

test("memory", async ({ page }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    Object.assign(WebAssembly, {
      async instantiate(module: WebAssembly.Module, imports: WebAssembly.Imports) {
        const instance = await instantiate(module, imports);
        const memory = Object.values(instance.exports).find((one) => one instanceof WebAssembly.Memory);
        if (memory) Object.assign(window, { wasmMemory: memory });
        return instance;
      },
    });
    // Each frame is half a second long, so that shots take no real time.
    const { requestAnimationFrame: request, setTimeout: wait } = window;
    let now = 0;
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => request(() => callback((now += 500)));
    Object.assign(window, {
      setTimeout: (callback: () => void, ms: number) => wait(callback, ms < 2000 ? 0 : ms),
    });
  });
  await Shooter.start(page);
  const session = await slowCpu(page, 1);
  const rows: string[][] = [];
  async function weigh(when: string): Promise<void> {
    await session.send("HeapProfiler.collectGarbage");
    const sizes = [
      await page.evaluate(() => wasmMemory.buffer.byteLength),
      await metric(session, "JSHeapUsedSize"),
    ];
    const counts = [await metric(session, "Nodes"), await metric(session, "JSEventListeners")];
    rows.push([when, ...sizes.map((bytes) => `${(bytes / 1e6).toFixed(2)} MB`), ...counts.map(String)]);
  }

  const shoot = (shots: number) =>
    page.evaluate(async (shots) => {
      const find = (id: string) => document.querySelector<HTMLElement>(`[data-testid=${id}]`);
      const save = () => localStorage["bubble-arcade:coin-shooter:guest"];
      for (let fired = 0; fired < shots;) {
        const [button, before] = [
          ["forfeit", "play-again", "continue", "stay"].map(find).find(Boolean),
          save(),
        ];
        const press = { bubbles: true, pointerType: "mouse", clientX: 40 + ((fired * 97) % 280) };
        if (button) button.click();
        else find("board")?.dispatchEvent(new PointerEvent("pointerdown", press));
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        if (!button && save() !== before) fired++;
      }
    }, shots);
  const wander = (changes: number) =>
    page.evaluate(async (changes) => {
      for (let change = 0; change < changes; change++) {
        history.pushState(null, "", ["/", "/trail/", "/renewals/", "/coin-shooter/"][change % 4]);
        dispatchEvent(new PopStateEvent("popstate"));
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector("[data-ready], .lobby"));
      }
    }, changes);

  await shoot(200);
  await weigh("After 200 shots");
  await shoot(1800);
  await weigh("After 2,000 shots");
  await wander(20);
  await weigh("Then 20 changes of route");
  await wander(180);
  await weigh("Then 200 changes of route");
  printTable("Memory", ["When", "wasm", "JavaScript", "DOM nodes", "Listeners"], rows);
});
