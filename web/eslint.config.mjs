import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["site/"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.browser, Go: "readonly" } } },
  // The oldest browsers that we support parse ES2021. Two scripts must reach older ones too.
  { files: ["static/*.js"], languageOptions: { ecmaVersion: 2021 } },
  { files: ["static/language.js", "static/support.js"], languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Uint8Array: "readonly" } } },
  { files: ["static/worker.js"], languageOptions: { globals: { ...globals.worker, fs: "readonly" } } },
  { files: ["static/sw.js"], languageOptions: { globals: { ...globals.serviceworker, release: "readonly" } } },
];
