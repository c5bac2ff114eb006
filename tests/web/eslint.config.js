import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // A browser that is far too old must still be able to say so.
    files: ["assets/web/*.js"],
    languageOptions: {
      ecmaVersion: 5,
      sourceType: "script",
      globals: { ...globals.browser, wasm_bindgen: "readonly" },
    },
  },
  {
    files: ["tests/web/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
