import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Debian keeps the server's programs off PATH. */
const DEBIAN = "/usr/lib/postgresql";
/** PostgreSQL refuses to run as root. */
const NOBODY = 65534;

/** A PostgreSQL of our own, on a socket in a temporary folder. Given a port, it also takes TLS there, as `localhost`. */
export function startPostgres(tlsPort?: number) {
  const folder = mkdtempSync("/tmp/arcade-pg-");
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, NOBODY, NOBODY);
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN) : [];
  const PATH = [...versions.map((version) => join(DEBIAN, version, "bin")), process.env.PATH].join(delimiter);
  const run = (command: string, input?: string) =>
    execFileSync("sh", ["-c", command], { cwd: folder, env: { PATH }, input, ...user });
  run("initdb -D data -U arcade -A trust -E UTF8 --locale=C --no-sync");
  const port = tlsPort ?? 5432;
  if (tlsPort) {
    const certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1";
    run(`${certify} -subj /CN=root -keyout root.key -out root.crt 2>&1`);
    run(`${certify} -subj /CN=localhost -CA root.crt -CAkey root.key -keyout data/server.key -out data/server.crt \
      -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE 2>&1`);
  }
  const listening = tlsPort ? "-c listen_addresses=127.0.0.1 -c ssl=on" : "-c listen_addresses=";
  run(`pg_ctl -D data -l log -w -o "${listening} -p ${port} -k ${folder}" start`);
  return {
    folder,
    /** Makes a database, empty or from a dump, and returns its address. */
    create(name: string, dump?: string) {
      run(`createdb -h ${folder} -p ${port} -U arcade ${name}`);
      if (dump) run(`psql -h ${folder} -p ${port} -U arcade -v ON_ERROR_STOP=1 ${name}`, dump);
      return `postgres://arcade@localhost:${port}/${name}?${tlsPort ? "sslmode=verify-full" : `host=${folder}`}`;
    },
    stop() {
      run("pg_ctl -D data -w -m immediate stop");
      rmSync(folder, { recursive: true });
    },
  };
}
