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
  const run = (command: string, input?: string) =>
    execFileSync("sh", ["-c", command], { cwd: folder, env: { PATH }, input, ...user });
  run("initdb -D data -U arcade -A trust -E UTF8 --locale=C --no-sync");
  run(`pg_ctl -D data -l log -w -o "-c listen_addresses= -k ${folder}" start`);
  return {
    /** Makes a database, empty or from a dump, and returns its address. */
    create(name: string, dump?: string) {
      run(`createdb -h ${folder} -U arcade ${name}`);
      if (dump) run(`psql -h ${folder} -U arcade -v ON_ERROR_STOP=1 ${name}`, dump);
      return `postgres://arcade@localhost/${name}?host=${folder}`;
    },
    stop() {
      run("pg_ctl -D data -w -m immediate stop");
      rmSync(folder, { recursive: true });
    },
  };
}
