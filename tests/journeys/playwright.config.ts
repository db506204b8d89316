import { defineConfig } from "@playwright/test";
import { chromiumLaunch } from "../../scripts/lib/chromium.js";

export default defineConfig({
  outputDir: "../../target/playwright",
  snapshotPathTemplate: "../fixtures/daily/{arg}{ext}",
  updateSnapshots: "none",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    // It makes no browser window for each test.
    launchOptions: chromiumLaunch(["chromium-headless-shell"]),
    viewport: { width: 390, height: 700 },
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    serviceWorkers: "block",
    // Drawing style sheets' animations in software is most of a journey's cost.
    reducedMotion: "reduce",
  },
});
