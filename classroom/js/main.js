// The entry of classroom.js. It is a classic script, since a module loads neither from a disk nor
// in a sandbox.

import init, { show } from "#classroom";
import { carried } from "./carried.js";

/** @returns {Promise<BufferSource>} */
async function wasm() {
  const canFetch = location.protocol !== "file:" && origin !== "null" && !document.body.dataset.package;
  // Compiling from bytes works whatever media type a school's server gives the file.
  if (canFetch) return (await fetch("classroom_bg.wasm")).arrayBuffer();
  const text = atob(await carried("wasm"));
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

async function start() {
  await init({ module_or_path: await wasm() });
  document.querySelector("#waiting")?.remove();
  show(document.body.dataset.page ?? "");
}

start();
