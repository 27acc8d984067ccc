// A monkey with a real mouse and keyboard, on every page. MONKEY_ACTIONS and MONKEY_SEED choose a longer
// or another run, of which each page gets a fiftieth.

import { expect, test } from "../support/maze.js";
import { seeded } from "../support/random.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 2000) / 50;
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const PAGES = [
  "index.html",
  "embed.html?panels=outside+texture+floor+sprite+door+plane+controls&map=gallery&controls=mistakes+pitch+outside",
  "check.html",
  "lab.html",
  "assignment.html#assignment=2",
  "teacher.html",
];
const KEYS =
  "w a s d r f j c Space Enter Tab Shift+Tab Escape ArrowLeft ArrowUp ArrowRight End Backspace 3".split(" ");
const TEXTS = [
  "12 김민준",
  "0,5",
  "１２０ px",
  "=1+1",
  "<b>x</b>",
  "RAYCAST-1-AAAA-END",
  "1e999",
  "while(true){}",
];

/** Scrolls to one of the page's controls, in any open shadow root, and gives a point on it. */
function aim([which, across, down]) {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((it) => (it.shadowRoot ? within(it.shadowRoot) : [it]));
  const isControl = (it) =>
    it.matches("button, summary, input, textarea, a[href^='#'], [tabindex], [contenteditable], .board") &&
    it.checkVisibility();
  const controls = within(document).filter(isControl);
  const control = controls[Math.floor(which * controls.length)];
  control.scrollIntoView({ block: "center", behavior: "instant" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width * across, y + height * down];
}

for (const address of PAGES) {
  test(`a monkey does not break ${address.split(/[?#]/)[0]}`, async ({ page, site }) => {
    test.setTimeout(90_000 + ACTIONS * 1000);
    const random = seeded(SEED);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const point = () => page.evaluate(aim, [random(), random(), random()]);
    // It stays on its page, where nothing waits for a dialog of the system's.
    page.on("filechooser", () => {});
    await page.addInitScript(() => {
      globalThis.print = () => {};
      const leaves = ({ target }) => target.closest("a:not([href^='#'], [download])");
      addEventListener("click", (event) => leaves(event) && event.preventDefault(), true);
    });
    await page.goto(site.base + address);
    await expect(page.getByRole("button").first()).toBeVisible();

    const click = async () => page.mouse.click(...(await point()));
    const drag = async () => {
      const [x, y] = await point();
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + 300 * (random() - 0.5), y + 200 * (random() - 0.5), { steps: 2 });
      await page.mouse.up();
    };
    const press = () => page.keyboard.press(pick(KEYS));
    const type = () => page.keyboard.insertText(pick(TEXTS)).then(() => page.keyboard.press("Enter"));
    for (let done = 0; done < ACTIONS; done++) await pick([click, click, click, drag, press, press, type])();

    // What it left in storage opens too. Anything logged or thrown fails the test.
    await page.reload();
    await expect(page.getByRole("button").first()).toBeVisible();
  });
}
