import { readFileSync, readdirSync, statSync } from "node:fs";
import { extname } from "node:path";
import { type Machine, expect, test } from "./support/machine";
import { freePort } from "../support/static-host";
import { deployingCode } from "./support/manual";
import { QUICK_COINS, collectCoins, playEveryGame } from "./support/play";
import { installService, operate } from "./support/service";

const SNIPPET = "/etc/nginx/snippets/bubble-arcade.conf";
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".htm": "text/html",
  ".html": "text/html",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".ts": "text/plain",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  "": "text/plain",
};

/** Edits the example as its comments say, and serves it. Returns the arcade's address. */
async function startNginx(machine: Machine, base: string, embedder = "") {
  await machine.run(deployingCode("nginx"));
  const example = readFileSync(machine.root + SNIPPET, "utf8");
  const edited = example.replaceAll("/arcade/", base).replace('embedders ""', `embedders "${embedder}"`);
  machine.write(SNIPPET, machine.moved(edited));
  const address = `127.0.0.1:${await freePort()}`;
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  machine.write(
    "/nginx.conf",
    `include /etc/nginx/modules-enabled/*brotli-static.conf;
     daemon off; pid ${machine.root}/nginx.pid; events {}
     http {
       access_log off; ${folders.map((name) => `${name}_temp_path ${machine.root}/${name};`).join(" ")}
       server { listen ${address}; ${machine.moved(deployingCode("nginx", "nginx"))} }
     }`,
  );
  await machine.start('nginx -e stderr -c "$MACHINE/nginx.conf"', `http://${address}`);
  return `http://${address}${base}`;
}

test("systemd finds no fault in the unit, and rates it as confined", async ({ machine }) => {
  await installService(machine, {});
  const unit = readFileSync("deploy/bubble-arcade.service", "utf8");
  machine.write("/home/bubble-arcade.service", machine.moved(unit));
  expect(await machine.run("systemd-analyze verify ./bubble-arcade.service 2>&1")).toBe("");
  await machine.run("systemd-analyze security --offline=true --threshold=20 ./bubble-arcade.service");
});

for (const base of ["/arcade/", "/"]) {
  test(`every game plays under ${base}, with no server and no settings`, async ({ machine, page }) => {
    await installService(machine, {});
    await machine.run("systemctl stop bubble-arcade && rm /opt/bubble-arcade/site/config.json");
    await playEveryGame(page, await startNginx(machine, base));
  });

  test(`a collect under ${base} is paid, and errors are the API's own`, async ({
    machine,
    page,
    request,
  }) => {
    await installService(machine, QUICK_COINS);
    const root = await startNginx(machine, base);
    await collectCoins(page, root, await operate(machine, "token --player 42"));
    expect(await (await request.get(`${root}games/trail/stats`)).json()).toMatchObject({
      code: "missing_token",
    });
    expect((await request.get(`${root}players/42/balance`)).status()).toBe(404);
    expect((await request.get(`${root}admin/`)).headers()["x-frame-options"]).toBe("DENY");
    const upload = await request.post(`${root}admin/api/codes/preview`, { data: "A\n".repeat(600_000) });
    expect(upload.status(), "nginx must let a large file through").not.toBe(413);
    await machine.run("systemctl stop bubble-arcade");
    expect(await (await request.get(`${root}config.json`)).json()).toEqual(QUICK_COINS);
  });

  test(`each file under ${base} has its type, its caching and its compressed copy`, async ({ machine }) => {
    await installService(machine, {});
    const [root, site] = [await startNginx(machine, base), `${machine.root}/opt/bubble-arcade/site/`];
    const paths = readdirSync(site, { recursive: true, encoding: "utf8" });
    for (const path of paths.filter(
      (one) => statSync(site + one).isFile() && !/\.(br|gz)$|^admin|^config.json/.test(one),
    )) {
      for (const [encoding, copy] of Object.entries({ "gzip, br": ".br", gzip: ".gz", identity: "" })) {
        if (!paths.includes(path + copy)) continue;
        const reply = await fetch(root + path, { headers: { "Accept-Encoding": encoding } });
        expect(Object.fromEntries(reply.headers), path + copy).toMatchObject({
          "content-type": TYPES[extname(path)],
          "content-length": String(statSync(site + path + copy).size),
          "cache-control": path.startsWith("static/") ? expect.stringContaining("immutable") : "no-cache",
          ...(copy && { vary: "Accept-Encoding" }),
        });
        expect(readFileSync(site + path).equals(Buffer.from(await reply.arrayBuffer())), path).toBe(true);
      }
    }
    expect((await fetch(`${root}text/de.json`)).status).toBe(204);
    const missing = await fetch(`${root}static/next-release.wasm`);
    expect([missing.status, missing.headers.get("Cache-Control")]).toEqual([404, "no-cache"]);
    expect((await fetch(`${root}trail?level=1`)).url).toBe(`${root}trail/?level=1`);
    expect((await fetch(root.slice(0, -1))).url).toBe(root);
  });
}

test("a listed site may frame the embeds, and nothing else", async ({ machine, host, page }) => {
  let root = "";
  const { url } = await host((_, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(`<script type="module" src="${root}embed.js" data-game="trail"></script>`);
  });
  await installService(machine, { allowed_origins: [url] });
  root = await startNginx(machine, "/arcade/", url);
  await page.goto(url);
  await expect(page.frameLocator("iframe").getByTestId("start")).toBeVisible();
  const framers = async (path: string) =>
    (await fetch(root + path)).headers.get("Content-Security-Policy")?.split("frame-ancestors ")[1];
  expect([await framers("embed/trail/"), await framers("trail/")]).toEqual([`'self' ${url}`, "'self'"]);
});
