// What a finger, a mouse or a key does is what the reader meant.

import { PHONE, expect, test } from "../support/maze.js";
import {
  CHOSEN,
  RED,
  dataUrl,
  extent,
  expectStill,
  finger,
  inRoom,
  overlay,
  png,
  pointOf,
  poll,
  pollPose,
  range,
  recordLabels,
  sample,
  topMap,
} from "./support.js";

const TALL = { after: '<div style="height: 2000px"></div>' };

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [start, across] of [
    ["track", 0.9],
    ["thumb", 26 / 70],
  ]) {
    test(`a swipe that starts on a slider's ${start} only scrolls`, async ({ open, page }) => {
      const maze = await open('tour="off"', TALL);
      const slider = maze.role("slider", "Field of view");
      const [touch, [x, y]] = [await finger(page), await pointOf(slider, across)];
      await touch.down([x, y]);
      for (const [right, up] of [
        [2, 1],
        [3, 5],
        [5, 12],
        [8, 30],
        [12, 80],
        [20, 160],
      ])
        await touch.move([x + right, y - up]);
      await touch.up();
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
      expect(await maze.get("fov")).toBe(66);
      await expect(slider).toHaveValue("66");
    });
  }

  test("a tap on a slider's track sets it", async ({ open, page }) => {
    const maze = await open('tour="off"');
    await page.touchscreen.tap(...(await pointOf(maze.role("slider", "Field of view"), 0.97)));
    await poll(maze, "fov").toBe(110);
  });

  test("the pad lies on the view, and a thumb slides from walking to turning", async ({ open, page }) => {
    const maze = await open(inRoom("6,3,90"));
    const [stick, touch] = [maze.element.locator(".stick"), await finger(page)];
    const [pad, view] = [await maze.role("group", "Walk").boundingBox(), await maze.view.boundingBox()];
    expect([pad.y > view.y, pad.y + pad.height < view.y + view.height]).toEqual([true, true]);
    await touch.down(await pointOf(stick));
    await expectStill(maze);
    await touch.move(await pointOf(stick, 0.5, 0));
    await pollPose(maze, "y").toBeGreaterThan(3.2);
    expect((await maze.get("pose")).angle).toBe(90);
    await touch.move(await pointOf(stick, 1, 0.5));
    await pollPose(maze, "angle").toBeGreaterThan(95);
    await touch.up();
    await expectStill(maze);
    await maze.set({ pad: false });
    await expect(stick).toHaveCount(0);
  });
});

test("a scene that has left its start says so beside Reset, until it is back", async ({ open }) => {
  const maze = await open(inRoom("2.5,5.5,0", { "4,5": "D" }));
  const [reset, changed] = [maze.role("button", "Reset"), maze.element.getByText("Changed")];
  for (const change of [
    () => maze.role("slider", "Field of view").press("End"),
    () => maze.view.press("a"),
    () => maze.view.press("Space"),
    () => maze.call("loadMap", "room"),
  ]) {
    await expect(changed).toBeHidden();
    await change();
    await expect(changed).toBeVisible();
    await expect(reset).toHaveAccessibleDescription("Changed");
    await reset.click();
  }
  await maze.set({ theme: "dark" });
  await maze.element.evaluate((element) => element.setAttribute("pose", "3,3,3"));
  await maze.frames();
  await expect(changed).toBeHidden();
});

test("a tour is no change, until it is held", async ({ open }) => {
  const maze = await open();
  await pollPose(maze, "x").toBeGreaterThan(2.3);
  await expect(maze.element.getByText("Changed")).toBeHidden();
  await maze.role("button", "Pause").click();
  await expect(maze.element.getByText("Changed")).toBeVisible();
});

test("one click pins a ray and holds the tour", async ({ open, page }) => {
  const maze = await open('rays="20"');
  await page.mouse.click(...(await pointOf(maze.view, 3.5 / 20)));
  expect([await maze.get("column"), await maze.get("tour")]).toEqual([3, false]);
  await expectStill(maze);
});

test("hovering does not swap the ray that is being traced", async ({ open, page }) => {
  const maze = await open(`${inRoom("2.5,5.5,0")} panels="view trace"`);
  await page.mouse.move(...(await pointOf(maze.view, 0.1)));
  await maze.frames();
  await expect(maze.role("slider", "Selected ray")).toHaveValue("80");
});

