// The time from handing the checker two screenshots to its verdict, and the longest that it blocks.

import { screenshot } from "../check/learner.js";
import { DESKTOP, median } from "./lab.js";

const PROGRAMS = {
  right: "minimap=1 weapon=0.5",
  "four mistakes": "fov=60 equal-angles fixed-scale fixed-step step=0.02 no-flip",
};

function watch() {
  globalThis.timing = new Promise((resolve) => {
    const start = ({ timeStamp }) => {
      let [last, longest] = [timeStamp, 0];
      const timer = setInterval(() => {
        const now = performance.now();
        [last, longest] = [now, Math.max(longest, now - last)];
        if (!document.querySelector("[data-verdict]")) return;
        clearInterval(timer);
        resolve({ total: now - timeStamp, longest });
      });
    };
    addEventListener("change", start, { capture: true, once: true });
  });
}

export async function checker(lab) {
  const rows = [["two 1920×1080 screenshots", "to the verdict", "longest wait of the page", "CPU"]];
  for (const [name, switches] of Object.entries(PROGRAMS)) {
    const files = ["north", "east"].map((map) => screenshot(map, `width=1920 height=1080 ${switches}`));
    const rounds = [];
    for (let round = 0; round < 5; round++) {
      const measure = async (page) => {
        const input = await page.waitForSelector("input[type=file]");
        await page.evaluate(watch);
        const before = await lab.cpu();
        await input.setInputFiles(files);
        return { ...(await page.evaluate(() => globalThis.timing)), cpu: (await lab.cpu()) - before };
      };
      rounds.push(await lab.visit(`${lab.site.origin}/check.html`, DESKTOP, measure));
    }
    const figure = (key) => `${median(rounds.map((it) => it[key])).toFixed(0)} ms`;
    rows.push([name, ...["total", "longest", "cpu"].map(figure)]);
  }
  return rows;
}
