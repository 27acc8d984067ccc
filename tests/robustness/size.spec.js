import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { DIST, expect, test } from "../support/maze.js";

test("all that the default widget downloads is at most 820 KB gzipped", async ({ open, site }) => {
  const maze = await open();
  await maze.frames(10);
  const fetched = site.requests.filter((path) => !site.files.has(path));
  expect(fetched).toContain("/class/raycast-maze_bg.wasm");
  const files = await Promise.all(fetched.map((path) => readFile(path.replace("/class", DIST))));
  expect(files.reduce((sum, file) => sum + gzipSync(file).length, 0)).toBeLessThanOrEqual(820_000);
});
