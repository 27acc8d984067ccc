// What the classroom's specs share.

import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, DIST } from "../support/maze.js";
import { serve } from "../support/server.js";

export { axeViolations, expect, Maze, PHONE } from "../support/maze.js";

const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";

/** The address of a built file on the disk. */
export const onDisk = (name) => pathToFileURL(resolve(DIST)).href + `/${name}`;

export const test = base.extend({
  /** As for the widget, but under a strict policy. What it blocks is logged, which fails the test. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const server = await serve(DIST, { prefix: "/class/", headers: { "content-security-policy": STRICT } });
    // The lab's sandbox brings a policy of its own, and starts no worker under this one.
    const body = await readFile(resolve(DIST, "lab-sandbox.html"));
    server.files.set("/class/lab-sandbox.html", { body, headers: { "content-security-policy": "" } });
    await use({ ...server, base: `${server.origin}/class/` });
    server.close();
  },
});
