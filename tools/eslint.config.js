import js from "@eslint/js";
import globals from "globals";

const FOUNDRY_GLOBALS = ["ChatMessage", "CONFIG", "foundry", "game", "Hooks", "ui"];

export default [
  { ignores: ["**/vendored/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["**/web/foundry/**", "**/testdata/foundry/**"],
    languageOptions: { globals: Object.fromEntries(FOUNDRY_GLOBALS.map((name) => [name, "readonly"])) },
  },
];
