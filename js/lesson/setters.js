// Links in the prose that set up the figure that they lead to: data-set="attribute=value&…".

/** @param {HTMLButtonElement} back Leads from the figure to the link again. */
export function enableSetters(back) {
  /** @type {IntersectionObserver | undefined} */
  let watcher;
  for (const link of document.querySelectorAll("a")) {
    const maze = link.dataset.set && document.querySelector(`${link.hash} raycast-maze`);
    if (!maze) continue;
    link.addEventListener("click", (event) => {
      event.preventDefault();
      setUp(maze, new URLSearchParams(link.dataset.set));
      glideTo(maze, "nearest");
      watcher?.disconnect();
      watcher = offerWayBack(back, maze, link);
    });
  }
}

/**
 * Properties rather than attributes, so that Reset still leads to the chapter's own scene.
 * @param {Element} maze
 * @param {URLSearchParams} settings
 */
function setUp(maze, settings) {
  for (const [attribute, value] of settings) {
    Object.assign(maze, { [attribute.replaceAll(/-(.)/g, (_, letter) => letter.toUpperCase())]: value });
  }
}

/**
 * Shows the button while the figure is in sight and the link is not.
 * @param {HTMLButtonElement} back
 * @param {Element} maze
 * @param {HTMLElement} link
 */
function offerWayBack(back, maze, link) {
  const inSight = new Map();
  const watcher = new IntersectionObserver((entries) => {
    entries.forEach(({ target, isIntersecting }) => inSight.set(target, isIntersecting));
    back.hidden = !inSight.get(maze) || inSight.get(link);
  });
  watcher.observe(maze);
  watcher.observe(link);
  back.onclick = () => {
    watcher.disconnect();
    back.hidden = true;
    link.focus({ preventScroll: true });
    glideTo(link, "center");
  };
  return watcher;
}

/** @param {Element} element @param {ScrollLogicalPosition} block */
function glideTo(element, block) {
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  element.scrollIntoView({ block, behavior: isCalm ? "auto" : "smooth" });
}
