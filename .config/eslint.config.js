import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["dist", "target", "tests/fixtures"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  // Playwright reads a fixture's needs from its first argument, so `{}` means none.
  { files: ["tests/**"], rules: { "no-empty-pattern": "off" } },
];
