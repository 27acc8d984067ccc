// Runs the three complete programs as the page prints them, and compares them with the widget's picture.

import { execFile } from "node:child_process";
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "../support/maze.js";
import { figure, listing, openLesson, radians, resize } from "./lesson.js";

const run = promisify(execFile);
/** The widget counts in fixed point, so a few of its pixels land on the next texel. */
const TOLERANCE = 0.003;

/** Between them: every face, both doors part open, sprites that overlap or hide, and a wall that overflows. */
const SCENES = [
  { x: 1.5, y: 3.5, angle: 0 },
  { x: 4.37, y: 3.21, angle: 13, open: 0.6 },
  { x: 8.13, y: 7.31, angle: 301, open: 0.3 },
  { x: 5.23, y: 1.57, angle: 118, pitch: 17 },
  { x: 10.41, y: 6.63, angle: 173, pitch: -22, eye: 0.83 },
  { x: 1.43, y: 1.31, angle: 257, eye: 0.25 },
  { x: 6.21, y: 3.43, angle: 341, open: 0.5 },
].map((scene) => ({ pitch: 0, eye: 0.5, open: 0, ...scene }));
const DOORS = [
  { x: 6, y: 3 },
  { x: 9, y: 5 },
];
const numbersOf = ({ x, y, angle, pitch, eye, open }) => [x, y, radians(angle), radians(pitch), eye, open];

/** Keys that are each held for a quarter of a second, and then x, y, angle, pitch, eye and the first door. */
const PLAYS = [
  ["wwsee", [1.9, 4.3, 0, 0, 0.5, 0]],
  ["ddarrrrfcc", [1.5, 3.5, 0.5, 0.25, 0.25, 0]],
  ["j", [1.5, 3.5, 0, 0, 0.8, 0]],
  ["j..", [1.5, 3.5, 0, 0, 0.5, 0]],
  // A shut door stops the body, and an open one lets it through.
  ["wwwwwwwwwwwwww", [5.79, 3.5, 0, 0, 0.5, 0]],
  ["wwwwwwww ..wwwwwww", [7.5, 3.5, 0, 0, 0.5, 1]],
  // It shuts again, but not on a body that reaches into its cell.
  ["wwwwwwww .. ..", [4.7, 3.5, 0, 0, 0.5, 0]],
  ["wwwwwwww ..www ..", [5.9, 3.5, 0, 0, 0.5, 1]],
];

async function widgetPicture(maze, { x, y, angle, pitch, eye, open }) {
  const state = await maze.call("getState");
  Object.assign(state.settings, { pose: { x, y, angle }, pitch, "eye-height": eye });
  await maze.call("setState", { ...state, doors: DOORS.map((door) => ({ ...door, open, goal: open })) });
  await maze.frames(3);
  return maze.pixels();
}

/** The share of pixels that differ. */
function difference(rgb, picture, isCompared = () => true) {
  expect(rgb).toHaveLength(picture.width * picture.height * 3);
  let unlike = 0;
  for (let index = 0; index < rgb.length / 3; index++) {
    const [x, y] = [index % picture.width, Math.floor(index / picture.width)];
    if (isCompared(x, y))
      unlike += picture.at(x, y).some((part, at) => Math.abs(part - rgb[index * 3 + at]) > 3);
  }
  return unlike / (rgb.length / 3);
}

async function widgetPictures(page, size, scenes = SCENES) {
  const maze = await figure(page, "full-program");
  await maze.set({ rays: size[0] });
  await resize(maze, ...size);
  const pictures = [];
  for (const scene of scenes) pictures.push(await widgetPicture(maze, scene));
  return pictures;
}

/** `draw` takes a scene's numbers, and `play` a string of keys. */
async function expectTheGame(pictures, { draw, play }) {
  for (const [index, scene] of SCENES.entries()) {
    const unlike = difference(await draw(numbersOf(scene)), pictures[index]);
    expect(unlike, JSON.stringify(scene)).toBeLessThan(TOLERANCE);
  }
  for (const [keys, after] of PLAYS) {
    expect(await play(keys), `“${keys}”`).toEqual(after.map((number) => expect.closeTo(number, 1.5)));
  }
}

/** A folder with the drivers and one listing, saved as a student would. */
async function folderWith(page, name, file) {
  const cwd = test.info().outputPath();
  await cp("tests/lesson/drivers", cwd, { recursive: true });
  await writeFile(join(cwd, file), `${await listing(page, name)}\n`);
  return cwd;
}

