// What a reader does around the figures: predicting, and getting about.

import { PHONE, expect, test } from "../support/maze.js";
import { PAGES, figure, openLesson } from "./lesson.js";

test("an answer shows only after a choice, and says whether that was right", async ({ page, site }) => {
  await page.goto(site.base + PAGES.en);
  const prediction = page.locator("#height .predict");
  const [check, verdict] = [prediction.locator("summary"), prediction.locator(".verdict:visible")];
  await expect(check).toBeHidden();

  await prediction.getByRole("radio", { name: "A quarter as tall" }).press("Space");
  await expect(verdict).toHaveCount(0);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(verdict).toHaveText("Not quite. The answer: Half as tall");

  await prediction.getByRole("radio", { name: "Half as tall" }).check();
  await expect(verdict).toHaveText("That’s right.");
});

test("words in the prose set their figure up, with a way back", async ({ page, site }) => {
  await openLesson(page, site, "en");
  const maze = await figure(page, "bugs");
  const before = await maze.get("mistakes");
  const words = page.getByRole("link", { name: "lettering gives it away" });
  await words.click();
  expect(await maze.get("mistakes")).toBe("no-flip");
  await expect(maze.element).toBeInViewport({ ratio: 0.99 });
  await maze.role("button", /^Reset/).click();
  expect(await maze.get("mistakes")).toBe(before);
  await page.getByRole("button", { name: "Back to the text" }).click();
  await expect(words).toBeInViewport();
  await expect(words).toBeFocused();

  // A setting that the widget cannot read would be reported here, and fail the test.
  await page.evaluate(() => {
    addEventListener("raycast-error", ({ detail }) => console.log(detail.message));
    document.querySelectorAll("[data-set]").forEach((link) => link.click());
  });
  await maze.frames();
});

test("choosing a programming language changes every listing, and the page holds still", async ({
  page,
  site,
}) => {
  await page.goto(site.base + PAGES.en);
  const python = page.locator("#doors").getByRole("button", { name: "Python" }).first();
  await python.scrollIntoViewIfNeeded();
  const { y } = await python.boundingBox();
  await python.click();
  await expect(python).toHaveAttribute("aria-pressed", "true");
  expect((await python.boundingBox()).y).toBeCloseTo(y, -1);
  await expect(page.locator("#floor pre:visible")).toHaveText(/^def draw_floor_and_ceiling\(/);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test("a bar names the chapter, and leads to the others and to its translation", async ({ page, site }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(`${site.base}${PAGES.en}#camera-plane`);
    const bar = page.getByRole("navigation", { name: "Where you are" });
    await expect(bar.locator("summary")).toHaveText(/^4\/\d+ The fisheye and its cure$/);
    await expect(bar).toBeInViewport({ ratio: 1 });

    await bar.locator("summary").tap();
    await expect(bar.locator('[aria-current="location"]')).toHaveText("The fisheye and its cure");
    await bar.getByRole("link", { name: "One ray finds a wall" }).tap();
    await expect(bar.getByRole("list")).toHaveCount(0);
    await expect(bar.locator("summary")).toHaveText(/^2\//);
    const [above, heading] = [await bar.boundingBox(), await page.locator("#dda h2").boundingBox()];
    expect(heading.y).toBeGreaterThan(above.y + above.height);

    await bar.locator("summary").focus();
    expect(await page.locator("#dda h2").boundingBox(), "focus leaves the page still").toEqual(heading);
    await bar.getByRole("link", { name: "한국어" }).tap();
    await expect(page.locator(".here")).toHaveText(/^2\/\d+ 광선 하나가 벽을 찾습니다$/);
  });
});
