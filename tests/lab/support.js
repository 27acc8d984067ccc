// The page object for lab.html.

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { test as base, expect } from "../classroom/support.js";

export { axeViolations, expect, onDisk, PHONE } from "../classroom/support.js";

export const STEPS = ["height", "ray", "dda", "fisheye", "texture", "move", "sprite"];
export const LANGUAGES = { javascript: "js", python: "py" };

export const solution = (step, language) =>
  readFileSync(`classroom/lab/steps/${step}/solution.${LANGUAGES[language]}`, "utf8");
export const solutions = (language) =>
  Object.fromEntries(STEPS.map((step) => [step, solution(step, language)]));

/** The fragment of a link to some code, as docs/lab.md describes it. */
export const fragment = (language, steps) =>
  `#code=${deflateSync(`\x01${JSON.stringify({ language, steps })}`).toString("base64url")}`;

export class Lab {
  constructor(page, address) {
    this.page = page;
    this.address = address;
    this.editor = page.getByRole("textbox", { name: /code$|코드$/ });
    this.report = page.locator(".lab-report");
    this.pictures = page.getByRole("application");
  }

  async open(step, language = "javascript", lang = "en") {
    await this.page.goto(`${this.address}?lang=${lang}&language=${language}&step=${step}`);
    await expect(this.page.locator("[data-verdict]").first()).toBeVisible();
  }

  button(name) {
    return this.page.getByRole("button", { name });
  }

  /** Puts code in the editor, as pasting does. */
  async write(code) {
    await this.editor.press("ControlOrMeta+a");
    await this.editor.evaluate((editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      editor.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true }),
      );
    }, code);
  }

  async code() {
    await expect(this.editor).toBeVisible();
    return (await this.editor.locator(".cm-line").allTextContents()).join("\n");
  }

  /** The share of pixels in which the student's picture differs from the right one. */
  difference() {
    return this.pictures.evaluate((pictures) => {
      const [yours, right] = [...pictures.querySelectorAll("canvas")].map(
        (canvas) => new Uint32Array(canvas.getContext("2d").getImageData(0, 0, 160, 100).data.buffer),
      );
      return yours.filter((pixel, index) => pixel !== right[index] || pixel === 0).length / yours.length;
    });
  }

  /** The player's x, y and heading, as a screen reader is told them. */
  async pose() {
    const label = await this.page.locator(".lab-steering svg").getAttribute("aria-label");
    return label.match(/[\d.]*\d/g).map(Number);
  }

  /** Holds a key in the pictures until the pose satisfies `isThere`. */
  async walk(key, isThere) {
    await this.pictures.focus();
    await this.page.keyboard.down(key);
    await expect
      .poll(async () => isThere(await this.pose()), { intervals: [30], timeout: 30_000 })
      .toBe(true);
    await this.page.keyboard.up(key);
  }
}

export const test = base.extend({
  lab: async ({ page, site }, use) => {
    await use(new Lab(page, `${site.base}lab.html`));
  },
});
