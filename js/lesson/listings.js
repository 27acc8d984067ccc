// The buttons of the listings, which are hidden until there is a script to work them.

export function enableListings() {
  for (const listing of document.querySelectorAll(".program")) {
    const [button, code] = [listing.querySelector("button"), listing.querySelector("code")];
    if (button && code) offerCopy(button, code);
  }
  for (const button of document.querySelectorAll("button")) {
    if (button.dataset.syntax) offerSyntax(button);
  }
}

/** @param {HTMLButtonElement} button @param {Element} code */
function offerCopy(button, code) {
  const label = button.textContent;
  button.hidden = false;
  button.addEventListener("blur", () => (button.textContent = label));
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(`${code.textContent}\n`);
      button.textContent = button.dataset.copied ?? label;
    } catch {
      // There is no clipboard over plain HTTP, which a classroom's own server often is.
      getSelection()?.selectAllChildren(code);
      button.textContent = button.dataset.selected ?? label;
    }
  });
}

/**
 * A reader follows one programming language, so every listing changes with this one.
 * @param {HTMLButtonElement} chosen
 */
function offerSyntax(chosen) {
  const selector = `[data-syntax="${chosen.dataset.syntax}"]`;
  chosen.hidden = false;
  chosen.addEventListener("click", () => {
    const { top } = chosen.getBoundingClientRect();
    for (const listing of document.querySelectorAll(".versions")) {
      for (const code of listing.querySelectorAll("pre")) code.hidden = !code.matches(selector);
      for (const button of listing.querySelectorAll("button")) {
        button.setAttribute("aria-pressed", String(button.matches(selector)));
      }
    }
    // The listings above have changed in height, and Safari does not hold the page still by itself.
    scrollBy(0, chosen.getBoundingClientRect().top - top);
  });
}
