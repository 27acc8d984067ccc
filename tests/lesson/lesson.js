// The page object for the lesson.

import { Maze, expect } from "../support/maze.js";

export const PAGES = { ko: "index.html", en: "en.html" };

export function allReady(page) {
  return page.evaluate(async () => {
    await customElements.whenDefined("raycast-maze");
    await Promise.all([...document.querySelectorAll("raycast-maze")].map((maze) => maze.ready));
  });
}

/** Opens the lesson with its figures running. They hold still unless `motion` is asked for. */
export async function openLesson(page, site, lang, { motion = false } = {}) {
  await page.emulateMedia({ reducedMotion: motion ? "no-preference" : "reduce" });
  await page.goto(site.base + PAGES[lang]);
  await allReady(page);
}

/** A figure, scrolled to and drawn. */
export async function figure(page, name) {
  const maze = new Maze(page.locator(`#figure-${name} raycast-maze`));
  await maze.view.scrollIntoViewIfNeeded();
  await maze.frames(3);
  return maze;
}

/** Gives the view the size that the prose and the listings speak of. */
export async function make320By200(maze) {
  await maze.view.evaluate((canvas) => (canvas.style.cssText = "flex: none; width: 320px; height: 200px"));
  await maze.view.scrollIntoViewIfNeeded();
  await expect.poll(() => maze.view.evaluate(({ width, height }) => [width, height])).toEqual([320, 200]);
  await maze.frames();
  return maze;
}

export function figureNames(page) {
  return page
    .locator("raycast-maze")
    .evaluateAll((mazes) => mazes.map((maze) => maze.parentElement.id.replace("figure-", "")));
}

export function allRays(maze) {
  return maze.element.evaluate((maze) => Array.from({ length: maze.rays }, (_, column) => maze.ray(column)));
}

/** Makes the first choice of every prediction, and opens its answer. */
export function openAnswers(page) {
  return page.locator(".predict").evaluateAll((all) => {
    for (const prediction of all) {
      prediction.querySelector("input").checked = true;
      prediction.querySelector("details").open = true;
    }
  });
}
