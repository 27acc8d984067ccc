// offline.html over file://, and the zip that a teacher uploads.

import { execFileSync } from "node:child_process";
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { FIGURES } from "../../lesson/figures.js";
import { axeViolations, DIST, expect, Maze } from "../support/maze.js";
import { chooseForm, download, expectDrawn, mazeIn, test } from "./support.js";

const MAP = "11111\n1E..2\n11111";

/** The address of offline.html, alone in a folder. */
async function onStick(testInfo) {
  const path = testInfo.outputPath("미로 수업.html");
  await copyFile(join(DIST, "offline.html"), path);
  return pathToFileURL(path).href;
}

test("it opens from a file, with no request at all", async ({ page, context }, testInfo) => {
  const [address, requested] = [await onStick(testInfo), []];
  await context.setOffline(true);
  context.on("request", (request) => requested.push(request.url()));
  await page.goto(address);
  const maze = await mazeIn(page);
  await expectDrawn(maze);
  expect(await axeViolations(page)).toEqual([]);
  await maze.set({ lang: "en", panels: "view top trace projection editor controls" });
  await chooseForm(maze, "Offline file");
  await expect(maze.role("radio")).not.toHaveCount(0);
  await expect(maze.role("radio", "Link")).toHaveCount(0);
  expect(requested).toEqual([address]);
});

test("it keeps the map across a reload", async ({ page }, testInfo) => {
  await page.goto(await onStick(testInfo));
  await (await mazeIn(page)).call("loadMap", MAP);
  await page.reload();
  expect(await (await mazeIn(page)).get("mapText")).toContain("1E002");
});

test("a copy of a copy holds its own scene, not the saved map", async ({ page }, testInfo) => {
  await page.goto(`${await onStick(testInfo)}#lang=en&tour=false`);
  for (const map of [MAP, "gallery"]) {
    const [maze, path] = [await mazeIn(page), testInfo.outputPath(`${map.length}.html`)];
    await maze.set({ map, controls: "fov share" });
    const state = await maze.call("getState");
    await chooseForm(maze, "Offline file");
    await download(page, maze.role("button", "Download the file"), path);
    await page.goto(pathToFileURL(path).href);
    expect(await (await mazeIn(page)).call("getState")).toEqual(state);
  }
});

test("the zip works from any folder of a site, and from a disk with no network", async ({
  page,
  context,
  elsewhere,
}, testInfo) => {
  const folder = testInfo.outputPath();
  execFileSync(process.execPath, ["scripts/archive.js", DIST, folder]);
  const files = unzipSync(await readFile(join(folder, "raycast-maze.zip")));
  for (const [name, bytes] of Object.entries(files).filter(([name]) => !name.endsWith("/"))) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), bytes);
  }
  expect(Object.keys(files)).toContain("raycast-maze/LICENSE-MIT");
  const base = await elsewhere({}, folder);
  for (const place of [base, `${pathToFileURL(folder)}/`]) {
    await context.setOffline(place !== base);
    for (const [name, figures] of Object.entries({
      "index.html": Object.keys(FIGURES).length,
      "en.html": Object.keys(FIGURES).length,
      "embed.html": 1,
      "offline.html": 1,
    })) {
      await page.goto(`${place}raycast-maze/${name}`);
      await expect(page.locator("raycast-maze [part=view]")).toHaveCount(figures);
      await expectDrawn(new Maze(page.locator("raycast-maze").first()));
    }
  }
});
