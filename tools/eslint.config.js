import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/vendored/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["**/web/foundry/**", "**/testdata/{foundry,systems}.js", "**/testdata/foundry/**"], languageOptions: { globals: Object.fromEntries(["ChatMessage", "CONFIG", "foundry", "game", "Hooks", "ui"].map((name) => [name, "readonly"])) } },
];
