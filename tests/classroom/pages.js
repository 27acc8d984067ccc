// The page objects of a student and a teacher.

import { readFile } from "node:fs/promises";
import { expect } from "./support.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const radians = (degrees) => (degrees * Math.PI) / 180;

/** What a student works out from an instruction's numbers, rightly or with a known slip. */
export const WORKINGS = {
  focal: ([width, fov]) => width / 2 / Math.tan(radians(fov / 2)),
  wholeAngle: ([width, fov]) => width / 2 / Math.tan(radians(fov)),
  perpendicular: ([angle, length]) => length * Math.cos(radians(angle)),
  length: ([, length]) => length,
};

export class Student {
  /** Takes a page or a frame. */
  constructor(page) {
    this.page = page;
    this.feedback = page.locator(".feedback");
    this.field = page.locator(".task").getByRole("textbox");
  }

  press(name) {
    return button(this.page, name).click();
  }

  async signIn(name) {
    const field = this.page.getByRole("textbox", { name: "Your number and name" });
    await field.fill(name);
    await field.press("Enter");
  }

  async numbers(text = this.page.locator(".asking p").first()) {
    return (await text.textContent())
      .replaceAll("−", "-")
      .match(/-?\d+(\.\d+)?/g)
      .map(Number);
  }

  async type(text) {
    await this.field.fill(text);
    await this.field.press("Enter");
  }

  async work(working) {
    await this.type(working(await this.numbers()).toFixed(2));
  }

  async choose(name) {
    await this.page.getByRole("radio", { name, exact: true }).check();
    await this.press("Check");
  }

  async open(number) {
    await this.page.getByRole("button", { name: new RegExp(`^Task ${number}\\b`) }).click();
    await expect(this.page.locator(".task h2")).toHaveText(new RegExp(`^${number}\\.`));
  }

  async code() {
    await this.press("Hand in");
    return this.page.getByRole("textbox", { name: "Hand-in code" }).inputValue();
  }
}

export class Teacher {
  constructor(page) {
    this.page = page;
  }

  press(name) {
    return button(this.page, name).click();
  }

  field(name, within = this.page) {
    return within.getByRole("textbox", { name, exact: true });
  }

  async add(label) {
    await this.page.getByRole("combobox", { name: "Task to add" }).selectOption({ label });
    await this.press("Add");
  }

  /** Adds a question of their own, to which "Half" is the right answer. */
  async ask(question) {
    await this.add("Your own multiple-choice question");
    await expect(this.page.getByText(/Task \d: Write the question\./)).toBeVisible();
    await this.field("Question").fill(question);
    for (const [index, text] of ["Twice", "Half", "The same"].entries()) {
      await this.field("Text", this.page.getByRole("group", { name: `Answer ${index + 1}` })).fill(text);
    }
    await this.page.getByRole("radio", { name: "Right" }).nth(1).check();
  }

  /** Builds and publishes an assignment: a focal length, a question of their own and a distance. */
  async build(title) {
    await this.page.getByRole("link", { name: "Set an assignment" }).click();
    await this.press("New assignment");
    await this.field("Title").fill(title);
    for (const label of ["Focal length", "Perpendicular distance"]) await this.add(label);
    await this.ask("Twice as far is <b>how</b> tall?");
    await this.press("Move task 3 up");
    await this.press("Publish");
  }

  /** The file that a button saves. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
  }
}
