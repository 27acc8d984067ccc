// The hook of classroom/Trunk.toml: turns wasm-bindgen's output into the classroom's pages.

import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { assembleLab } from "./assemble-lab.js";

const source = join(import.meta.dirname, "../classroom");
const staging = process.env.TRUNK_STAGING_DIR ?? "";
const staged = (/** @type {string} */ name) => join(staging, name);

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const { outputFiles } = await build({
    ...options,
    bundle: true,
    write: false,
    charset: "utf8",
    minify: process.env.TRUNK_PROFILE === "release",
    target: ["chrome111", "firefox115", "safari16.4"],
  });
  return outputFiles[0].text;
}

/**
 * Writes the script that `classroom/js/carried.js` loads for a name.
 * @param {string} name
 * @param {string} text
 */
const carry = (name, text) =>
  writeFile(
    staged(`classroom.${name}.js`),
    `(window.classroomCarries ??= {}).${name} = ${JSON.stringify(text)};\n`,
  );

const wasm = await readFile(staged("classroom_bg.wasm"));
const glue = await bundle({ entryPoints: [staged("classroom.js")], format: "esm" });
const bindings = await import(`data:text/javascript,${encodeURIComponent(glue)}`);
bindings.initSync({ module: wasm });

const script = await bundle({
  entryPoints: [join(source, "js/main.js")],
  format: "iife",
  alias: { "#classroom": staged("classroom.js") },
  define: { "import.meta.url": '""' },
});

// The shell's sheet comes first, so that a page's own rules outrank it.
const sheets = new Set(["shell.css", ...(await readdir(join(source, "style")))]);
const imports = [...sheets].map((name) => `@import "./style/${name}";`).join("\n");
const style = await bundle({ stdin: { contents: imports, loader: "css", resolveDir: source } });

const template = await readFile(staged("index.html"), "utf8");
const pageOf = (/** @type {string} */ name) => template.replace("{{page}}", name);
for (const used of ["index.html", "snippets"]) await rm(staged(used), { recursive: true });
for (const name of bindings.pageNames()) await writeFile(staged(`${name}.html`), pageOf(name));
await writeFile(staged("classroom.js"), script);
await writeFile(staged("classroom.css"), style);
await carry("wasm", wasm.toString("base64"));
// What the teacher's page makes an offline file or a SCORM package from, with the wasm.
await carry("app", JSON.stringify({ page: pageOf("assignment"), style, script }));

const lab = await assembleLab();
for (const [name, text] of Object.entries(lab.files)) await writeFile(staged(name), text);
for (const [name, text] of Object.entries(lab.carried)) await carry(name, text);
