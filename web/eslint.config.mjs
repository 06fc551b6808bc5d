import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["site/"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.browser, Go: "readonly" } } },
  { files: ["static/worker.js"], languageOptions: { globals: { ...globals.worker, fs: "readonly" } } },
  { files: ["static/sw.js"], languageOptions: { globals: { ...globals.serviceworker, release: "readonly" } } },
];
