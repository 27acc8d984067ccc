// Every figure fits the screen, with its picture and whatever drives it in sight together.

import { expect, test } from "../support/maze.js";
import { expectFit } from "../widget/fit.js";
import { PAGES, figure, figureNames, openLesson } from "./lesson.js";

const TOUCH = { hasTouch: true, isMobile: true };
/** The figures whose text quotes numbers for a 320 × 200 screen. */
const SHAPED = ["lens", "fixed-scale", "code", "textures", "floor", "jumping", "full-program"];
/** The gallery's thumbnails may take over half of its room, and the sprites have only a button. */
const WORKED_BY = { bugs: ".tile", "sprite-projection": ".panels button" };
const SCREENS = {
  "a phone": { viewport: { width: 390, height: 720 }, ...TOUCH },
  "a phone on its side": { viewport: { width: 844, height: 390 }, ...TOUCH },
  "a projector": { viewport: { width: 1280, height: 720 } },
  "a projector at 200%": { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 },
};

// The figures are the same in both languages, which therefore take turns.
for (const [index, [screen, options]] of Object.entries(SCREENS).entries()) {
  const lang = Object.keys(PAGES)[index % 2];
  test.describe(screen, () => {
    test.use(options);
    test(`every figure fits (${lang})`, async ({ page, site }) => {
      await openLesson(page, site, lang);
      for (const name of await figureNames(page)) {
        const maze = await figure(page, name);
        await maze.element.evaluate((element) => element.scrollIntoView({ block: "center" }));
        await test.step(name, async () => {
          if (!(name in WORKED_BY)) return expectFit(maze);
          for (const part of ["[part=widget]", WORKED_BY[name]])
            await expect(maze.element.locator(part).first()).toBeInViewport({ ratio: 0.99 });
        });
        if (!SHAPED.includes(name)) continue;
        const { width, height } = await maze.view.boundingBox();
        expect(width / height, name).toBeCloseTo(320 / 200, 1);
      }
    });
  });
}

test.describe("on a phone", () => {
  test.use(SCREENS["a phone"]);

  test("the DDA's question, its answers and its map share the screen", async ({ page, site }) => {
    await openLesson(page, site, "en");
    const maze = await figure(page, "dda");
    await maze.element.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await maze.role("checkbox", "Guess the next cell").tap();
    await maze.role("button", /^Step in x/).tap();
    for (const part of [
      maze.role("img", /^The cells that the ray visits/),
      maze.role("button", /^Step in y/),
      maze.element.locator(".story"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("the pad is only where walking is the point", async ({ page, site }) => {
    await openLesson(page, site, "en");
    const walked = await page
      .locator("raycast-maze:has(.pad)")
      .evaluateAll((all) => all.map((maze) => maze.parentElement.id.replace("figure-", "")));
    expect(walked).toEqual([
      "opening",
      "grid",
      "sprites",
      "code",
      "speed",
      "make",
      "finishing",
      "full-program",
    ]);
  });
});

test("a figure tells only what its chapter has taught", async ({ page, site }) => {
  await openLesson(page, site, "en");
  for (const [name, taught] of Object.entries({
    opening: [],
    grid: ["Length", "Bar height"],
    dda: ["Length", "Side", "Cell"],
    height: ["Bar height"],
    fisheye: ["Length", "Perpendicular", "Bar height"],
  })) {
    const maze = await figure(page, name);
    await maze.set({ column: await maze.get("rays").then((rays) => rays >> 1) });
    await expect(maze.element.locator(".figure .name")).toHaveText(taught);
    if (name !== "fisheye") await expect(maze.element.locator(".side")).not.toContainText(/perpendicular/i);
  }
});

test("every figure goes full screen", async ({ page, site }) => {
  await openLesson(page, site, "en");
  await expect(page.getByRole("button", { name: "Full screen" })).toHaveCount(
    (await figureNames(page)).length,
  );
});
