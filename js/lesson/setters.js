// Links in the prose that set up the figure that they lead to: data-set="attribute=value&…".

export function enableSetters() {
  for (const link of document.querySelectorAll("a")) {
    const maze = link.dataset.set && document.querySelector(`${link.hash} raycast-maze`);
    if (!maze) continue;
    link.addEventListener("click", (event) => {
      // Properties rather than attributes, so that Reset still leads back to the chapter's own scene.
      for (const [attribute, value] of new URLSearchParams(link.dataset.set)) {
        Object.assign(maze, { [attribute.replaceAll(/-(.)/g, (_, letter) => letter.toUpperCase())]: value });
      }
      // The page moves no more than it must, so that the reader keeps their place.
      event.preventDefault();
      const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
      maze.scrollIntoView({ block: "nearest", behavior: isCalm ? "auto" : "smooth" });
    });
  }
}
