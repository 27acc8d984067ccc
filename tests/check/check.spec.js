// check.html as a learner uses it. What is diagnosed, and how well, is tested natively.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { axeViolations, expect, onDisk, PHONE, test } from "../classroom/support.js";
import { KIT, printout, screenshot } from "./learner.js";

const SLOWLY = { timeout: 30_000 };
const pick = (page, ...files) => page.locator("input[type=file]").setInputFiles(files);

/** Waits for a verdict on so many screenshots, and checks its findings. */
async function expectResult(page, pictures, verdict, ...mistakes) {
  await expect(page.locator(`[data-verdict=${verdict}]`)).toBeVisible(SLOWLY);
  await expect(page.locator("figure")).toHaveCount(pictures, SLOWLY);
  const words = await page
    .locator("[data-mistake]")
    .evaluateAll((all) => all.map((it) => it.dataset.mistake));
  expect(words.toSorted()).toEqual(mistakes);
}

/** Drops or pastes a file on the page. */
const hand = (page, type, { name, buffer }) =>
  page.evaluate(
    ([type, name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name, { type: "image/png" }));
      const options = { bubbles: true, cancelable: true, dataTransfer: transfer, clipboardData: transfer };
      document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
    },
    [type, name, [...buffer]],
  );

test("a pair gets its findings, with evidence, a fix, a chapter and the right picture", async ({
  page,
  site,
}) => {
  await page.goto(`${site.base}check.html?lang=en`);
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));

  const bugs = "width=960 height=540 fixed-scale no-flip turn-ns minimap=1";
  await pick(page, screenshot("east", bugs, "<b>a</b>.png"), screenshot("north", bugs, "b.png"));
  await expectResult(page, 2, "wrong", "fixed-scale", "no-flip");
  await expect(page.getByRole("heading", { name: "2 mistakes found" })).toBeFocused();
  await expect(page.locator("figcaption")).toHaveText(["north.cub b.png", "east.cub <b>a</b>.png"]);
  const finding = page.locator("[data-mistake=fixed-scale]");
  await expect(finding).toContainText("0.73 as tall as wide");
  await expect(finding.locator("code")).toContainText("tan(fov / 2)");
  await expect(finding.getByRole("link")).toHaveAttribute("href", "en.html#height");
  await expect(page.locator(".result")).toContainText(
    /field of view is 66°.*NO is on the faces that point north/,
  );

  // The front wall is 3.5 cells away: 154 rows tall as drawn, and 211 as it should be.
  const isCeiling = (canvas) =>
    canvas.getContext("2d").getImageData(480, 180, 1, 1).data.join() === "160,60,200,255";
  const figure = page.locator("figure").first();
  expect(await figure.locator("canvas").first().evaluate(isCeiling)).toBe(true);
  expect(await figure.locator(".right canvas").evaluate(isCeiling)).toBe(false);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Home");
  await expect(figure.locator(".right")).toHaveCSS("clip-path", "inset(0px 0px 0px 0%)");

  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole("button", { name: "한국어" }).click();
  await expect(finding).toContainText("폭의 0.73배");
  expect(requests).toEqual([]);
});

test("screenshots add up one by one, and the next pair starts afresh", async ({ page }) => {
  await page.goto(onDisk("check.html?lang=en"));
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await hand(page, "drop", screenshot("east", "unrotated-plane"));
  await expectResult(page, 1, "right");
  await expect(page.locator(".result")).toContainText("Add a screenshot of north.cub");
  await hand(page, "paste", screenshot("north", "unrotated-plane"));
  await expectResult(page, 2, "wrong", "unrotated-plane");

  // The second arrives while the first is being examined.
  await pick(page, screenshot("north"));
  await pick(page, screenshot("east", "upside-down"));
  await expectResult(page, 2, "unsure");
  await page.getByRole("button", { name: "Remove east.png" }).click();
  await expectResult(page, 1, "right");
});

test("other files get a message and lose nothing, on a dark phone", async ({ page, site }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`${site.base}check.html?lang=en`);
  const alert = page.getByRole("alert").first();
  await pick(page, screenshot("north"), {
    name: "notes.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("hi"),
  });
  await expectResult(page, 1, "right");
  await expect(alert).toContainText("notes.txt is not a picture");

  await pick(page, {
    name: "page.png",
    mimeType: "image/png",
    buffer: await page.locator("h1").screenshot(),
  });
  await expect(alert).toContainText("No walls of the kit were found in page.png");
  await expectResult(page, 1, "unsure");
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  expect(await axeViolations(page)).toEqual([]);
});

test("the kit downloads with its files unchanged", async ({ page, site }) => {
  await page.goto(`${site.base}check.html?lang=en`);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download the kit" }).first().click();
  const files = unzipSync(await readFile(await (await download).path()));
  for (const name of [
    "north.cub",
    "east.cub",
    "north.xpm",
    "south.xpm",
    "east.xpm",
    "west.xpm",
    "png/west.png",
  ]) {
    expect(Buffer.from(files[`check-kit/${name}`]), name).toEqual(await readFile(join(KIT, name)));
  }
});

test("printed numbers get their first wrong column and its cause", async ({ page, site }) => {
  await page.goto(`${site.base}check.html?lang=en`);
  const check = async (text) => {
    await page.getByLabel("What your program printed").fill(text);
    await page.getByRole("button", { name: "Check the numbers" }).click();
  };
  await check("Segmentation fault");
  await expect(page.locator("#numbers").getByRole("alert")).toContainText("No line looks like");
  await check(`$ ./cub3D west.cub\n${printout("west", "width=320 fisheye")}^C`);
  await expectResult(page, 0, "wrong", "fisheye");
  await expect(page.locator(".result")).toContainText(
    /west.cub: .* The first is x = 0, with 0.918 in place of 0.770/,
  );
  await check(printout("north", "width=320"));
  await expectResult(page, 0, "right");
});
