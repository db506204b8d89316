import { connect, createServer } from "node:net";
import type { AddressInfo } from "node:net";
import type { Browser, Page } from "@playwright/test";
import { GAMES } from "../../scripts/site/pages.js";
import { test } from "../support/fixtures";
import { ARCADE_BYTES, EMBED_BYTES, fetchedBeforePlayable, spriteBytes } from "../support/weight";
import { percentile, playableAt, printTable, sleep, slowCpu } from "./measure";

const PAGES = [...GAMES.map((game) => `/embed/${game}/`), "/", ...GAMES.map((game) => `/${game}/`)];
const TARGETS = [
  ["*Target for an embed*", `*${EMBED_BYTES / 1000} KB*`, "*5*"],
  ["*Target for the arcade*", `*${ARCADE_BYTES / 1000} KB*`, "*6*"],
];
const SLOW_3G = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} KB`;

const bytesBeforePlayable = (page: Page) =>
  page.evaluate(() => {
    const [playable] = performance.getEntriesByName("playable");
    const early = performance.getEntries().filter((entry) => entry.startTime < playable.startTime);
    return early.reduce(
      (bytes, entry) => bytes + ((entry as PerformanceResourceTiming).transferSize ?? 0),
      0,
    );
  });

/** Stands before the server and counts the bytes that it sends, headers and a worker's requests included. */
async function meter(url: string) {
  const counted = { bytes: 0, url: "", close: () => void proxy.close() };
  const proxy = createServer((browser) => {
    const server = connect(Number(new URL(url).port), "127.0.0.1");
    server.on("data", (data) => (counted.bytes += data.length));
    for (const side of [browser, server]) side.on("error", () => {});
    browser.pipe(server).pipe(browser);
  });
  await new Promise<void>((ready) => proxy.listen(0, "127.0.0.1", ready));
  counted.url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return counted;
}

async function coldLoad(browser: Browser, server: string, path: string): Promise<string[]> {
  const [seconds, bytes] = [[] as number[], [] as number[]];
  for (let run = 0; run < 5; run++) {
    const page = await (await browser.newContext()).newPage();
    const session = await slowCpu(page, 4);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_3G);
    const sizes = new Map<string, number>();
    const paths = new Map<string, string>();
    session.on("Network.requestWillBeSent", ({ requestId, request }) =>
      paths.set(requestId, new URL(request.url).pathname),
    );
    session.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
      const path = paths.get(requestId)!;
      sizes.set(path, (sizes.get(path) ?? 0) + encodedDataLength);
    });
    await page.goto(server + path, { waitUntil: "domcontentloaded" });
    seconds.push(await playableAt(page));
    const needed = [path, ...(await fetchedBeforePlayable(page))];
    bytes.push(needed.reduce((sum, file) => sum + (sizes.get(file) ?? 0), 0));
    await page.context().close();
  }
  return [kilobytes(percentile(bytes, 50)), percentile(seconds, 50).toFixed(2)];
}

test("first load", async ({ browser, arcade, serve }) => {
  const rows = [
    [
      "An empty app on our libraries",
      ...(await coldLoad(browser, (await serve({ site: "target/empty-app" })).url, "/")),
    ],
  ];
  for (const path of PAGES) rows.push([`\`${path}\``, ...(await coldLoad(browser, arcade.url, path))]);
  printTable("First load", ["Page", "Before playable", "Seconds to playable"], [...rows, ...TARGETS]);
  const { raw, compressed } = spriteBytes();
  console.log(`All pictures together: ${kilobytes(raw)}, and ${kilobytes(compressed)} with brotli.`);
});

test("later visits", async ({ browser, arcade }) => {
  const [wire, rows] = [await meter(arcade.url), [] as string[][]];
  for (const path of ["/", ...GAMES.flatMap((game) => [`/${game}/`, `/embed/${game}/`])]) {
    const context = await browser.newContext({ serviceWorkers: "allow" });
    const page = await context.newPage();
    const visit = async () => {
      wire.bytes = 0;
      await page.goto(wire.url + path);
      const seconds = await playableAt(page);
      await sleep(4000);
      return { seconds, bytes: wire.bytes };
    };
    const first = await visit();
    const early = await bytesBeforePlayable(page);
    const second = await visit();
    await context.setOffline(true);
    await slowCpu(page, 4);
    const sizes = [first.bytes, first.bytes - early, second.bytes].map(kilobytes);
    rows.push([`\`${path}\``, ...sizes, (await visit()).seconds.toFixed(2)]);
    await context.close();
  }
  wire.close();
  printTable(
    "Later visits",
    ["Page", "First visit, in all", "Of that, once playable", "Next visit", "Seconds to playable, offline"],
    rows,
  );
});
