// The entry of classroom.js. It is a classic script, since a module loads neither from a disk nor
// in a sandbox.

import init, { show } from "#classroom";
import { carried } from "./carried.js";

/** @returns {Promise<BufferSource>} */
async function wasm() {
  const canFetch = location.protocol !== "file:" && origin !== "null";
  // Compiling from bytes works whatever media type a school's server gives the file.
  if (canFetch) return (await fetch("classroom_bg.wasm")).arrayBuffer();
  return Uint8Array.from(atob(await carried("wasm")), (byte) => byte.charCodeAt(0));
}

async function start() {
  await init({ module_or_path: await wasm() });
  document.querySelector("#waiting")?.remove();
  show(document.body.dataset.page ?? "");
}

start();
