import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  // The game logic gets no browser globals, which keeps it apart from the screen.
  { ignores: ["site/logic/**"], languageOptions: { globals: globals.browser } },
];
