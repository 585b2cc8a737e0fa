import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error", "no-shadow": "error" } },
  {
    files: ["src/**/*.js"],
    languageOptions: { globals: globals.browser, ecmaVersion: 2022 },
    plugins: { compat },
    rules: {
      // The browsers in package.json. tsconfig.json holds the language's own library to them.
      "compat/compat": "error",
      "no-restricted-syntax": ["error", "StaticBlock", "AwaitExpression:not(:function AwaitExpression)", "Literal[regex.pattern=/\\(\\?<[=!]/]"],
      // Users' text must stay text.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
  { files: ["tests/**/*.js", "*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/pages/*.js", "tests/browsers/*.js", "tests/support/browser.js"], languageOptions: { globals: globals.browser } },
];
