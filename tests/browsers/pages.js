// The outside view, the checker, the lab, an assignment and its marking, in Firefox and in WebKitGTK.

import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { screenshot } from "../check/learner.js";
import { WORKINGS } from "../classroom/pages.js";
import { fragment, solutions } from "../lab/support.js";
import { serve } from "../support/server.js";
import { drive, eventually } from "./driver.js";

const ENTER = "\uE007";

/** Whether the outside view's upper layer is the first-person picture, and how many colours its lower has. */
function outsideView(maze) {
  const pixels = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  const [view, walls, screen] = maze.shadowRoot.querySelectorAll("[part=view], [part=outside] canvas");
  return [
    String(pixels(view)) === String(pixels(screen)),
    new Set(new Uint32Array(pixels(walls).buffer)).size > 200,
  ];
}

for (const command of ["geckodriver", "WebKitWebDriver"]) {
  test(command, async (context) => {
    const [site, folder] = [await serve(process.env.DIST ?? "dist"), await mkdtemp(join(tmpdir(), "pages-"))];
    const browser = await drive(command);
    context.after(() => Promise.all([browser.quit(), site.close(), rm(folder, { recursive: true })]));
    await browser.session("/window/rect", { width: 1200, height: 950 });

    const open = (address) => browser.session("/url", { url: `${site.origin}/${address}` });
    const all = (selector, property) =>
      browser.evaluate(
        (...[s, p]) => [...document.querySelectorAll(s)].map((it) => it.getAttribute(p) ?? it[p]),
        selector,
        property,
      );
    const expectAll = (selector, property, expected) =>
      eventually(async () => assert.deepEqual(await all(selector, property), expected));
    const expectText = (pattern) =>
      eventually(async () => assert.match((await all("main", "innerText"))[0], pattern));

    await context.test("outside", async () => {
      await open("embed.html?panels=outside&pose=8.3,7.9,232");
      await eventually(async () => assert.deepEqual(await browser.run(outsideView), [false, true]));
      await browser.run((maze) => void (maze.timeline = 100));
      await eventually(async () => assert.equal((await browser.run(outsideView))[0], true));
    });

    await context.test("checker", async () => {
      const path = join(folder, "north.png");
      await writeFile(path, screenshot("north", "width=960 height=540 fixed-scale").buffer);
      await open("check.html?lang=en");
      await browser.type("input[type=file]", path);
      await expectAll("[data-mistake]", "data-mistake", ["fixed-scale"]);
    });

    for (const language of ["javascript", "python"]) {
      await context.test(`lab in ${language}`, async () => {
        await open(`lab.html?lang=en&language=${language}${fragment(language, solutions(language))}`);
        await expectAll("[data-verdict]", "data-verdict", Array(7).fill("right"));
      });
    }

    await context.test("an assignment, and its marking", async () => {
      await open("assignment.html?lang=en#assignment=2");
      await browser.type("main input", `12 김민준${ENTER}`);
      const asked = await eventually(async () => (await all(".asking p", "textContent"))[0].match(/\d+/g));
      await browser.type(".task input", WORKINGS.focal(asked.map(Number)).toFixed(1) + ENTER);
      await expectText(/3 \/ 24 points/);
      await browser.evaluate(() =>
        [...document.querySelectorAll("button")].find((it) => it.innerText === "Hand in").click(),
      );
      const code = await eventually(async () => (await all("textarea", "value"))[0].trim());
      await open("teacher.html?lang=en#mark");
      await browser.type("textarea", code);
      await expectText(/Students: 1\. Mean: 3(\.0)? points/);
    });
  });
}
