import { readFileSync } from "node:fs";
import { type Machine, expect, test as base } from "./support/machine";
import { freePort } from "../support/static-host";
import { deployingCode } from "./support/manual";
import { startPostgres } from "../support/postgres";
import { installService, operate } from "./support/service";

const SHOP = { trail: { offers: [{ id: "ten-off", kind: "discount", title: "10% off", price: 5 }] } };
const WIN = { round: { level: 1, revision: 1, commands: "1:ffeaShm" } };
const ORDER = { redeem: { offer: "ten-off", price: 5 } };
const PLAYERS = ["ana", "bo", "cy"];

const test = base.extend<{ hasTls: boolean; postgres: ReturnType<typeof startPostgres> }>({
  hasTls: [false, { option: true }],
  postgres: async ({ hasTls }, use) => {
    const postgres = startPostgres(hasTls ? await freePort() : undefined);
    await use(postgres);
    postgres.stop();
  },
});

/** The API of the machine's server, for `PLAYERS`. */
function client(machine: Machine) {
  async function call(bearer: string, path: string, key = "", body?: object) {
    const headers = {
      Authorization: `Bearer ${await operate(machine, `token ${bearer}`)}`,
      "Idempotency-Key": key,
    };
    const method = body ? "POST" : "GET";
    const reply = await fetch(machine.url + path, { method, headers, body: JSON.stringify(body) });
    expect(reply.status, await reply.clone().text()).toBe(200);
    return reply.json();
  }
  const rate = { points: 100, coins: 10 };
  return {
    collect: (player: string, key: string, coins: number) =>
      call(`--player ${player}`, "/games/coin-shooter/collect", key, { points: coins * 10, rate, coins }),
    spend: (player: string, coins: number) =>
      call("--service", `/players/${player}/spend`, "gift", { coins }),
    balances: () =>
      Promise.all(
        PLAYERS.map(async (player) => (await call("--service", `/players/${player}/balance`)).balance),
      ),
    async buyCode(player: string) {
      await call(`--player ${player}`, "/games/trail/deeds", "win", { deed: WIN });
      return (await call(`--player ${player}`, "/games/trail/deeds", "order", { deed: ORDER })).voucher.code;
    },
  };
}

async function expectRestoreToWork(machine: Machine, database: "SQLite" | "PostgreSQL") {
  const { collect, spend, balances, buyCode } = client(machine);
  const records = async () => [
    await operate(machine, "ledger export"),
    await operate(machine, "vouchers export"),
  ];
  machine.write("/home/codes.txt", "001\n002\n003\n");
  await operate(machine, "vouchers import --offer ten-off codes.txt");
  await collect("ana", "first", 45);
  await collect("bo", "first", 70);
  await spend("bo", 30);
  expect(await buyCode("ana")).toBe("001");
  const before = await records();
  await machine.run(deployingCode(`Backing up ${database}`));

  await collect("cy", "later", 9);
  await spend("ana", 5);
  expect(await buyCode("bo")).toBe("002");
  expect(await balances()).toEqual([40, 40, 9]);
  await operate(machine, "vouchers export > sold.csv");
  await machine.run(deployingCode(`Restoring ${database}`));

  expect(await balances()).toEqual([45, 40, 0]);
  expect(await records()).toEqual(before);
  expect(await collect("ana", "first", 45), "a paid key is not paid again").toEqual({
    coins: 45,
    balance: 45,
  });
  expect(await collect("ana", "second", 1)).toEqual({ coins: 1, balance: 46 });
  expect(await operate(machine, "vouchers void --offer ten-off sold.csv")).toBe("1 voided");
  expect(await buyCode("cy")).toBe("003");
}

test("a backup of a live SQLite restores every balance", async ({ machine }) => {
  await installService(machine, SHOP);
  await expectRestoreToWork(machine, "SQLite");
});

test("a backup of a live PostgreSQL restores every balance", async ({ postgres, machine }) => {
  Object.assign(machine.env, {
    DATABASE: postgres.create("arcade"),
    NEW_DATABASE: postgres.create("restored"),
  });
  await installService(machine, SHOP);
  await machine.run(deployingCode("On PostgreSQL"));
  await expectRestoreToWork(machine, "PostgreSQL");
});

test.describe("with sslmode=verify-full", () => {
  test.use({ hasTls: true });

  test("PostgreSQL is backed up and restored, and a failed backup spares the last", async ({
    postgres,
    machine,
  }) => {
    Object.assign(machine.env, {
      DATABASE: postgres.create("arcade"),
      NEW_DATABASE: postgres.create("restored"),
    });
    const roots = "/etc/ssl/certs/ca-certificates.crt";
    machine.write(roots, readFileSync(`${postgres.folder}/root.crt`, "utf8"));
    await installService(machine, SHOP);
    // The server would read the real machine's roots.
    await machine.run(`echo SSL_CERT_FILE=${roots} >> /etc/bubble-arcade.env`);
    await machine.run(deployingCode("On PostgreSQL"));
    await expectRestoreToWork(machine, "PostgreSQL");

    const backup = await machine.run("cksum arcade.dump");
    machine.write(roots, "");
    await expect(machine.run(deployingCode("Backing up PostgreSQL"))).rejects.toThrow(/certificate/);
    expect(await machine.run("cksum arcade.dump")).toBe(backup);
  });
});

test("PgBouncer works with the manual's line, and the server asks for it", async ({ postgres, machine }) => {
  postgres.create("arcade");
  async function startPooler(line: string) {
    const port = await freePort();
    const settings = `[databases]\narcade = host=${postgres.folder} user=arcade\n[pgbouncer]
listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = any\n${line}`;
    machine.write(`/home/${port}.ini`, settings);
    machine.spawn(`pgbouncer ${process.getuid?.() === 0 ? "--user nobody" : ""} ${port}.ini`);
    await expect(() => machine.run(`: </dev/tcp/127.0.0.1/${port}`)).toPass();
    return `postgres://arcade@127.0.0.1:${port}/arcade`;
  }
  await installService(machine, SHOP);
  const line = deployingCode("Through PgBouncer", "ini");
  await expect(operate(machine, `vouchers stock --database ${await startPooler("")}`)).rejects.toThrow(
    line.trim(),
  );

  Object.assign(machine.env, {
    DATABASE: await startPooler(line),
    NEW_DATABASE: postgres.create("restored"),
  });
  await machine.run(deployingCode("On PostgreSQL"));
  await expectRestoreToWork(machine, "PostgreSQL");
});

test("an upgrade keeps the coins, the operator's files and the old release's static files", async ({
  machine,
}) => {
  await installService(machine, SHOP);
  const { collect, balances } = client(machine);
  await collect("ana", "first", 45);
  const kept = { "config.json": JSON.stringify(SHOP), "text/en.json": "{}", "static/old-release.js": "old" };
  for (const [path, text] of Object.entries({ ...kept, "index.html": "the old page" })) {
    machine.write(`/opt/bubble-arcade/site/${path}`, text);
  }
  await machine.run(deployingCode("Upgrading"));
  const get = async (path: string) => (await fetch(`${machine.url}/${path}`)).text();
  for (const [path, text] of Object.entries(kept)) expect(await get(path), path).toBe(text);
  expect(await get("")).toContain("<!doctype html>");
  expect(await balances()).toEqual([45, 0, 0]);
});
