// The entry of classroom.sandbox.js. Students' code is untrusted, so it runs only in a worker, in a
// frame with an opaque origin and a policy that allows no network. Text goes in and text comes out.

import { carried } from "../carried.js";

/** The workers stop their own loops sooner. This is for whatever they cannot stop. */
const ANSWER_MS = 1500;
const [FRAME_MS, WORKER_MS] = [5000, 30_000];
const LONGEST_REPLY = 200_000;

/**
 * The next message on a port, or null if none comes in time.
 * @param {MessagePort} port
 * @param {number} milliseconds
 * @returns {Promise<string | null>}
 */
function nextMessage(port, milliseconds) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds, null);
    port.onmessage = ({ data }) => {
      clearTimeout(timer);
      // Whatever speaks unasked is not heard again, so it cannot flood the page.
      port.onmessage = () => port.close();
      resolve(typeof data === "string" && data.length <= LONGEST_REPLY ? data : "");
    };
  });
}

class Sandbox {
  #language;
  /** @type {{ frame: HTMLIFrameElement, port: MessagePort } | undefined} */
  #running;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #isClosed = false;

  /** @param {string} language */
  constructor(language) {
    this.#language = language;
  }

  /**
   * The worker's reply, or null if it had to be stopped. Rejects if no worker can be started.
   * @param {string} request
   */
  ask(request) {
    const reply = this.#queue.then(async () => {
      const port = this.#running?.port ?? (await this.#start());
      port.postMessage(request);
      const reply = await nextMessage(port, ANSWER_MS);
      if (!reply) this.#stop();
      return reply;
    });
    this.#queue = reply.catch(() => {});
    return reply;
  }

  close() {
    this.#isClosed = true;
    this.#stop();
  }

  async #start() {
    const worker = await carried(this.#language);
    if (this.#isClosed) throw new Error("The sandbox is closed.");
    const { port1: port, port2 } = new MessageChannel();
    const frame = Object.assign(document.createElement("iframe"), { hidden: true });
    // A published assignment has no file beside it, and carries the frame's page.
    const page = window.classroomCarries?.frame;
    if (page) frame.srcdoc = page;
    else frame.src = "lab-sandbox.html";
    frame.sandbox.add("allow-scripts");
    this.#running = { frame, port };
    await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));

    // A host's own policy may block the frame's script, which then says nothing, or the worker.
    const status = new MessageChannel();
    frame.contentWindow?.postMessage(worker, "*", [port2, status.port2]);
    const hear = (/** @type {number} */ milliseconds) => nextMessage(status.port1, milliseconds);
    if ((await hear(FRAME_MS)) === "starting" && (await hear(WORKER_MS)) === "ready") return port;
    this.#stop();
    throw new Error("The sandbox did not start.");
  }

  /** A worker ends with the frame that owns it. */
  #stop() {
    this.#running?.port.close();
    this.#running?.frame.remove();
    this.#running = undefined;
  }
}

Object.assign(window, { ClassroomSandbox: Sandbox });