/** Runs the drivers `view` and `play`, which `command` turns into a program and its first arguments. */
function drivers(cwd, command) {
  const output = async (driver, values) => {
    const [program, ...first] = command(driver);
    return (await run(program, [...first, ...values.map(String)], { cwd, encoding: "buffer" })).stdout;
  };
  return {
    draw: (numbers) => output("view", numbers),
    play: async (keys) => JSON.parse(await output("play", [keys])),
  };
}

// The Korean page, since the English listings are the files themselves.
test.beforeEach(({ page, site }) => openLesson(page, site, "ko"));

test("the JavaScript game draws the widget's pictures, and obeys keys and the mouse", async ({
  page,
  site,
}) => {
  const pictures = await widgetPictures(page, [320, 200]);
  const source = await listing(page, "textured-js");
  site.files.set("/favicon.ico", { body: "" });
  await page.locator("#full-program").getByRole("link", { name: "실행" }).click();
  expect(await (await page.request.get(page.url())).text()).toBe(`${source}\n`);

  await page.keyboard.down("KeyW");
  await expect.poll(() => page.evaluate("player.x")).toBeGreaterThan(1.6);
  await page.keyboard.up("KeyW");
  await page.mouse.click(100, 100);
  await expect.poll(() => page.evaluate("Boolean(document.pointerLockElement)")).toBe(true);
  await page.dispatchEvent("canvas", "mousemove", { movementX: 100, movementY: -50 });
  expect(await page.evaluate("[player.angle > 0, player.pitch > 0]")).toEqual([true, true]);

  const inScene = ([x, y, angle, pitch, eye, open], code) =>
    page.evaluate(`Object.assign(player, ${JSON.stringify({ x, y, angle, pitch, eye, rise: 0 })});
      doors.forEach((door) => Object.assign(door, { open: ${open}, goal: 0 })); ${code}`);
  const draw = async (numbers) =>
    Buffer.from(
      await inScene(
        numbers,
        "drawView(); btoa(frame.data.reduce((text, part, at) => at % 4 < 3 ? text + String.fromCharCode(part) : text, ''))",
      ),
      "base64",
    );
  const play = (keys) =>
    inScene(
      numbersOf(SCENES[0]),
      `for (const key of "${keys}") {
        const code = key === " " ? "Space" : "Key" + key.toUpperCase();
        dispatchEvent(new KeyboardEvent("keydown", { code }));
        for (let tick = 0; tick < 15; tick++) update(1 / 60);
        dispatchEvent(new KeyboardEvent("keyup", { code }));
      }
      [player.x, player.y, player.angle, player.pitch, player.eye, doors[0].open]`,
    );
  await expectTheGame(pictures, { draw, play });

  // The chapter's prediction: without this line, a plant shows through the wall.
  const whole = await draw(numbersOf(SCENES[0]));
  await page.evaluate("drawSprites = eval(`(${drawSprites})`.replace(/.*depths.*/, ''))");
  expect((await draw(numbersOf(SCENES[0]))).equals(whole)).toBe(false);
});

test("the C game draws the widget's pictures, and its command saves one", async ({ page }) => {
  const cwd = await folderWith(page, "textured-c", "textured.c");
  for (const driver of ["view", "play"]) {
    await run("cc", `-std=c99 -Wall -Wextra -Werror ${driver}.c -o ${driver} -lm`.split(" "), { cwd });
  }
  const atTheDoor = { ...SCENES[0], x: 5.5, open: 1 };
  const pictures = await widgetPictures(page, [320, 200], [...SCENES, atTheDoor]);
  await expectTheGame(
    pictures,
    drivers(cwd, (driver) => [`./${driver}`]),
  );

  await run("sh", ["-c", await listing(page, "textured-c-command")], { cwd });
  const bmp = await readFile(join(cwd, "textured.bmp"), "base64");
  const decoded = await page.evaluate(async (bmp) => {
    const image = await createImageBitmap(await (await fetch(`data:image/bmp;base64,${bmp}`)).blob());
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return pen.getImageData(0, 0, image.width, image.height).data.filter((_, index) => index % 4 < 3);
  }, bmp);
  const besideTheMinimap = (x, y) => x >= 48 || y >= 36;
  expect(difference(decoded, pictures.at(-1), besideTheMinimap)).toBeLessThan(TOLERANCE);
});

test("the Python game draws the widget's pictures", async ({ page }) => {
  const cwd = await folderWith(page, "textured-python", "textured.py");
  await expectTheGame(
    await widgetPictures(page, [160, 100]),
    drivers(cwd, (driver) => ["python3", `${driver}.py`]),
  );
});
