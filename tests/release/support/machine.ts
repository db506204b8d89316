import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { test as base, expect } from "../../support/fixtures";
import { freePort } from "../../support/static-host";

const SYSTEM_PATHS = [
  "/opt/",
  "/etc/bubble-arcade",
  "/etc/nginx/snippets",
  "/etc/ssl/",
  "/etc/systemd/",
  "/var/lib/",
];
const FOLDERS = ["bin", "home", "etc/nginx/snippets", "etc/systemd/system"];

/**
 * An operator's machine, as a temporary folder. The manual's system paths lead into it, its server's
 * address is a free port, and there is no Rust on its PATH.
 */
export class Machine {
  readonly root = mkdtempSync(join(tmpdir(), "arcade-machine-"));
  readonly home = join(this.root, "home");
  readonly url: string;
  readonly env: Record<string, string>;
  private readonly children: ChildProcess[] = [];

  constructor(readonly port: number) {
    this.url = `http://127.0.0.1:${port}`;
    // nginx and PostgreSQL give up root.
    chmodSync(this.root, 0o755);
    for (const folder of FOLDERS) mkdirSync(join(this.root, folder), { recursive: true });
    cpSync("tests/release/support/systemctl", join(this.root, "bin/systemctl"));
    const moves = SYSTEM_PATHS.map((path) => `s|${path}|${this.root}&|g`);
    this.write("/moves.sed", [...moves, `s|127.0.0.1:8080|127.0.0.1:${port}|g`].join("\n"));
    const hasRust = (folder: string) => ["cargo", "rustc"].some((name) => existsSync(join(folder, name)));
    const tools = process.env.PATH!.split(delimiter).filter((one) => one === "/usr/bin" || !hasRust(one));
    this.env = { MACHINE: this.root, PATH: [join(this.root, "bin"), ...tools, "/usr/sbin"].join(delimiter) };
  }

  write(path: string, text: string) {
    mkdirSync(dirname(this.root + path), { recursive: true });
    writeFileSync(this.root + path, text);
  }

  /** `text`, with this machine's paths and port. */
  moved(text: string) {
    return execFileSync("sed", ["-f", join(this.root, "moves.sed")], { input: text, encoding: "utf8" });
  }

  receiveArchives() {
    cpSync(resolve("target/package-out"), this.home, { recursive: true });
  }

  /** Runs commands in the home folder until one fails, and returns what they print. */
  async run(commands: string, env = {}) {
    const options = { cwd: this.home, env: { ...this.env, ...env }, maxBuffer: 1 << 26 };
    const words = ["--norc", "-euo", "pipefail", "-c", this.moved(commands)];
    return (await promisify(execFile)("bash", words, options)).stdout.trim();
  }

  /** Starts commands whose last one runs until the test ends. */
  spawn(commands: string) {
    const script = this.moved(commands.trim().replace(/.*$/, "exec $&"));
    const child = spawn("bash", ["--norc", "-euc", script], { cwd: this.home, env: this.env });
    this.children.push(child);
    return child;
  }

  /** The same, for a server: waits for `url` to answer. */
  async start(commands: string, url = this.url) {
    const child = this.spawn(commands);
    let log = "";
    child.stderr.on("data", (text) => (log += text));
    const state = () =>
      fetch(url).then(
        () => "answering",
        () => `silent: ${log}`,
      );
    await expect.poll(state).toBe("answering");
  }

  async dispose() {
    await this.run("systemctl stop bubble-arcade");
    const running = this.children.filter((child) => child.exitCode === null && child.kill());
    await Promise.all(running.map((child) => once(child, "exit")));
    rmSync(this.root, { recursive: true });
  }
}

export const test = base.extend<{ machine: Machine }>({
  baseURL: ({}, use) => use(undefined),
  machine: async ({}, use) => {
    const machine = new Machine(await freePort());
    await use(machine);
    await machine.dispose();
  },
});

export { expect };
