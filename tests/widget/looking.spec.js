import { expect, PHONE, test } from "../support/maze.js";
import {
  extent,
  finger,
  FLAT,
  focal,
  hold,
  inRoom,
  manualFrames,
  mouseDrag,
  pointOf,
  poll,
  pollPose,
  radians,
  WALL,
  expectWithin,
} from "./support.js";

/** A wall four cells ahead, which fills the view's width. */
const FACING = `${inRoom("7,6,0")} ${FLAT} mini="off"`;
const wall = async (maze) => extent(await maze.pixels(), WALL);

test("a wall's top and foot follow the pitch and the eye's height, and so do its highlight and sums", async ({
  open,
}) => {
  const maze = await open(`${FACING} column="320" panels="view projection" pitch="1"`);
  for (const [pitch, eyeHeight] of [
    [5, 0.5],
    [-4, 0.1],
    [0, 0.9],
    [3, 0.7],
  ]) {
    await maze.set({ pitch, eyeHeight });
    const [{ width, height }, { top, bottom }] = [await maze.pixels(), await wall(maze)];
    const [horizon, bar] = [height / 2 + focal() * width * Math.tan(radians(pitch)), (focal() * width) / 4];
    expectWithin(bottom, horizon + bar * eyeHeight, 1);
    expectWithin(top, horizon - bar * (1 - eyeHeight), 1);
    const lit = await maze.element
      .locator(".highlight")
      .evaluate((it) => getComputedStyle(it, "::after").top);
    expectWithin(parseFloat(lit), top, 1.5);
    const foot = await maze.element.locator(".formula", { hasText: "foot =" }).innerText();
    expectWithin(parseFloat(foot.split("=").at(-1)), bottom, 1);
  }
});

test("R and F, a drag and the sliders look up and down, within the limits", async ({ open, page }) => {
  const maze = await open(`${FACING} controls="pitch eye-height"`);
  await maze.view.focus();
  await hold(page, "KeyR", () => poll(maze, "pitch").toBe(30));
  await hold(page, "KeyF", () => poll(maze, "pitch").toBeLessThan(0));
  await maze.role("slider", "Pitch").fill("0");
  const [x, y] = await pointOf(maze.view, 0.2, 0.5);
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (const [across, down] of [
    [40, 0],
    [40, 1],
    [41, 2],
    [90, 3],
    [90, 9],
  ])
    await page.mouse.move(x + across, y + down);
  await page.mouse.up();
  expect(await maze.get("pitch")).toBe(0);
  await mouseDrag(page, await pointOf(maze.view, 0.5, 0.7), await pointOf(maze.view, 0.5, 0.3));
  expect(await maze.get("pitch")).toBeCloseTo((0.4 / 1.6) * 66, 0);
  await maze.role("slider", "Eye height").fill("0.25");
  expect(await maze.get("eyeHeight")).toBe(0.25);
});

test("J jumps and lands, C crouches while it is held, and then all is idle", async ({ open, page }) => {
  const frames = await manualFrames(page);
  const maze = await open(FACING);
  const footAfter = (count) => frames.run(count).then(async () => (await wall(maze)).bottom);
  await expect.poll(() => footAfter(2)).toBe(262);
  await maze.view.focus();
  await page.keyboard.press("KeyJ");
  // The bar is 123.2 pixels and the horizon at 200. The eye is 0.86 high at the peak, and 0.26 crouching.
  expectWithin(await footAfter(16), 200 + 123.2 * 0.86, 1);
  expect(await footAfter(20)).toBe(262);
  await hold(page, "KeyC", async () => expectWithin(await footAfter(12), 200 + 123.2 * 0.26, 1));
  expect(await footAfter(12)).toBe(262);
  expect([await frames.waiting(), await maze.get("eyeHeight")]).toEqual([0, 0.5]);
});

test("in full screen a click takes the mouse, which then turns and looks, and A strafes", async ({
  open,
  page,
}) => {
  const maze = await open(inRoom("6,6,0"));
  await maze.role("button", "Full screen").click();
  await expect(maze.role("button", "Mouse look")).toBeVisible();
  await maze.view.click();
  await expect(maze.role("button", "Mouse look")).toBeHidden();
  // A browser with no screen reports no motion of its own while the mouse is taken.
  await maze.view.evaluate((view) =>
    view.dispatchEvent(new MouseEvent("mousemove", { movementX: 750, movementY: -100 })),
  );
  const { angle } = await maze.get("pose");
  expect([Math.round(angle), await maze.get("pitch")]).toEqual([90, 12]);
  await hold(page, "KeyA", () => pollPose(maze, "x").toBeGreaterThan(6.2));
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(() => page.evaluate(() => document.pointerLockElement)).toBe(null);
  await hold(page, "KeyA", () => pollPose(maze, "angle").toBeLessThan(angle - 5));
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("the pad crouches under a finger, and stays crouched for a screen reader", async ({ open, page }) => {
    const maze = await open(`${inRoom("7,6,0")} layers=""`);
    const [crouch, foot] = [
      maze.role("button", "Crouch"),
      () => expect.poll(async () => (await wall(maze)).bottom),
    ];
    await maze.frames(3);
    const [touch, standing] = [await finger(page), (await wall(maze)).bottom];
    await touch.down(await pointOf(crouch));
    await foot().toBeLessThan(standing - 40);
    await touch.up();
    await foot().toBe(standing);
    await crouch.evaluate((button) => button.click());
    await foot().toBeLessThan(standing - 40);
    await crouch.evaluate((button) => button.click());
    await foot().toBe(standing);
  });
});
