// Trunk's hook: writes the lesson's page in each language, with its script, styles, programs and preview.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { LANGUAGES, PROGRAMS } from "../lesson/outline.js";
import { forBrowsers, staging } from "./trunk.js";
import { programPath, programText } from "./lesson/listings.js";
import { page, previewPath } from "./lesson/page.js";

// Trunk's copy of the frame, which under `trunk serve` has the script that reloads the page.
const frame = readFileSync(join(staging, "index.html"), "utf8");

for (const language of LANGUAGES) {
  writeFileSync(join(staging, language.file), page(frame, language));
  copyFileSync(`lesson/${language.lang}/preview.jpg`, join(staging, previewPath(language.lang)));
  mkdirSync(join(staging, programPath("", language.lang)), { recursive: true });
  for (const name of PROGRAMS) {
    writeFileSync(join(staging, programPath(name, language.lang)), programText(name, language.lang));
  }
}

await build({
  ...forBrowsers,
  entryPoints: ["js/lesson.js", "style/lesson.css"],
  entryNames: "[name]",
  outdir: staging,
});
