// What a framed page says to the page that frames it, and takes from it.

import { camelCase } from "./element.js";

/** @typedef {import("./raycast-maze.js").RaycastMazeElement} RaycastMazeElement */

/** @type {(keyof import("./raycast-maze.js").Events)[]} */
const EVENTS = [
  "raycast-change",
  "raycast-error",
  "raycast-door",
  "raycast-exit",
  "raycast-step",
  "raycast-guess",
];

/** @param {unknown} message */
const tell = (message) => parent.postMessage(message, "*");

/** About what a browser's bars take of the screen's height, and the least height worth asking for. */
const [BARS, LEAST] = [160, 320];
/** A scrollbar that comes or goes in the parent changes the height by less than this. */
const SCROLLBAR = 24;

/**
 * Asks for the height at which nothing is squeezed, as far as the screen has room, whenever that changes.
 * @param {RaycastMazeElement} maze
 */
function requestHeights(maze) {
  const lists = [...(maze.shadowRoot?.querySelectorAll(".messages, .panels") ?? [])];
  let asked = 0;
  const ask = () => {
    // Measuring takes away the overflow, and with it the reader's place.
    const places = lists.map(({ scrollTop }) => scrollTop);
    maze.style.cssText = `height: auto; --raycast-max-height: ${Math.max(screen.availHeight - BARS, LEAST)}px`;
    const height = Math.ceil(maze.getBoundingClientRect().height);
    maze.style.cssText = "";
    lists.forEach((list, index) => (list.scrollTop = places[index]));
    // Giving a little back could remove that scrollbar, which widens the frame, for ever.
    if (height === 0 || (height <= asked && height > asked - SCROLLBAR)) return;
    asked = height;
    tell({ type: "raycast-height", height });
    // Canvas documents an object, and other platforms read only JSON text.
    const resize = { subject: "lti.frameResize", height };
    tell(resize);
    tell(JSON.stringify(resize));
  };
  // A panel can grow without changing the size of the widget, which fills the frame.
  const sizes = new ResizeObserver(ask);
  const watchPanels = () => {
    sizes.disconnect();
    for (const part of [maze, ...lists.flatMap((list) => [...list.children])]) sizes.observe(part);
    ask();
  };
  const changes = new MutationObserver(watchPanels);
  for (const list of lists) changes.observe(list, { childList: true });
  maze.addEventListener(
    "raycast-change",
    ({ detail }) => ["panels", "controls"].includes(detail.name) && ask(),
  );
  watchPanels();
}

/**
 * @param {RaycastMazeElement} maze
 * @param {{type?: unknown, settings?: unknown, state?: any}} message
 */
function obey(maze, { type, settings, state }) {
  if (type === "raycast-set") {
    for (const name of SETTING_NAMES) {
      const property = camelCase(name);
      const key = [name, property].find((key) => Object.hasOwn(Object(settings), key));
      // The frame's storage and its address belong to its own site, not to whoever frames it.
      if (key && name !== "autosave" && name !== "share-base")
        Reflect.set(maze, property, Object(settings)[key]);
    }
  } else if (type === "raycast-set-state") {
    try {
      maze.setState(state);
    } catch {
      // The parent hears of it through raycast-error.
    }
  } else if (type === "raycast-reset") {
    maze.reset();
  } else if (type === "raycast-get-state") {
    tell({ type: "raycast-state", state: maze.getState() });
  }
}

/** @param {RaycastMazeElement} maze */
export function serveParent(maze) {
  for (const type of EVENTS) {
    maze.addEventListener(type, ({ detail }) => tell({ type, ...detail }));
  }
  const started = maze.ready.then(
    () => {
      requestHeights(maze);
      tell({ type: "raycast-ready", state: maze.getState() });
      return true;
    },
    () => false,
  );
  addEventListener("message", async ({ source, data }) => {
    if (source === parent && (await started)) obey(maze, Object(data));
  });
}
