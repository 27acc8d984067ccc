// The code lab: walking with all seven functions the student's, and how soon an edit shows.

import { LANGUAGES, Lab, fragment, solution, solutions } from "../lab/support.js";
import { DESKTOP, median, timeFrames } from "./lab.js";

/** The milliseconds from the next paste to the picture that it draws. */
function timeEdit() {
  const { prototype } = CanvasRenderingContext2D;
  const { putImageData } = prototype;
  let pasted;
  addEventListener("paste", () => (pasted = performance.now()), { capture: true, once: true });
  globalThis.shown = new Promise((resolve) => {
    prototype.putImageData = function (...values) {
      putImageData.apply(this, values);
      if (!pasted) return;
      prototype.putImageData = putImageData;
      resolve(performance.now() - pasted);
    };
  });
}

const ENDLESS = {
  javascript: { loop: "while (true);", other: "/(a*)*b/.test('a'.repeat(99))" },
  python: { loop: "while True: pass", other: "for i in range(10**9): pass" },
};

export async function codeLab(bench) {
  const rows = [
    [
      "language",
      "walking, fps",
      "an edit shows, ms",
      "an endless loop is stopped, ms",
      "other endless code, ms",
    ],
  ];
  const address = `${bench.site.origin}/lab.html`;
  for (const language of Object.keys(LANGUAGES)) {
    const figures = await bench.visit(
      address + fragment(language, solutions(language)),
      DESKTOP,
      async (page) => {
        const lab = new Lab(page, address);
        await page.locator("[data-verdict=right]").last().waitFor();
        await lab.pictures.focus();
        for (const key of ["ArrowUp", "ArrowLeft"]) await page.keyboard.down(key);
        await timeFrames(page, 30);
        const { wall } = await timeFrames(page, 300);
        for (const key of ["ArrowUp", "ArrowLeft"]) await page.keyboard.up(key);

        await lab.open("dda", language);
        const edit = async (code) => {
          await page.evaluate(timeEdit);
          await lab.write(code);
          return page.evaluate(() => globalThis.shown);
        };
        const edits = [];
        for (let round = 0; round < 9; round++)
          edits.push(await edit(solution("dda", language) + "\n".repeat(round)));
        const { loop, other } = ENDLESS[language];
        return [1000 / wall, median(edits), await edit(loop), await edit(other)];
      },
    );
    rows.push([language, ...figures.map((figure) => figure.toFixed(0))]);
  }
  return rows;
}
