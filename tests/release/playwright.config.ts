import { defineConfig } from "@playwright/test";
import { chromiumLaunch } from "../../scripts/lib/chromium.js";
import journeys from "../journeys/playwright.config";

export default defineConfig(journeys, {
  testDir: ".",
  outputDir: "../../target/playwright-release",
  workers: 1,
  use: { hasTouch: true, launchOptions: chromiumLaunch() },
});
