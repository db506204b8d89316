import { readFileSync } from "node:fs";
import { files } from "../support/static-host";
import { expect, test } from "./support/machine";
import { deployingCode } from "./support/manual";
import { playEveryGame } from "./support/play";

test.beforeEach(({ machine }) => machine.receiveArchives());

for (const base of ["/", "/a/long/way/down/"]) {
  test(`the static site plays under ${base} on a plain file host`, async ({ machine, host, page }) => {
    await machine.run(deployingCode("Static files"));
    const { url } = await host(files(base, `${machine.root}/opt/bubble-arcade/site`));
    await playEveryGame(page, url + base);
  });
}

test("the server finds its own site, and needs only the C runtime", async ({ machine, page }) => {
  await machine.run("tar -xzf bubble-arcade-server-*.tar.gz && mv bubble-arcade-server-*/ unpacked");
  const needed = await machine.run("objdump -p unpacked/arcade-server | awk '/NEEDED/ { print $2 }'");
  expect(needed.split("\n").filter((name) => !/^(libc\.|libm\.|libgcc_s\.|ld-linux)/.test(name))).toEqual([]);
  await machine.start("unpacked/arcade-server serve --demo --listen 127.0.0.1:8080");
  await playEveryGame(page, `${machine.url}/`);
});

for (const [kind, ours, theirs] of [
  ["site", ["yew", "wasm-bindgen", "stylist"], "sqlx"],
  ["server", ["axum", "ring", "libsqlite3-sys"], "yew"],
] as const) {
  test(`the ${kind}'s archive is one folder, with the licences of what is in it`, async ({ machine }) => {
    const folder = await machine.run(`tar -xvzf bubble-arcade-${kind}-*.tar.gz | cut -d/ -f1 | sort -u`);
    expect(await machine.run(`ls bubble-arcade-${kind}-*.tar.gz`)).toBe(`${folder}.tar.gz`);
    const read = (name: string) => readFileSync(`${machine.home}/${folder}/${name}`, "utf8");
    expect(read("LICENSE")).toBe(readFileSync("LICENSE", "utf8"));
    expect(read("THIRD-PARTY-NOTICES-RUST.htm")).toContain("Rust Standard Library");
    const notices = read("THIRD-PARTY-NOTICES.txt");
    for (const crate of ours) expect(notices).toMatch(new RegExp(`^For (.*, )?${crate} \\d.*:\n\n.`, "m"));
    expect(notices).not.toMatch(new RegExp(`^${theirs} `, "m"));
    expect(notices.includes("SQLite")).toBe(kind === "server");
  });
}
