// A number that the prose quotes is marked `data-fact`. Each is read here from its figure.

import { expect, test } from "../support/maze.js";
import { figure, openLesson } from "./lesson.js";
import { PART_ONE } from "./facts/part-one.js";
import { PART_TWO } from "./facts/part-two.js";

// The translation has the same numbers, by a test in page.spec.js.
test("every quoted number is what its figure shows", async ({ page, site }) => {
  await openLesson(page, site, "ko");
  const measured = {};
  for (const [name, read] of Object.entries({ ...PART_ONE, ...PART_TWO })) {
    Object.assign(measured, await test.step(name, async () => read(await figure(page, name))));
  }
  const quoted = await page
    .locator("[data-fact]")
    .evaluateAll((all) => all.map((fact) => [fact.dataset.fact, fact.textContent]));
  expect(new Set(quoted.map(([name]) => name))).toEqual(new Set(Object.keys(measured)));
  const decimals = (text) => text.split(".")[1]?.length ?? 0;
  expect(quoted).toEqual(quoted.map(([name, text]) => [name, measured[name].toFixed(decimals(text))]));
});
