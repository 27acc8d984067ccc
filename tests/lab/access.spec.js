import { Lab, PHONE, axeViolations, expect, onDisk, test } from "./support.js";

test("from a disk, a step is done by keyboard alone, and Tab is never trapped", async ({ page }) => {
  const lab = new Lab(page, onDisk("lab.html"));
  const { keyboard } = page;
  const tabTo = async (target, key = "Tab") => {
    for (let presses = 0; !(await target.evaluate((it) => it.matches(":focus"))); presses++) {
      expect(presses).toBeLessThan(30);
      await keyboard.press(key);
    }
  };
  await lab.open("height");
  await tabTo(page.getByRole("radio", { name: "JavaScript" }));
  await keyboard.press("ArrowRight");
  await expect(lab.editor).toHaveAccessibleName("Python code");
  await tabTo(lab.pictures);
  await keyboard.press("ArrowLeft");
  await expect.poll(async () => (await lab.pose())[2]).toBeLessThan(322);

  await tabTo(lab.editor);
  await keyboard.press("ControlOrMeta+End");
  await keyboard.press("ArrowLeft");
  await keyboard.press("Shift+Home");
  await keyboard.type("focal = width / 2 / math.tan(fov / 2)\nreturn focal / distance");
  await expect(lab.report).toHaveAttribute("data-verdict", "right");
  await keyboard.press("Tab");
  await expect(lab.button("Next: A column's ray")).toBeFocused();
  await tabTo(lab.pictures, "Shift+Tab");

  await tabTo(lab.button("Show hint 1 of 3"));
  for (let hint = 0; hint < 4; hint++) await keyboard.press("Enter");
  await expect(page.locator(".lab-hints li")).toHaveCount(3);
  await expect(page.locator(".lab-listing")).toContainText("return focal / distance");
  await tabTo(lab.button(/^Next/), "Shift+Tab");
  await keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "A column's ray" })).toBeFocused();
  await expect(lab.button(/Bar height.*passed/)).toBeVisible();
});

test("the editor loads only here, Python only when chosen, and their licences are there", async ({
  lab,
  page,
  site,
}) => {
  const loaded = () => site.requests.join().match(/editor|python/g) ?? [];
  await page.goto(`${site.base}check.html`);
  await expect(page.getByRole("navigation")).toBeVisible();
  expect(loaded()).toEqual([]);
  await lab.open("height");
  expect(loaded()).toEqual(["editor"]);
  await page.getByRole("radio", { name: "Python" }).check();
  await expect.poll(loaded).toEqual(["editor", "python"]);
  const link = await page.getByRole("link", { name: /^Licences/ }).getAttribute("href");
  const licences = await (await fetch(site.base + link)).text();
  expect(licences).toMatch(/@codemirror\/view.*Marijn Haverbeke.*micropython.*Damien P. George.*acorn/s);
});

test.describe("on a phone, in Korean and in the dark", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("symbol keys type, the pad walks, and nothing overflows", async ({ lab, page }) => {
    await lab.open("height", "javascript", "ko");
    await lab.write("const barHeight = ");
    for (const symbol of "()=>") await page.getByRole("button", { name: symbol, exact: true }).tap();
    await expect(lab.editor).toBeFocused();
    await page.keyboard.type(" 높이");
    await expect(lab.report).toContainText("1번째 줄 없는 이름을 썼습니다.");
    await lab.button("왼쪽으로 돌기").tap();
    await expect.poll(async () => (await lab.pose())[2]).toBeLessThan(322);

    for (const step of ["height", "fisheye", "whole"]) {
      await lab.open(step, "javascript", "ko");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      expect(await axeViolations(page)).toEqual([]);
    }
  });
});
