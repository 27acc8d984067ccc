// What both workers share. `classroom/lab/src/call.rs` writes the requests and reads the replies.

/** A loop that is still going after this long is taken to be endless. */
export const PATIENCE_MS = 500;
/** A little more than the page shows, so that it can tell that there was more. */
const MOST_PRINTED = 4100;

/**
 * @typedef {{ kind: "error" | "time" | "memory" | "missing", message?: string, line?: number }} Failure
 * @typedef {object} Interpreter
 * @property {(name: string, code: string) => Failure | null} load Runs code, and keeps its function.
 * @property {(name: string, grid: number[][] | null, inputs: number[][]) => unknown[]} call
 */

let [printed, isChecking] = ["", false];

/** Whether more output is wanted. That of a walk, thousands of lines a second, is not. */
export const isListening = () => isChecking && printed.length < MOST_PRINTED;

/** @param {string} text */
export function print(text) {
  if (isListening()) printed += text.slice(0, MOST_PRINTED - printed.length);
}

/**
 * Cutting text short can leave half of a surrogate pair, which JSON escapes and Rust refuses.
 * @param {string} json
 */
const wellFormed = (json) => json.replace(/\\ud[89a-f][\da-f]{2}/g, "\\ufffd");

/** @param {Promise<Interpreter> | Interpreter} starting */
export function serve(starting) {
  /** The code that each function was last loaded from. */
  const loaded = new Map();
  const { parse, stringify } = JSON;

  /**
   * @param {Interpreter} interpreter
   * @param {string} request
   */
  function answer(interpreter, request) {
    const { name, code, afresh, grid, inputs } = parse(request);
    [printed, isChecking] = ["", afresh];
    if (afresh || loaded.get(name) !== code) {
      const failure = interpreter.load(name, code);
      loaded.set(name, failure ? undefined : code);
      if (failure) return { failure, printed };
    }
    return { results: interpreter.call(name, grid, inputs), printed };
  }

  onmessage = async ({ ports: [port] }) => {
    onmessage = null;
    const interpreter = await starting;
    // What a student's timers and promises throw later belongs to no request.
    onerror = () => true;
    onunhandledrejection = (event) => event.preventDefault();
    port.onmessage = ({ data }) => port.postMessage(wellFormed(stringify(answer(interpreter, data))));
    postMessage("ready");
    // With this, code could flood the frame, which may share the page's thread.
    Reflect.deleteProperty(self, "postMessage");
  };
}
