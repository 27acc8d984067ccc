import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { OTHER_WAYS } from "./other-ways.js";
import { PLANTED } from "./planted.js";
import { LANGUAGES, STEPS, expect, fragment, solution, solutions, test } from "./support.js";

const ALL_RIGHT = STEPS.map(() => "right");
const words = (locator, name) => locator.evaluateAll((all, name) => all.map((it) => it.dataset[name]), name);

/** Runs a downloaded program, and returns its first picture as RGB. */
const RUN = {
  async javascript(path, page) {
    await page.goto(pathToFileURL(path).href);
    const picture = () =>
      page.locator("canvas").evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, 160, 100);
        return Array.from(data).filter((_, index) => index % 4 < 3);
      });
    const first = await picture();
    await page.keyboard.down("ArrowUp");
    await expect.poll(async () => String(await picture())).not.toBe(String(first));
    await page.keyboard.up("ArrowUp");
    return first;
  },
  async python(path) {
    await promisify(execFile)("python3", [path, `${path}.ppm`]);
    return [...(await readFile(`${path}.ppm`)).subarray(-160 * 100 * 3)];
  },
};

/** From the start, the middle ray meets a wall 2.6 cells north, and a tree stands to its right. */
function expectTheMaze(rgb) {
  const at = (x, y) => String(rgb.slice((y * 160 + x) * 3, (y * 160 + x + 1) * 3));
  const rows = Array.from({ length: 100 }, (_, y) => at(80, y));
  const wall = rows.filter((colour) => colour !== rows[0] && colour !== rows[99]);
  const [focal, distance] = [80 / Math.tan((33 * Math.PI) / 180), 2.6 / Math.sin((38 * Math.PI) / 180)];
  expect(Math.abs(wall.length - focal / distance)).toBeLessThan(2);
  expect(Array.from({ length: 80 }, (_, x) => at(80 + x, 52))).toContain("70,150,80");
}

for (const language of Object.keys(LANGUAGES)) {
  test(`${language}: no stub passes; any right program does, and runs when downloaded`, async ({
    lab,
    page,
  }, info) => {
    const verdicts = () => words(page.locator("[data-verdict]"), "verdict");
    await lab.open("whole", language);
    expect(await verdicts()).toEqual(STEPS.map(() => "wrong"));
    await expect(page.getByText("does not run")).toHaveCount(0);

    for (const steps of [solutions(language), OTHER_WAYS[language]]) {
      await page.goto("about:blank");
      await page.goto(`${lab.address}?lang=en${fragment(language, steps)}`);
      await expect.poll(verdicts).toEqual(ALL_RIGHT);
      const isModel = steps !== OTHER_WAYS[language];
      await expect.poll(() => lab.difference()).toBeLessThan(isModel ? 0.001 : 0.35);
      if (isModel) {
        // The model's own `move` stops at the north wall.
        await lab.walk("ArrowUp", ([, y]) => y < 1.45);
        await lab.walk("ArrowLeft", ([, , angle]) => angle < 290);
        expect((await lab.pose())[1]).toBeGreaterThan(1.1);
        await expect.poll(() => lab.difference()).toBeLessThan(0.001);
      }

      const downloading = page.waitForEvent("download");
      await lab.button(/^Download/).click();
      const path = info.outputPath((await downloading).suggestedFilename());
      await (await downloading).saveAs(path);
      expectTheMaze(await RUN[language](path, page));
    }
  });

  test(`${language}: each planted mistake is named`, async ({ lab, page }) => {
    await lab.open("height", language);
    for (const [index, step] of STEPS.entries()) {
      await page.getByRole("navigation", { name: "Steps" }).getByRole("button").nth(index).click();
      for (const [mistakes, edits] of Object.entries(PLANTED[step])) {
        await lab.write(solution(step, language).replace(...edits[language]));
        const named = async () => (await words(page.locator("[data-mistake]"), "mistake")).join(" ");
        await expect.poll(named, { intervals: [50], message: step }).toBe(mistakes);
      }
    }
  });
}

test("a failure shows the input, both answers and the ray, and a wrong maze can be walked", async ({
  lab,
  page,
}) => {
  await lab.open("height");
  // A wall 2.5 cells away, on a screen 320 wide at 66°: 160 ÷ tan 33° ÷ 2.5.
  await expect(lab.report.getByRole("definition")).toHaveText([
    /distance = 2.5 width = 320 height = 200 fov = 1.1519/,
    /pixels = 40/,
    /pixels = 98.55/,
  ]);
  await expect(lab.report.locator(".right line")).toHaveAttribute("x2", "8");
  await expect.poll(() => lab.difference()).toBeGreaterThan(0.02);

  await lab.open("move");
  await lab.walk("KeyW", ([, y]) => y < 0.9);
  await lab.button("Back to start").click();
  await expect.poll(() => lab.pose()).toEqual([5.2, 3.6, 322]);
  await expect(page.locator("[data-mistake]")).toHaveAttribute("data-mistake", "through-walls");
});
