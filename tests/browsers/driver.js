// Just enough of WebDriver, for the browsers that Playwright cannot drive as Debian builds them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Retries until `attempt` stops throwing. */
export async function eventually(attempt) {
  for (let tries = 100; ; tries--) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 0) throw error;
      await sleep(200);
    }
  }
}

export async function drive(command) {
  const port = await freePort();
  const driver = spawn(command, [`--port=${port}`], { stdio: "ignore" });
  // So that a failure to start cannot leave the run waiting on it.
  driver.unref();
  process.on("exit", () => driver.kill());
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  };
  await eventually(() => send("/status"));
  const { sessionId, capabilities } = await send("/session", { capabilities: {} });
  const session = (path, ...rest) => send(`/session/${sessionId}${path}`, ...rest);
  return {
    version: `${capabilities.browserName} ${capabilities.browserVersion}`,
    session,
    /** Runs `work(maze)` in the page, once the widget is ready. */
    run: (work) =>
      session("/execute/sync", {
        script: `const maze = document.querySelector("raycast-maze"); return maze.ready.then(() => (${work})(maze));`,
        args: [],
      }),
    /** Runs `work(...values)` in the page. */
    evaluate: (work, ...values) =>
      session("/execute/sync", { script: `return (${work})(...arguments);`, args: values }),
    /** Types into the first element that a selector matches. A file input takes a path. */
    async type(selector, text) {
      const found = await eventually(() => session("/element", { using: "css selector", value: selector }));
      await session(`/element/${Object.values(found)[0]}/value`, { text });
    },
    act: (type, actions) => session("/actions", { actions: [{ type, id: type, actions }] }),
    async quit() {
      await session("", undefined, "DELETE");
    },
  };
}
