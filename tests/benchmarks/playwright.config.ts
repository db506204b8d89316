import { defineConfig } from "@playwright/test";
import { chromiumLaunch } from "../../scripts/lib/chromium.js";

// Playwright only drives the browser here. The benchmarks print figures, and judge none.
export default defineConfig({
  testMatch: "*.bench.ts",
  outputDir: "../../target/benchmarks",
  workers: 1,
  timeout: 900_000,
  reporter: [["dot"]],
  use: {
    launchOptions: chromiumLaunch(),
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    actionTimeout: 60_000,
    serviceWorkers: "block",
  },
});
