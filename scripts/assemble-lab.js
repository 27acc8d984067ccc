// Bundles the lab's editor, sandbox and workers, each on its own so that it loads only when needed.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { forBrowsers } from "./trunk.js";

const root = join(import.meta.dirname, "..");
const MICROPYTHON = "node_modules/@micropython/micropython-webassembly-pyscript";

/** The folders of the packages that have been bundled. @type {Set<string>} */
const packages = new Set();

/**
 * @param {string} name
 * @param {import("esbuild").BuildOptions} [options]
 */
async function bundle(name, options) {
  const { outputFiles, metafile } = await build({
    ...forBrowsers,
    format: "iife",
    ...options,
    absWorkingDir: root,
    entryPoints: [`classroom/js/lab/${name}.js`],
    preserveSymlinks: true,
    metafile: true,
    write: false,
  });
  for (const path of Object.keys(metafile.inputs)) {
    const folder = path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
    if (folder) packages.add(folder);
  }
  return outputFiles[0].text;
}

/** MicroPython is a module that awaits, and in a sandbox only a classic worker starts. */
async function python() {
  const module = await bundle("python", {
    format: "esm",
    loader: { ".py": "text", ".wasm": "binary" },
    external: ["fs", "module", "path", "url", "crypto"],
    define: { "import.meta.url": '""' },
    logOverride: { "direct-eval": "silent" },
  });
  return `(async () => {"use strict";\n${module}})();`;
}

/** The page that the workers start from. They inherit its policy, which lets nothing be fetched. */
async function sandboxPage() {
  const script = await bundle("frame");
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}' 'unsafe-eval'; worker-src blob:`;
  return `<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Sandbox</title>
<script>${script}</script>
`;
}

/** @param {string} folder */
async function licence(folder) {
  const read = (/** @type {string} */ path) => readFile(join(root, path), "utf8");
  const { name, version } = JSON.parse(await read(`${folder}/package.json`));
  // MicroPython's package has no licence file.
  const path = folder === MICROPYTHON ? "classroom/js/lab/micropython-licence.txt" : `${folder}/LICENSE`;
  return `${name} ${version}\n\n${await read(path)}`;
}

/** The lab's `files` by name, and what its pages carry: the workers, and all of it as one script. */
export async function assembleLab() {
  const workers = { javascript: await bundle("javascript"), python: await python() };
  const files = {
    "classroom.editor.js": await bundle("editor"),
    "classroom.sandbox.js": await bundle("sandbox"),
    "lab-sandbox.html": await sandboxPage(),
    "lab-licences.txt": (await Promise.all([...packages].sort().map(licence))).join(
      `\n${"-".repeat(78)}\n\n`,
    ),
  };
  const carries = JSON.stringify({ ...workers, frame: files["lab-sandbox.html"] }).replaceAll("<", "\\u003c");
  const lab = [
    `/*\n${files["lab-licences.txt"]}*/`,
    `Object.assign((window.classroomCarries ??= {}), ${carries});`,
    files["classroom.editor.js"],
    files["classroom.sandbox.js"],
  ].join("\n");
  return { files, carried: { ...workers, lab } };
}
