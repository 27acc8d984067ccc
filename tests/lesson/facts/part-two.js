// For each figure of part two, the numbers that its chapter quotes.

import { expect } from "../../support/maze.js";
import { numbersIn, resize } from "../lesson.js";

/** The numbers of each sum that a figure shows. */
async function sums(maze) {
  await maze.frames(3);
  const lines = await maze.element.locator(".formula .value").allTextContents();
  return lines.map(numbersIn);
}

/** Follows the chapter's link that sets these attributes, and waits for the figure's sums to change. */
async function follow(maze, settings) {
  const before = await sums(maze);
  const page = maze.element.page();
  await page.locator("section", { has: maze.element }).locator(`[data-set^="${settings}"]`).click();
  await expect.poll(() => sums(maze)).not.toEqual(before);
  return sums(maze);
}

/** The row at which the wall begins in the middle column, where all is in flat colours. */
async function wallTop(maze, settings) {
  await maze.set({ layers: "", ...settings });
  const { at, width, height } = await maze.pixels();
  const colours = Array.from({ length: height }, (_, row) => String(at(width / 2, row)));
  return colours.findIndex((colour) => colour !== colours[0]);
}

export const PART_TWO = {
  async textures(maze) {
    const [, [wallX, width, texX], [, bar, step]] = await sums(maze);
    const [, flipped] = await follow(maze, "pose=3.26,3,90");
    const [, , [, nearBar, nearStep], [overflow, , firstRow]] = await follow(maze, "pose=3.26,1.5");
    return {
      "texture-width": width,
      "wall-x": wallX,
      "tex-x": texX,
      "flipped-x": flipped.at(-1),
      "tex-bar": bar,
      "tex-step": step,
      "near-bar": nearBar,
      "near-step": nearStep,
      overflow,
      "first-row": firstRow,
    };
  },

  async floor(maze) {
    const [, [focal, , nearRows, near]] = await sums(maze);
    const [, [, , farRows, far]] = await follow(maze, "row=");
    expect([nearRows, farRows]).toEqual([40.5, 20.5]);
    return { "floor-focal": focal, "floor-40": near, "floor-20": far, "floor-middle": far };
  },

  async "sprite-projection"(maze) {
    const results = (lines) => lines.map((numbers) => numbers.at(-1));
    const [depth, aside, column, size] = results(await sums(maze));
    const [, , nearColumn, nearSize] = results(await follow(maze, "pose=3.5"));
    return {
      "sprite-depth": depth,
      "sprite-aside": aside,
      "sprite-column": column,
      "sprite-size": size,
      "sprite-near-column": nearColumn,
      "sprite-near-size": nearSize,
    };
  },

  async doors(maze) {
    const [[cell, , panel]] = await sums(maze);
    return { "door-cell": cell, "door-panel": panel };
  },

  async looking(maze) {
    await resize(maze);
    const drop = async (y, change) => {
      const level = await wallTop(maze, { pose: { x: 2, y, angle: 0 }, pitch: 0, eyeHeight: 0.5 });
      return (await wallTop(maze, change)) - level;
    };
    // The pillar is straight ahead in row 2, and the far wall in row 3.
    return {
      "pitch-shift": await drop(2.5, { pitch: 20 }),
      "near-drop": await drop(2.5, { eyeHeight: 0.9 }),
      "far-drop": await drop(3.5, { eyeHeight: 0.9 }),
    };
  },
};
