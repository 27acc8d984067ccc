// A variable that is assigned without `let` lands on the global object. There it would outlive the
// code that made it, and reach other steps.

const BUILT_IN = new Set(Object.keys(globalThis));

/**
 * Runs code among its own global variables, and takes them away again with any that it adds.
 * @template T
 * @param {Record<string, unknown>} globals
 * @param {() => T} run
 */
export function among(globals, run) {
  Object.assign(globalThis, globals);
  try {
    return run();
  } finally {
    for (const name of Object.keys(globalThis).filter((it) => !BUILT_IN.has(it))) {
      globals[name] = Reflect.get(globalThis, name);
      Reflect.deleteProperty(globalThis, name);
    }
  }
}
