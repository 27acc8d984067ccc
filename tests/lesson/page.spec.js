import { FIGURES } from "../../lesson/figures.js";
import { PHONE, axeViolations, expect, test } from "../support/maze.js";
import { PAGES, allReady, openAnswers, openLesson } from "./lesson.js";

/** Every id that the pages have had in a release. Links to them are out there. */
const RELEASED_IDS =
  `contents contents-title grid dda height fisheye cosine camera-plane lens layers sprites bugs
  equal-angles fixed-scale fixed-step no-flip zero too-close code javascript c speed limits history make
  listing-array listing-js listing-command listing-c figure-opening figure-grid figure-dda figure-height
  figure-fisheye figure-lens figure-layers figure-sprites figure-equal-angles figure-fixed-scale
  figure-fixed-step figure-no-flip figure-code figure-speed figure-make`.split(/\s+/);

test("a translation leaves nothing out, and keeps every released anchor", async ({ page, site }) => {
  const outline = async (lang) => {
    await page.goto(site.base + PAGES[lang]);
    return page.evaluate(() => {
      const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
      return {
        anchors: all("[id]", ({ id }) => id),
        blocks: all("figure, math, pre", ({ localName }) => localName),
        facts: all("[data-fact]", ({ dataset, textContent }) => `${dataset.fact}=${textContent}`).sort(),
        setters: all("[data-set]", ({ hash, dataset }) => hash + dataset.set).sort(),
        answers: all(".predict input", ({ dataset }) => "right" in dataset),
        strayMarkdown: all("p, dd, li, legend, figcaption, h2, h3", ({ textContent }) => textContent)
          .join("")
          .match(/\*\*|\]\((#|fact|set)|\{#|\{\{/g),
      };
    });
  };
  const korean = await outline("ko");
  expect(korean.anchors).toEqual(expect.arrayContaining(RELEASED_IDS));
  expect(new Set(korean.anchors).size).toBe(korean.anchors.length);
  expect(korean.strayMarkdown).toBeNull();
  expect(await outline("en")).toEqual(korean);
  expect((await page.locator("section").allTextContents()).join("").match(/[가-힣]+/g)).toBeNull();
});

test("the language switch leads there and back", async ({ page, site }) => {
  await page.goto(site.base);
  await allReady(page);
  await page.getByRole("banner").getByRole("link", { name: "English" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await allReady(page);
  await page.getByRole("banner").getByRole("link", { name: "한국어" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
});

for (const [lang, file] of Object.entries(PAGES)) {
  test.describe(lang, () => {
    test("chapters are listed and complete, links lead somewhere, and no request leaves the site", async ({
      page,
      site,
    }) => {
      const requested = [];
      page.on("request", (request) => requested.push(request.url()));
      await openLesson(page, site, lang);
      expect(requested.filter((url) => !url.startsWith(site.base))).toEqual([]);

      const links = (selector) => page.locator(selector).evaluateAll((all) => all.map(({ hash }) => hash));
      expect(await links("#contents a")).toEqual(await links("section > h2 a"));
      for (const hash of new Set(await links('a[href^="#"]')))
        await expect(page.locator(hash)).toHaveCount(1);
      await expect(page.locator("section:not(:has(raycast-maze)), section:not(:has(.predict))")).toHaveCount(
        0,
      );

      const chapters = await links("#contents a");
      const mentions = await page
        .locator("section a")
        .filter({ hasText: /^([Cc]hapter \d+|\d+장)$/ })
        .evaluateAll((all) => all.map(({ textContent, hash }) => [Number(textContent.match(/\d+/)), hash]));
      expect(mentions.length).toBeGreaterThan(0);
      expect(mentions).toEqual(mentions.map(([number]) => [number, chapters[number - 1]]));

      const addresses = await page
        .locator("a")
        .evaluateAll((all) => all.map(({ href }) => href.split("#")[0]));
      const preview = await page.locator('[property="og:image"]').getAttribute("content");
      addresses.push(site.base + preview.split("/").at(-1));
      for (const address of new Set(addresses.filter((address) => address.startsWith(site.origin))))
        expect((await page.request.head(address)).status(), address).toBe(200);
    });

    const colorScheme = lang === "ko" ? "light" : "dark";
    test(`axe finds nothing in ${colorScheme}`, async ({ page, site }) => {
      await page.emulateMedia({ colorScheme });
      await openLesson(page, site, lang);
      await openAnswers(page);
      expect(await axeViolations(page)).toEqual([]);
    });

    test("nothing scrolls sideways, from 320 px up", async ({ page, site }) => {
      await openLesson(page, site, lang);
      await openAnswers(page);
      // 640 is a 1280 px window at 200% zoom.
      for (const width of [320, 390, 640, 768, 1060, 1280]) {
        await page.setViewportSize({ width, height: 800 });
        const overflowing = await page
          .locator("html, math, .predict, figure, .widget")
          .evaluateAll((all) =>
            all
              .filter((box) => box.scrollWidth > box.clientWidth + 1)
              .map((box) => box.textContent.slice(0, 60)),
          );
        expect(overflowing, `at ${width} px`).toEqual([]);
      }
    });

    test("printing keeps the choices, drops the buttons and wraps the code", async ({ page, site }) => {
      await page.setViewportSize({ width: 600, height: 800 });
      await openLesson(page, site, lang);
      await page.locator("#height input[type=radio]").first().check();
      await page.emulateMedia({ media: "print" });
      await expect(page.locator("#height .predict label").filter({ visible: true })).toHaveCount(3);
      await expect(page.locator(".verdict").filter({ visible: true })).toHaveCount(0);
      await expect(
        page.locator(".program button, .place, .predict summary").filter({ visible: true }),
      ).toHaveCount(0);
      expect(await page.locator("#listing-js").evaluate((pre) => pre.scrollWidth - pre.clientWidth)).toBe(0);
    });

    test.describe("with no JavaScript", () => {
      test.use({ javaScriptEnabled: false });
      test("figures are described and answers open", async ({ page, site }) => {
        await page.goto(site.base + file);
        const described = page.locator("raycast-maze > p").filter({ visible: true, hasText: /.{20}/ });
        await expect(described).toHaveCount(await page.locator("raycast-maze").count());
        await expect(page.locator(".listing button").filter({ visible: true })).toHaveCount(0);
        const answer = page.locator("#height details p").last();
        await expect(answer).toBeHidden();
        await page.locator("#height").getByRole("radio").first().press("Space");
        await page.locator("#height summary").press("Enter");
        await expect(answer).toBeVisible();
      });
    });

    for (const [device, options] of Object.entries({
      phone: { ...PHONE, deviceScaleFactor: 1 },
      desktop: { viewport: { width: 1280, height: 800 } },
    })) {
      test.describe(device, () => {
        test.use(options);
        test("the first screen shows the maze, and figures keep their room", async ({ page, site }) => {
          let release;
          const held = new Promise((resolve) => (release = resolve));
          await page.route("**/*.wasm", async (route) => {
            await held;
            await route.continue();
          });
          const heights = () =>
            page
              .locator("raycast-maze")
              .evaluateAll((all) => all.map((maze) => [maze.parentElement.id, maze.offsetHeight]));
          await page.emulateMedia({ reducedMotion: "reduce" });
          await page.goto(site.base + file);
          const loading = page.getByRole("paragraph").filter({ has: page.locator("progress") });
          await expect(loading).toHaveCount(Object.keys(FIGURES).length);
          const before = await heights();
          release();
          await allReady(page);
          expect(await heights()).toEqual(before);
          await expect(page.locator('#figure-opening [part="view"]')).toBeInViewport({ ratio: 0.99 });
          await expect(page.locator("#figure-opening").getByRole("slider").first()).toBeInViewport();
        });
      });
    }
  });
}
