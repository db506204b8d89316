import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { SITE } from "./static-host";

/** The folder of `arcade-server` and `arcade-lab`: the release build, unless `ARCADE_PROGRAMS` names another. */
export const PROGRAMS = resolve(process.env.ARCADE_PROGRAMS ?? "target/release");

export const SECRET = "4f9c2a7e61b8d035c7a9e2f4b6d8103a5c7e9b1d2f4a6c80";
export const CONSOLE_SECRET = [...SECRET].reverse().join("");
const env = { ...process.env, ARCADE_TOKEN_SECRET: SECRET, ARCADE_CONSOLE_SECRET: CONSOLE_SECRET };

export type Server = Awaited<ReturnType<typeof startServer>>;

/** A real `arcade-server` on a free port with a new SQLite database, unless others are given. */
export async function startServer({
  config = {},
  flags = [] as string[],
  site = SITE,
  programs = PROGRAMS,
  port = 0,
  database = "",
} = {}) {
  const folder = mkdtempSync(join(tmpdir(), "arcade-"));
  const [program, configFile] = [join(programs, "arcade-server"), join(folder, "config.json")];
  database ||= `sqlite://${folder}/arcade.sqlite`;
  writeFileSync(configFile, JSON.stringify(config));
  const options = [
    "--listen",
    `127.0.0.1:${port}`,
    "--database",
    database,
    "--site",
    site,
    "--config",
    configFile,
  ];
  const child = spawn(program, ["serve", ...options, ...flags], { env });
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const exited = once(child, "exit");
  const url = await new Promise<string>((ready, fail) => {
    createInterface(child.stdout).on(
      "line",
      (line) => line.startsWith("Listening on ") && ready(line.split(" ")[2]),
    );
    exited.then(() => fail(new Error(`arcade-server stopped: ${log}`)), fail);
  });

  /** Runs another of the server's commands, and returns what it prints. */
  const run = (...words: string[]) =>
    execFileSync(program, words, { env, encoding: "utf8", stdio: "pipe" }).trim();
  const token = (player: string) => run("token", "--player", player);
  return {
    url,
    database,
    run,
    token,
    async stats(player: string, game = "coin-shooter") {
      const reply = await fetch(`${url}/games/${game}/stats`, {
        headers: { Authorization: `Bearer ${token(player)}` },
      });
      return reply.json();
    },
    async stop() {
      child.kill("SIGKILL");
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
