// The script of lab-sandbox.html: starts the worker that the page sends, and hands it the page's port.

addEventListener("message", ({ data, source, ports: [port, status] }) => {
  // Framed with no sandbox, it would run anybody's code in the site's own origin.
  if (origin !== "null" || source !== parent) return;
  status.postMessage("starting");
  const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  worker.addEventListener("message", () => status.postMessage("ready"), { once: true });
  worker.addEventListener("error", () => status.postMessage("refused"), { once: true });
  worker.postMessage(null, [port]);
});
