// The worker that runs Python, on MicroPython.

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import wasm from "@micropython/micropython-webassembly-pyscript/micropython.wasm";
import harness from "./harness.py";
import mathematics from "./mathematics.py";
import { PATIENCE_MS, isListening, print, serve } from "./serve.js";

const MOST_BYTES = 256 * 2 ** 20;

/**
 * The code with a call of `_tick` in the test of every `while`, and every line where it was.
 * @param {string} code
 */
const withTicks = (code) => code.replace(/^[ \t]*while\b(?!.*:=)/gm, "$& _tick() and ");

async function start() {
  // MicroPython fetches its wasm, and the sandbox's policy allows no fetch at all.
  const { fetch } = self;
  self.fetch = async () => new Response(wasm, { headers: { "content-type": "application/wasm" } });
  // Its heap grows for as long as its memory can. A refusal becomes a MemoryError.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > MOST_BYTES) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
  // It also logs each refusal, of which the student is told in a better way.
  console.error = () => {};

  const decoder = new TextDecoder();
  const stdout = (/** @type {Uint8Array} */ bytes) =>
    isListening() && print(decoder.decode(bytes, { stream: true }));
  const options = { url: "micropython.wasm", pystack: 16384, linebuffer: false, stdout, stderr: stdout };
  const python = await loadMicroPython({ ...options, stdin: () => null });
  self.fetch = fetch;
  python.FS.writeFile("/mathematics.py", mathematics);
  python.runPython(harness);

  /**
   * Garbage is collected only between two runs, so each request is a run of its own.
   * @param {string} name
   * @param {unknown[]} values
   */
  function ask(name, ...values) {
    python.globals.set("request", JSON.stringify(values));
    python.runPython(`reply = answer(${name}, request, ${PATIENCE_MS}, ${Number(isListening())})`);
    return JSON.parse(python.globals.get("reply"));
  }

  /** @type {import("./serve.js").Interpreter} */
  const interpreter = {
    load: (name, code) => ask("load", name, withTicks(code)),
    call: (name, grid, inputs) => ask("call", name, grid, inputs),
  };
  return interpreter;
}

serve(start());
