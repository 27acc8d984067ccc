// Finds the browser: $CHROMIUM, one on PATH, or else Playwright's own.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @param {string} name */
const onPath = (name) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ?? ["chromium", "google-chrome", "chromium-browser"].map(onPath).find(Boolean),
};
