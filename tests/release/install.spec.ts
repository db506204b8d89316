import { randomBytes } from "node:crypto";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support/machine";
import { deployingCode } from "./support/manual";
import { playEveryGame } from "./support/play";

test("the server from cargo install plays every game, given the site", async ({ machine, page }) => {
  test.setTimeout(30 * 60_000);
  const [install, serve, ...rest] = deployingCode("From source").trim().split("\n");
  expect(rest).toEqual([]);
  await machine.run(install, {
    ...process.env,
    REPOSITORY: pathToFileURL(".").href,
    CARGO_INSTALL_ROOT: machine.root,
    CARGO_TARGET_DIR: resolve("target/install"),
  });
  machine.receiveArchives();
  await machine.run(deployingCode("Static files"));
  machine.env.ARCADE_TOKEN_SECRET = randomBytes(32).toString("hex");
  await machine.start(`${serve} --listen 127.0.0.1:8080`);
  await playEveryGame(page, `${machine.url}/`);
});
