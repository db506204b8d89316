import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { Page } from "@playwright/test";
import { ONE_SHOT } from "../coin-shooter/shooter";
import { expect, open, test as base } from "../../support/fixtures";
import { SITE, files } from "../../support/static-host";

interface Network {
  url: string;
  isUp: boolean;
  isApiUp: boolean;
  site: string;
  config: object;
  requests: string[];
  /** Runs in the service worker before its own code. */
  workerPrelude?: string;
  /** Answers in the host's place, and says whether it has. */
  fault?: (path: string, response: ServerResponse) => unknown;
}

/** A plain host with the site under a sub-path, and the real server's API beside it. */
export const test = base.extend<{ network: Network }>({
  serviceWorkers: "allow",
  network: async ({ host, arcade }, use, { testId }) => {
    const config = { token_url: "/token", api_url: "/", coin_shooter: { tuning: ONE_SHOT } };
    const network: Network = { url: "", isUp: true, isApiUp: true, site: SITE, config, requests: [] };
    const token = arcade.token(testId);
    const { url } = await host(async (request, response) => {
      const path = request.url ?? "";
      network.requests.push(path);
      if (!network.isUp || (path.startsWith("/games/") && !network.isApiUp)) return response.destroy();
      if (network.fault?.(path, response)) return;
      if (path === "/token") return response.end(JSON.stringify({ token }));
      if (path.endsWith("/config.json")) return response.end(JSON.stringify(network.config));
      if (path === "/arcade/text/fr.json") return response.end('{"start.play": "En avant"}');
      if (path.endsWith("/service-worker.js") && network.workerPrelude) {
        const source = network.workerPrelude + readFileSync(join(network.site, "service-worker.js"), "utf8");
        return response.setHeader("Content-Type", "text/javascript").end(source);
      }
      if (!path.startsWith("/games/")) return files("/arcade/", network.site)(request, response);
      const body = request.method === "POST" ? await text(request) : undefined;
      const reply = await fetch(arcade.url + path, {
        method: request.method,
        headers: request.headers as Record<string, string>,
        body,
      });
      return response.writeHead(reply.status).end(await reply.text());
    });
    await use(Object.assign(network, { url: `${url}/arcade/` }));
  },
});

export const keptFiles = (page: Page) =>
  page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map((request) => request.url);
  });

export async function visitOnce(page: Page, root: string, path: string) {
  await open(page, root + path);
  const kept = path.startsWith("embed/") ? path : "";
  await expect
    .poll(() => keptFiles(page))
    .toEqual(expect.arrayContaining([root + kept, `${root}config.json`]));
}

export const releaseOf = (page: Page) =>
  page.evaluate(() => JSON.parse(document.getElementById("files")!.textContent).release);

/** The same site, as a release with another id and other file names. */
export function nextRelease(folder: string, id: string) {
  cpSync(SITE, folder, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  const statics = join(folder, "static");
  for (const name of readdirSync(statics)) renameSync(join(statics, name), join(statics, `next-${name}`));
  for (const path of readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) =>
    /(\.html|\.css|worker\.js)$/.test(path),
  )) {
    const source = readFileSync(join(folder, path), "utf8");
    writeFileSync(
      join(folder, path),
      source.replaceAll(id, "next-release").replace(/static\/(?=\w)/g, "static/next-"),
    );
  }
  return folder;
}
