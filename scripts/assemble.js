// Trunk's hook: turns wasm-bindgen's output into the element's script and the one-file pages.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { forBrowsers, staging } from "./trunk.js";

const wasm = await readFile(join(staging, "raycast-maze_bg.wasm"));
const glue = await readFile(join(staging, "raycast-maze.js"), "utf8");

const bindings = await import(`data:text/javascript,${encodeURIComponent(glue)}`);
bindings.initSync({ module: wasm });
/** @type {string[]} */
const settingNames = bindings.settingNames();

/**
 * @param {string} entry
 * @param {"esm" | "iife"} format
 * @param {Record<string, string>} constants
 */
async function bundle(entry, format, constants = {}) {
  const { outputFiles = [] } = await build({
    ...forBrowsers,
    entryPoints: [entry],
    format,
    write: false,
    define: { SETTING_NAMES: JSON.stringify(settingNames), ...constants },
    plugins: [
      {
        name: "glue",
        setup(hooks) {
          hooks.onResolve({ filter: /^#wasm$/ }, ({ path }) => ({ path, namespace: "glue" }));
          hooks.onLoad({ filter: /./, namespace: "glue" }, () => ({ contents: glue }));
        },
      },
    ],
  });
  return outputFiles[0].text;
}

await writeFile(join(staging, "raycast-maze.js"), await bundle("js/module.js", "esm"));

// A classic script runs from file:// and in a sandbox, where a module would have to be fetched.
const inline = { WASM_BASE64: JSON.stringify(wasm.toString("base64")), "import.meta.url": '""' };
await writeFile(join(staging, "raycast-maze.inline.js"), await bundle("js/inline.js", "iife", inline));
const script = await bundle("js/page.js", "iife", inline);
const template = await readFile("pages/one-file.html", "utf8");
const everything =
  "map fov rays speed fish-fix mini compare tour layers mistakes panels lang reset share png fullscreen";
for (const [name, attributes] of [
  ["embed.html", ""],
  ["offline.html", `panels="view top controls" mini="off" controls="${everything}" autosave="offline"`],
]) {
  const page = template.replace("{{attributes}}", attributes).replace("{{script}}", () => script);
  await writeFile(join(staging, name), page);
}
