// The lesson's script: it loads the figures, and brings the page around them to life.

import { keepCounting } from "./lesson/counts.js";
import { enableListings } from "./lesson/listings.js";
import { followReader } from "./lesson/place.js";
import { enableSetters } from "./lesson/setters.js";

// A page on a disk can neither import a module nor fetch the wasm.
const element =
  location.protocol === "file:"
    ? { src: "raycast-maze.inline.js" }
    : { type: "module", src: "raycast-maze.js" };
document.head.append(Object.assign(document.createElement("script"), element));

enableListings();

const place = document.querySelector(".place");
const back = place?.querySelector("button");
if (place) followReader(place);
if (back) enableSetters(back);

const figure = document.querySelector("#figure-speed");
const maze = figure?.querySelector("raycast-maze");
if (figure && maze) keepCounting(maze, figure);
