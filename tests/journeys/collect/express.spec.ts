import { spawn } from "node:child_process";
import { expect, test } from "../../support/fixtures";
import { SECRET } from "../../support/server";
import { freePort } from "../../support/static-host";
import { ONE_SHOT, earnPoints } from "../coin-shooter/shooter";
import { press } from "../trail/trail";
import { frameOf } from "./host-page";

test("the Express example logs a user in, who collects, and out again", async ({ page, serve }) => {
  const PORT = String(await freePort());
  const site = `http://127.0.0.1:${PORT}`;
  const server = await serve({ config: { allowed_origins: [site], coin_shooter: { tuning: ONE_SHOT } } });
  const env = { ...process.env, PORT, ARCADE_URL: server.url, ARCADE_TOKEN_SECRET: SECRET };
  const example = spawn("node", ["examples/express-site.js"], { env, stdio: ["ignore", "pipe", "inherit"] });
  const logIn = async (password: string) => {
    await page.getByLabel("Name").fill("a");
    await page.getByLabel("Password").fill(password);
    await page.getByRole("button", { name: "Log in" }).click();
  };
  try {
    await new Promise((listening) => example.stdout.once("data", listening));
    await page.goto(site);
    await page.getByRole("link", { name: "Log in" }).click();
    await logIn("right");
    const game = await frameOf(page);
    await earnPoints(game);
    await press(game, "collect");
    await expect(game.getByTestId("collect-dialog")).toContainText("You now have 24 coins");
    await page.getByRole("button", { name: "Log out" }).click();
    await page.getByRole("link", { name: "Log in" }).click();
    await logIn("wrong");
    await expect(page.getByText("Wrong password")).toBeVisible();
    expect(await (await page.request.get(`${site}/arcade-token`)).json()).toEqual({ token: null });
  } finally {
    example.kill();
  }
});