test("a door out of reach says so on screen, for a while", async ({ open }) => {
  const maze = await open(inRoom("2.5,5.5,0", { "9,5": "D" }));
  const hint = maze.element.locator(".view").getByText("out of reach");
  for (const act of [() => maze.view.click(), () => maze.view.press("Space")]) {
    await act();
    await expect(hint).toBeVisible();
    await expect(hint).toBeHidden();
  }
});

test("the picked ray ends at its own number", async ({ open, page }) => {
  const labels = await recordLabels(page);
  const maze = await open(`${inRoom("9.5,5.5,0")} panels="view top" rays="20"`);
  for (const column of [5, 6, 7]) {
    await maze.set({ column });
    const shown = await labels(topMap(maze));
    expect(shown).toContain(String(column));
    expect(shown.filter((number) => Math.abs(number - column) === 1)).toEqual([]);
  }
});

test("while guessing, each distance sits in its own candidate cell", async ({ open, page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      globalThis.written = { ...globalThis.written, [text[0]]: [x, y] };
      fillText.call(this, text, x, y);
    };
  });
  for (const [angle, east, south] of [
    [20, 1, 1],
    [160, -1, 1],
    [200, -1, -1],
    [340, 1, -1],
  ]) {
    const maze = await open(`${inRoom(`6.5,6.25,${angle}`)} panels="view trace"`);
    await maze.role("checkbox", "Guess the next cell").check();
    await maze.frames();
    const here = extent(await overlay(maze, maze.role("img", /^The cells that/)), CHOSEN);
    const { x, y } = await page.evaluate(() => globalThis.written);
    const cellOf = ([across, down]) =>
      [across - here.x, down - here.y].map((far) => Math.round(far / here.width) + 0);
    expect([cellOf(x), cellOf(y)], `at ${angle}°`).toEqual([
      [east, 0],
      [0, south],
    ]);
  }
});

test("keys that a control uses stay in the widget, and others reach the page", async ({ open, page }) => {
  const maze = await open('tour="off" compare controls="fov mini reset map"');
  const heard = await page.evaluateHandle(() => {
    const keys = [];
    for (const type of ["keydown", "keyup"]) document.addEventListener(type, ({ key }) => keys.push(key));
    return keys;
  });
  for (const [role, name, key] of [
    ["slider", "Field of view", "ArrowRight"],
    ["slider", "Divider", "ArrowLeft"],
    ["checkbox", "Minimap", "Space"],
    ["button", "Reset", "Enter"],
    ["combobox", "Map", "ArrowDown"],
    ["checkbox", "Minimap", "PageDown"],
  ]) {
    await maze.role(role, name).press(key);
  }
  expect(await heard.jsonValue()).toEqual(["PageDown", "PageDown"]);
});

test("a brush shows the picture that it paints", async ({ open }) => {
  const maze = await open(`panels="view editor" tour="off" texture-3="${dataUrl(png(() => RED))}"`);
  const swatches = maze.element.locator(".swatch canvas");
  const pictures = await Promise.all(range(9).map((index) => maze.pixels(swatches.nth(index))));
  expect(sample(pictures[2], 0.5, 0.5)).toEqual(RED);
  expect(new Set(pictures.map(({ data }) => data.toString("base64"))).size).toBe(9);
});

test("the listing breaks only between statements", async ({ open }) => {
  const maze = await open('panels="trace" tour="off" style="width: 320px"');
  await maze.element.getByText("Code and step count").click();
  await expect(maze.element.locator(".line code").first()).toBeVisible();
  const ends = await maze.element.locator(".line code").evaluateAll((lines) =>
    lines.flatMap((line) => {
      const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
      const rows = new Map();
      while (walker.nextNode()) {
        for (const word of walker.currentNode.data.matchAll(/\S+/g)) {
          const span = new Range();
          span.setStart(walker.currentNode, word.index);
          span.setEnd(walker.currentNode, word.index + 1);
          rows.set(Math.round(span.getBoundingClientRect().top), word[0].at(-1));
        }
      }
      return [...rows.values()];
    }),
  );
  expect(ends.length).toBeGreaterThan(10);
  expect(ends.filter((end) => !";{}".includes(end))).toEqual([]);
});
