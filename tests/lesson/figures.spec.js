import { expect, test } from "../support/maze.js";
import { PAGES, allRays, allReady, figure, figureNames, openLesson } from "./lesson.js";

/** All that a figure has drawn on its stage. */
const snapshot = (maze) =>
  maze.element.locator(".stage canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
const colourCount = ({ data }) => new Set(new Uint32Array(new Uint8Array(data).buffer)).size;

/** Works the first control that a figure offers for its picture. */
async function nudge(maze) {
  const slider = maze.element.locator('.panels input[type="range"]').first();
  const toggle = maze.element.locator('.panels input[type="checkbox"]').first();
  if (await slider.count()) {
    const isAtEnd = await slider.evaluate(({ value, max }) => value === max);
    await slider.press(isAtEnd ? "PageDown" : "PageUp");
  } else if (await toggle.count()) await toggle.press("Space");
  else await maze.view.press("ArrowLeft", { delay: 300 });
}

test("every figure draws, answers its controls, resets and shares", async ({ page, site }) => {
  test.slow();
  await page.addInitScript(() => addEventListener("raycast-error", (event) => console.log(event.detail)));
  await openLesson(page, site, "en");
  for (const name of await figureNames(page)) {
    await test.step(name, async () => {
      const maze = await figure(page, name);
      const stage = maze.element.locator(".stage");
      await expect.poll(async () => colourCount(await maze.screenshot(stage))).toBeGreaterThan(3);
      const look = () => snapshot(maze);
      const first = await look();
      await nudge(maze);
      await stage.scrollIntoViewIfNeeded();
      await expect.poll(look).not.toEqual(first);
      await maze.role("button", "Reset").press("Enter");
      await stage.scrollIntoViewIfNeeded();
      await expect.poll(look).toEqual(first);

      await maze.role("button", "Share").press("Enter");
      await expect(maze.role("dialog").getByRole("textbox")).toHaveValue(/\/class\/embed\.html/);
      await maze.role("button", "Close").press("Enter");
    });
  }
});

for (const lang of Object.keys(PAGES)) {
  test.describe(lang, () => {
    test("the prose calls each control what its chapter's figure calls it", async ({ page, site }) => {
      await openLesson(page, site, lang);
      const named = await page.locator(".ui").evaluateAll((all) =>
        all.map((name) => {
          const mazes = [...(name.closest("section") ?? document).querySelectorAll("raycast-maze")];
          const text = name.textContent.replaceAll(/\s+/g, " ");
          return [text, mazes.some((maze) => maze.shadowRoot.textContent.includes(text))];
        }),
      );
      expect(named.length).toBeGreaterThan(0);
      expect(named.filter(([, isThere]) => !isThere)).toEqual([]);
    });

    test("the counts of rays and steps follow their figure", async ({ page, site }) => {
      await openLesson(page, site, lang);
      const maze = await figure(page, "speed");
      const expectCounts = async () => {
        const rays = await allRays(maze);
        const steps = rays.reduce((sum, ray) => sum + ray.steps.length, 0);
        const counts = [rays.length, steps].map((count) => count.toLocaleString("en"));
        await expect(page.locator("[data-count]")).toHaveText([...counts, (steps / rays.length).toFixed(1)]);
        return steps / rays.length;
      };
      await expectCounts();
      await maze.set({ rays: 20 });
      await expectCounts();
      await maze.set({ pose: { x: 14.7, y: 7.5, angle: 0 } });
      expect(await expectCounts()).toBe(1);
      await maze.set({ rays: "native" });
      const { width } = await maze.pixels();
      await expect(page.locator('[data-count="rays"]')).toHaveText(width.toLocaleString("en"));
    });
  });
}

test("only the first two figures tour, and only while they are on screen", async ({ page, site }) => {
  await openLesson(page, site, "ko", { motion: true });
  const touring = await page
    .locator("raycast-maze")
    .evaluateAll((all) => all.filter((maze) => maze.tour).map((maze) => maze.parentElement.id));
  expect(touring).toEqual(["figure-opening", "figure-grid"]);

  const opening = await figure(page, "opening");
  const grid = await figure(page, "grid");
  const expectWalking = async () => {
    const pose = await grid.get("pose");
    await expect.poll(() => grid.get("pose")).not.toEqual(pose);
  };
  await expectWalking();
  const resting = await opening.get("pose");
  await expectWalking();
  expect(await opening.get("pose")).toEqual(resting);
});

test("the door opens from where the figure starts, and the rays go on", async ({ page, site }) => {
  await openLesson(page, site, "ko");
  const maze = await figure(page, "sprites");
  const shut = await maze.call("ray");
  await maze.view.press("Space");
  await expect.poll(async () => (await maze.call("ray")).distance).toBeGreaterThan(shut.distance + 1);
});

test("a painted map survives a reload and a change of language", async ({ page, site }) => {
  await openLesson(page, site, "ko");
  const maze = await figure(page, "make");
  const original = await maze.get("mapText");
  await maze.element.locator('[part="map"]').press("ArrowLeft");
  await page.keyboard.press("4");
  const painted = await maze.get("mapText");
  expect(painted).not.toBe(original);
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(1);
  await page.goto(site.base + PAGES.en);
  await allReady(page);
  expect(await maze.get("mapText")).toBe(painted);
});
