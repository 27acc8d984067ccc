// Sharing with a class: what students get, and links and codes that reach them.

import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { axeViolations, expect, PHONE, picture } from "../support/maze.js";
import { unfold } from "../widget/editor.js";
import { differs, file, notices, png } from "../widget/support.js";
import { chooseForm, mazeIn, sharedText, test } from "./support.js";

const LONGEST_LINK = 2024;
const ticks = (maze, group) => maze.role("dialog").getByRole("group", { name: group, exact: true });

async function loadPictures(maze, pictures) {
  for (const [index, body] of pictures.entries()) {
    await maze.set({ controls: `texture-${index + 1} share` });
    await maze.element.locator("[type=file]").setInputFiles(file("wall.png", body));
    await expect.poll(() => maze.get(`texture${index + 1}`)).toContain("wall.png");
  }
}

test("students get what is ticked, and the preview follows", async ({ page, site }) => {
  await page.goto(`${site.base}offline.html?lang=en&tour=off`);
  const maze = await mazeIn(page);
  await sharedText(maze, "Link");
  const preview = maze.role("img", "Preview of what students get");
  const before = await maze.screenshot(preview);
  await ticks(maze, "Panels").getByLabel("Top-down map").uncheck();
  for (const tick of await ticks(maze, "Controls").getByRole("checkbox").all()) await tick.uncheck();
  await ticks(maze, "Controls").getByLabel("Rays").check();
  await preview.scrollIntoViewIfNeeded();
  await expect.poll(async () => differs(before, await maze.screenshot(preview))).toBe(true);
  expect(await axeViolations(page)).toEqual([]);
  expect(await maze.get("panels")).toBe("view top controls");
  await page.goto((await sharedText(maze, "Link")).replace("offline", "embed"));
  expect((await (await mazeIn(page)).call("getState")).settings).toMatchObject({
    panels: "view controls",
    controls: "rays",
  });
});

test("a shared bug hunt does not show its answer", async ({ page, open }) => {
  const maze = await open('controls="fov mistakes panels share" tour="off"');
  await maze.role("checkbox", "No flip").check();
  await expect(maze.element).toContainText("Lettering is mirrored");
  await page.goto(await sharedText(maze, "Link"));
  const copy = await mazeIn(page);
  expect(await copy.get("mistakes")).toBe("no-flip");
  expect(await copy.element.ariaSnapshot()).not.toMatch(/flip|mirrored|Panels/i);
});

for (const [screen, options, frameHeight] of [
  ["a small laptop", { viewport: { width: 1366, height: 650 } }],
  ["a phone", { ...PHONE, viewport: { width: 390, height: 660 } }],
  ["a phone on its side", { ...PHONE, viewport: { width: 844, height: 390 } }],
  ["a tall frame", { viewport: { width: 1366, height: 650 } }, 2400],
]) {
  test.describe(screen, () => {
    test.use(options);
    test("the QR code is whole on the screen, and scans", async ({ page, site, host }) => {
      const address = `${site.base}offline.html?lang=en&tour=off&map=gallery`;
      if (frameHeight)
        await host(`<iframe title="Maze" src="${address}" width="900" height="${frameHeight}"></iframe>`);
      else await page.goto(address);
      const maze = await mazeIn(frameHeight ? page.frameLocator("iframe") : page);
      await maze.role("button", "Share").click();
      const scan = async () => {
        const { data, width, height } = picture(PNG.sync.read(await page.screenshot()));
        return jsQR(Uint8ClampedArray.from(data), width, height)?.data;
      };
      await expect.poll(scan).toContain("#scene=");
      expect(await scan()).toBe(await maze.role("textbox", "Text to copy").inputValue());
    });
  });
}

test("snippets are the same from any window", async ({ page, open }) => {
  const snippets = [];
  for (const height of [400, 1400]) {
    await page.setViewportSize({ width: height, height });
    const maze = await open('controls="share" tour="off"');
    snippets.push([await sharedText(maze, "iframe"), await sharedText(maze, "HTML tag")]);
  }
  expect(snippets[1]).toEqual(snippets[0]);
});

test("four small textures fit a link that Google Classroom takes", async ({ page, open }) => {
  const maze = await open('tour="off"');
  const brick = (tint) => (x, y) => {
    const isMortar = (y * 64) % 16 < 2 || (x * 64 + (Math.floor(y * 4) % 2) * 16) % 32 < 2;
    return isMortar ? [200, 200, 190] : [tint, 60 + 9 * ((y * 64) % 16), 40];
  };
  await loadPictures(
    maze,
    [60, 120, 180, 240].map((tint) => png(brick(tint), 64, 64)),
  );
  const [state, link] = [await maze.call("getState"), await sharedText(maze, "Link")];
  expect(link.length).toBeLessThanOrEqual(LONGEST_LINK);
  await page.goto(link);
  expect(await (await mazeIn(page)).call("getState")).toEqual(state);
});

test("a longer link recommends the file", async ({ open }) => {
  const maze = await open('tour="off"');
  await loadPictures(maze, [
    png((x, y) => [(x * y * 99991) % 256, (x * 7919) % 256, (y * y * 65521) % 256], 64, 64),
  ]);
  expect((await sharedText(maze, "Link")).length).toBeGreaterThan(LONGEST_LINK);
  await expect(maze.role("dialog")).toContainText(/Google Classroom.*offline file/);
  await expect(maze.role("img", "QR code of the link")).toHaveCount(0);
});

test("a version 2 link opens, with its pictures", async ({ page, site }) => {
  const { link, pictures } = JSON.parse(readFileSync("tests/embedding/fixtures/link-2.json", "utf8"));
  await page.goto(site.base + link);
  expect((await (await mazeIn(page)).call("getState")).pictures).toEqual(pictures);
});

for (const [what, mangle] of Object.entries({
  "a tracker appended": (link) => `${link}?utm_source=classroom&x=1`,
  "its sign escaped": (link) => link.replace("#scene=", "#scene%3D"),
})) {
  test(`a link opens with ${what}`, async ({ page, open }) => {
    await page.goto(mangle(await sharedText(await open('controls="share" map="room"'), "Link")));
    expect(await (await mazeIn(page)).get("map")).toBe("room");
  });
}

test("a link that is cut at #scene= says so", async ({ page, site }) => {
  await page.goto(`${site.base}embed.html?lang=en#scene=`);
  await expect(notices(await mazeIn(page))).toContainText("cut short");
});

test("a sandbox that may block downloads says so", async ({ framed, logged }) => {
  const maze = await framed(
    "tour=off&panels=editor+controls&controls=share",
    'sandbox="allow-scripts allow-same-origin"',
  );
  await unfold(maze, "View as text");
  await maze.role("button", "Save as a file").click();
  await expect(notices(maze)).toContainText("this page blocks downloads");
  await chooseForm(maze, "Offline file");
  await expect(maze.role("dialog")).toContainText("this page blocks downloads");
  expect(logged.splice(0).filter((line) => !/sandbox/.test(line))).toEqual([]);
});

for (const [base, caution] of [
  ["http://localhost:8080/", "only on this computer"],
  ["http://[::1]/", "only on this computer"],
  ["http://school.example/maze/", "This is an http: address"],
  ["https://school.example/maze/", /^$/],
]) {
  test(`Share tells what ${base} means for students`, async ({ open }) => {
    const maze = await open(`controls="share" share-base="${base}"`);
    await sharedText(maze, "Link");
    await expect(maze.role("dialog").locator(".status.note")).toContainText(caution);
  });
}
