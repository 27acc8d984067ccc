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
  await maze.element.locator(".stage").scrollIntoViewIfNeeded();
  await maze.frames(3);
  return maze;
}

/** Gives the view the size that the prose or a listing speaks of. */
export async function resize(maze, width = 320, height = 200) {
  const css = `flex: none; width: ${width}px; height: ${height}px`;
  await maze.view.evaluate((canvas, css) => (canvas.style.cssText = css), css);
  await maze.view.scrollIntoViewIfNeeded();
  await expect
    .poll(() => maze.view.evaluate(({ width, height }) => [width, height]))
    .toEqual([width, height]);
  await maze.frames();
  return maze;
}

export const listing = (page, name) => page.locator(`#listing-${name}`).textContent();
export const numbersIn = (text) => text.match(/\d+(\.\d+)?/g)?.map(Number) ?? [];
export const radians = (degrees) => (degrees * Math.PI) / 180;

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
