// The worker that runs JavaScript.

import { parse } from "acorn";
import { full } from "acorn-walk";
import { among } from "./globals.js";
import { PATIENCE_MS, isListening, print, serve } from "./serve.js";

const LOOP = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;
const FILE = "student-code.js";

class EndlessLoop {
  /** @param {number} line */
  constructor(line) {
    this.line = line;
  }
}

let [deadline, turns] = [0, 0];
const { now } = Date;
const startClock = () => (deadline = now() + PATIENCE_MS);

/** @param {number} line */
function tick(line) {
  if (++turns % 16 === 0 && now() > deadline) throw new EndlessLoop(line);
}

/**
 * The code with a call of `tick` in every loop, and every line where it was. The parser also gives
 * the line of a syntax error, which browsers do not.
 * @param {string} code
 */
function withTicks(code) {
  /** @type {[number, string][]} */
  const insertions = [];
  full(parse(code, { ecmaVersion: "latest", locations: true }), (node) => {
    if (!LOOP.test(node.type)) return;
    const { body, loc } = /** @type {import("acorn").WhileStatement} */ (node);
    insertions.push([body.start, `{$tick(${loc?.start.line});`], [body.end, "}"]);
  });
  insertions.sort(([a], [b]) => a - b);
  const pieces = insertions.map(([at, text], i) => text + code.slice(at, insertions[i + 1]?.[0]));
  return code.slice(0, insertions[0]?.[0]) + pieces.join("");
}

/** @param {unknown} value */
function shown(value) {
  if (typeof value !== "object" && typeof value !== "string") return String(value);
  try {
    return JSON.stringify(value, (_, part) => (Number.isNaN(part) || part === Infinity ? `${part}` : part));
  } catch {
    return Object.prototype.toString.call(value);
  }
}

/** @param {unknown} value */
function item(value) {
  if (typeof value === "boolean") return Number(value);
  return value === null || Number.isFinite(value) ? value : shown(value).slice(0, 60);
}

/**
 * @param {any} error
 * @returns {import("./serve.js").Failure}
 */
function failure(error) {
  if (error instanceof EndlessLoop) return { kind: "time", line: error.line };
  const message = (error instanceof Error ? String(error) : shown(error)).slice(0, 300);
  if (/Invalid string length|allocation|out of memory/i.test(message)) return { kind: "memory" };
  // Chrome and Firefox name the file in the stack. Safari has `line`.
  const inStack = String(error?.stack).match(/student-code\.js:(\d+)/)?.[1];
  const line = Number(error?.loc?.line ?? inStack ?? error?.line) || undefined;
  return { kind: "error", message: message.replace(/ \(\d+:\d+\)$/, ""), line };
}

/** @param {unknown[]} values */
function log(...values) {
  if (!isListening()) return;
  print(`${values.map((value) => (typeof value === "string" ? value : shown(value))).join(" ")}\n`);
}
Object.assign(console, { log, info: log, warn: log, error: log, debug: log, table: log });
// A slip such as `Math.floor = x` would otherwise outlive the code that made it.
Object.freeze(Math);

/** @type {Map<string, { run: Function, globals: Record<string, unknown> }>} */
const functions = new Map();

/**
 * @param {Function} run
 * @param {number[][] | null} grid
 * @param {number[][]} inputs
 */
function callEach(run, grid, inputs) {
  const results = [];
  startClock();
  for (const numbers of inputs) {
    try {
      const value = grid ? run(grid, ...numbers) : run(...numbers);
      results.push(Array.isArray(value) ? Array.from(value.slice(0, 8), item) : item(value));
    } catch (error) {
      const result = failure(error);
      results.push(result);
      if (result.kind !== "error") break;
    }
  }
  return results;
}

serve({
  load(name, code) {
    try {
      const found = `typeof ${name} === "function" && ${name}`;
      const source = `(function ($tick) {${withTicks(code)}\n;return ${found}})\n//# sourceURL=${FILE}`;
      const globals = {};
      startClock();
      // oxlint-disable-next-line no-eval -- running the student's code is this worker's job
      const run = among(globals, () => (0, eval)(source)(tick));
      functions.set(name, { run, globals });
      return run ? null : { kind: "missing" };
    } catch (error) {
      return failure(error);
    }
  },

  call(name, grid, inputs) {
    const loaded = functions.get(name);
    return loaded ? among(loaded.globals, () => callEach(loaded.run, grid, inputs)) : [];
  },
});
