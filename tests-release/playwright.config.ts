import { defineConfig } from "@playwright/test";
import journeys from "../playwright.config";

export default defineConfig(journeys, {
  testDir: ".",
  outputDir: "../target/playwright-release",
  workers: 1,
  retries: 0,
  use: { hasTouch: true },
});
