// For each figure of part one, the numbers that its chapter quotes.

import { expect } from "../../support/maze.js";
import { numbersIn, resize } from "../lesson.js";

const FOG_RED = 64;

/** The colour in the middle of the view. */
async function middle(maze) {
  const picture = await maze.pixels();
  return picture.at(picture.width / 2, Math.floor(picture.height / 2));
}

export const PART_ONE = {
  async grid(maze) {
    const rays = await maze.get("rays");
    await maze.set({ pose: { x: 1.3, y: 4.5, angle: 200 } });
    await maze.view.focus();
    const { keyboard } = maze.view.page();
    await keyboard.down("ArrowUp");
    await expect.poll(async () => (await maze.get("pose")).y, "it slides along the wall").toBeLessThan(4.3);
    await keyboard.up("ArrowUp");
    return { rays, radius: (await maze.get("pose")).x - 1 };
  },

  async dda(maze) {
    const { steps } = await maze.call("ray");
    expect(steps.slice(0, 4).map(({ side }) => side)).toEqual([0, 1, 0, 0]);
    const shown = await maze.element.locator(".count").textContent();
    const [ddaSteps, marchSteps] = numbersIn(shown).filter(Number.isInteger);
    const [deltaX, deltaY] = numbersIn(await maze.element.locator(".live").first().textContent());
    return {
      "dda-steps": ddaSteps,
      "march-steps": marchSteps,
      "first-x": steps[0].sideDistX,
      "first-y": steps[0].sideDistY,
      "delta-x": deltaX,
      "delta-y": deltaY,
      "x-1": steps[0].sideDistX,
      "y-2": steps[1].sideDistY,
      "x-3": steps[2].sideDistX,
      "x-4": steps[3].sideDistX,
      "waiting-y": steps[3].sideDistY,
    };
  },

  async height(maze) {
    const formula = maze.element.locator(".formula").last();
    const near = await formula.textContent();
    const [focal, distance, bar] = numbersIn(near);
    await maze.role("button", /Twice as far|거리 두 배/).click();
    await expect(formula).not.toHaveText(near);
    const [, farDistance, farBar] = numbersIn(await formula.textContent());
    const [width, fov] = [await maze.get("rays"), await maze.get("fov")];
    return { width, fov, focal, distance, bar, "far-distance": farDistance, "far-bar": farBar };
  },

  async fisheye(maze) {
    const [edge, centre] = [await maze.call("ray"), await maze.call("ray", (await maze.get("rays")) / 2)];
    await maze.set({ fishFix: true });
    return {
      "centre-length": centre.length,
      "edge-length": edge.length,
      "edge-distance": edge.distance,
      "edge-growth": (await maze.call("ray")).height / edge.height,
    };
  },

  async lens(maze) {
    const focal = async () => {
      const { pixels, distance } = await maze.call("ray");
      return pixels * distance;
    };
    const narrow = await focal();
    await maze.set({ fov: 110 });
    const wide = await focal();
    return { "focal-40": narrow, "focal-110": wide, zoom: narrow / wide };
  },

  async layers(maze) {
    const lit = async (layers) => {
      await maze.set({ layers });
      return middle(maze);
    };
    await maze.set({ pose: { x: 6.5, y: 8.5, angle: 270 } });
    const [flat, shaded] = [await lit(""), await lit("shade")];
    await maze.set({ pose: { x: 6.999, y: 8.5, angle: 270 }, rays: 321 });
    const texture = (await maze.call("ray")).textureX + 1;

    await maze.set({ rays: 320, layers: "fog" });
    const redAt = async (distance) => {
      await maze.set({ pose: { x: 15 - distance, y: 7.5, angle: 0 } });
      return (await middle(maze))[0];
    };
    const halfFogged = ((await redAt(0.25)) + FOG_RED) / 2;
    let fog = 1;
    while (fog < 13 && (await redAt(fog + 0.5)) > halfFogged) fog++;
    return { shade: shaded[1] / flat[1], texture, fog };
  },

  async "fixed-scale"(maze) {
    await resize(maze);
    const squashes = await maze.element.evaluate((maze) => {
      const height = (properties) => Object.assign(maze, properties).ray().height;
      return Array.from({ length: 71 }, (_, index) => {
        const fov = 40 + index;
        return { fov, squash: height({ fov, mistakes: "fixed-scale" }) / height({ mistakes: "" }) };
      });
    });
    const [squarest] = squashes.toSorted((a, b) => Math.abs(a.squash - 1) - Math.abs(b.squash - 1));
    return { "square-fov": squarest.fov, "squash-40": squashes[0].squash, "squash-110": squashes[70].squash };
  },
};
