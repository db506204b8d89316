import { existsSync, readFileSync, statSync } from "node:fs";
import { type IncomingMessage, type ServerResponse, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";

/** The site under test: the release build, unless `ARCADE_SITE` names another. */
export const SITE = resolve(process.env.ARCADE_SITE ?? "dist");

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export type Handler = (request: IncomingMessage, response: ServerResponse) => unknown;

/** Serves `handler` on a free port of this machine. */
export async function listen(handler: Handler) {
  const server = createServer(handler);
  await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
  const { port } = server.address() as AddressInfo;
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { port, url: `http://127.0.0.1:${port}`, close };
}

/** A plain file host, with no fallback rule but its 404 page, that has the site under `base`. */
export function files(base = "/", site = SITE): Handler {
  return (request, response) => {
    const path = new URL(request.url ?? "/", "http://host").pathname;
    const file = join(site, path.slice(base.length), path.endsWith("/") ? "index.html" : "");
    const isFound = path.startsWith(base) && existsSync(file) && statSync(file).isFile();
    const sent = isFound ? file : join(site, "404.html");
    response.writeHead(isFound ? 200 : 404, { "Content-Type": TYPES[extname(sent)] ?? "text/plain" });
    response.end(readFileSync(sent));
  };
}

export async function freePort() {
  const { port, close } = await listen(() => {});
  close();
  return port;
}
