import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Debian keeps the server's programs off PATH. */
const DEBIAN = "/usr/lib/postgresql";
/** PostgreSQL refuses to run as root. */
const NOBODY = 65534;

/** A PostgreSQL of our own, on a socket in a temporary folder. */
export function startPostgres() {
  const folder = mkdtempSync("/tmp/arcade-pg-");
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, NOBODY, NOBODY);
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN) : [];
  const PATH = [...versions.map((version) => join(DEBIAN, version, "bin")), process.env.PATH].join(delimiter);
  const run = (command: string) =>
    execFileSync("sh", ["-c", command], { cwd: folder, env: { PATH }, ...user });
  run("initdb -D data -U arcade -A trust -E UTF8 --locale=C --no-sync");
  run(`pg_ctl -D data -l log -w -o "-c listen_addresses= -k ${folder}" start`);
  return {
    /** Makes an empty database, and returns its address. */
    create(name: string) {
      run(`createdb -h ${folder} -U arcade ${name}`);
      return `postgres://arcade@localhost/${name}?host=${folder}`;
    },
    stop() {
      run("pg_ctl -D data -w -m immediate stop");
      rmSync(folder, { recursive: true });
    },
  };
}
