// The live count of rays and DDA steps under a figure.

/** @typedef {import("../raycast-maze.js").RaycastMazeElement} Maze */

/** @param {Maze} maze @param {Element} figure */
function showCounts(maze, figure) {
  const rays = maze.rays === "native" ? nativeRays(maze) : maze.rays;
  let steps = 0;
  for (let column = 0; column < rays; column++) steps += maze.ray(column).steps.length;
  const counts = {
    rays: rays.toLocaleString("en"),
    steps: steps.toLocaleString("en"),
    mean: (steps / rays).toFixed(1),
  };
  for (const [name, text] of Object.entries(counts)) {
    figure.querySelector(`[data-count="${name}"]`)?.replaceChildren(text);
  }
}

/** @param {Maze} maze */
const nativeRays = (maze) => Number(maze.shadowRoot?.querySelector('[part="view"]')?.getAttribute("width"));

/** @param {Maze} maze @param {Element} figure */
export function keepCounting(maze, figure) {
  let isDue = false;
  maze.addEventListener("raycast-change", () => {
    if (isDue) return;
    isDue = true;
    // Counting casts every ray again, so it is paced. By then the canvas has its new width too.
    setTimeout(() => {
      requestAnimationFrame(() => {
        isDue = false;
        showCounts(maze, figure);
      });
    }, 150);
  });
}
