// The bar that stays at the top: which chapter this is, how far along, and a menu of the others.

/** @param {Element} bar */
export function followReader(bar) {
  const chapters = [...document.querySelectorAll("section")];
  // The current chapter is the one that crosses a line a third of the way down the window.
  const observer = new IntersectionObserver(
    (entries) => {
      const entered = entries.findLast(({ isIntersecting }) => isIntersecting)?.target;
      const index = chapters.findIndex((chapter) => chapter === entered);
      if (entered) show(bar, index);
    },
    { rootMargin: "-33% 0px -66%" },
  );
  chapters.forEach((chapter) => observer.observe(chapter));

  const menu = bar.querySelector("details");
  if (menu) shutWhenDone(menu);
}

/** @param {Element} bar @param {number} current */
function show(bar, current) {
  const links = [...bar.querySelectorAll("li")].flatMap((item) => item.querySelector("a") ?? []);
  links.forEach((link, index) => link.setAttribute("aria-current", index === current ? "location" : "false"));
  bar.querySelectorAll(".progress span").forEach((mark, index) => {
    mark.classList.toggle("reached", index <= current);
  });

  const { textContent: title, hash } = links[current];
  const count = Object.assign(document.createElement("strong"), {
    textContent: `${current + 1}/${links.length}`,
  });
  bar.querySelector(".here")?.replaceChildren(count, ` ${title}`);
  // The other language opens at the same chapter.
  for (const link of bar.querySelectorAll("a")) if (link.hreflang) link.hash = hash;
}

/** @param {HTMLDetailsElement} menu */
function shutWhenDone(menu) {
  addEventListener("click", (event) => {
    const summary = menu.querySelector("summary");
    if (!summary || !event.composedPath().includes(summary)) menu.open = false;
  });
  menu.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !menu.contains(relatedTarget)) menu.open = false;
  });
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
}
