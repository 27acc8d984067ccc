// docs/embedding.md and the types, against the settings table as the running element reports it.

import { readFileSync } from "node:fs";
import { expect } from "../support/maze.js";
import { section, test } from "./support.js";

const TYPES = readFileSync("js/raycast-maze.d.ts", "utf8");

const quoted = (text) => [...text.matchAll(/`([^`]+)`/g)].map((match) => match[1]);
const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** The rows of a section's tables, one for each name in a first cell. */
const rows = (heading) =>
  section(heading)
    .split("\n")
    .filter((line) => line.startsWith("| `"))
    .map((line) =>
      line
        .split("|")
        .slice(1)
        .map((cell) => cell.trim()),
    )
    .flatMap(([names, ...cells]) => quoted(names).map((name) => [name, ...cells]));
const names = (heading) => rows(heading).map(([name]) => name);

/** The members of an interface, each with the text of its type. */
function declared(name) {
  const body = new RegExp(`interface ${name} [^{]*{(.*?)\\n}`, "s").exec(TYPES)[1];
  return Object.fromEntries(
    [...body.matchAll(/^  (?:readonly )?(\w+)\??(?:: |\()(.*)/gm)].map((match) => match.slice(1)),
  );
}

/** What a new element, outside any page's `lang`, makes of one attribute: its value, and any error. */
const read = (page, name, text) =>
  page.evaluate(
    async ([name, property, text]) => {
      const maze = document.createElement("raycast-maze");
      let error;
      maze.addEventListener("raycast-error", ({ detail }) => (error = detail.message));
      // `column` reads the ray in force, so it reaches its limit only with the most rays.
      if (name === "column") maze.rays = 4096;
      if (text !== undefined) maze.setAttribute(name, text);
      await maze.ready;
      return { value: maze[property], error };
    },
    [name, camelCase(name), text],
  );

const attributes = (page) => page.evaluate(() => customElements.get("raycast-maze").observedAttributes);

test.beforeEach(({ open }) =>
  open('tour="false" panels="view top trace projection editor controls outside" compare'),
);

test("every attribute is documented and typed, and no other", async ({ page }) => {
  expect(names("Attributes")).toEqual(await attributes(page));
  expect(Object.keys(declared("Settings"))).toEqual((await attributes(page)).map(camelCase));
});

test("the defaults are as documented and typed", async ({ page }) => {
  for (const [name, , usual] of rows("Attributes")) {
    const { value } = await read(page, name);
    const written =
      value === null ? "none" : typeof value === "object" ? Object.values(value).join() : String(value);
    expect(written || "empty", name).toBe(quoted(usual)[0] ?? usual);
    const kind = value === null ? "null" : typeof value === "object" ? "Pose" : typeof value;
    expect(declared("Settings")[camelCase(name)], name).toMatch(new RegExp(`${kind}|"${value}"`));
  }
});

test("the ranges and the words are as documented", async ({ page }) => {
  for (const [name, values] of rows("Attributes")) {
    const range = /^(-?[\d.]+) to ([\d.]+)/.exec(values);
    const { error } = await read(page, name, "?");
    if (range) {
      expect((await read(page, name, "-99999")).value, name).toBe(Number(range[1]));
      expect((await read(page, name, "99999")).value, name).toBe(Number(range[2]));
      for (const word of quoted(values)) expect((await read(page, name, word)).error, name).toBeUndefined();
    } else if (/(one|any) of/.test(values)) {
      // The error ends with every word that the setting takes.
      const words = [...(name === "controls" ? await attributes(page) : []), ...quoted(values)[0].split(" ")];
      expect(error.split(": ").at(-1).split(", "), name).toEqual(words);
    } else {
      const { value } = await read(page, name);
      expect(values, name).toMatch(typeof value === "boolean" ? /^switch$/ : /^(text|URL|x,y,degrees)$/);
    }
  }
  const themes = quoted(rows("Attributes").find(([name]) => name === "theme")[1])[0].split(" ");
  expect(declared("Settings").theme.match(/\w+/g)).toEqual(themes);
});

test("the members and a ray's fields are as documented and typed", async ({ page }) => {
  const { members, ray } = await page.locator("raycast-maze").evaluate((maze) => ({
    members: Object.getOwnPropertyNames(Object.getPrototypeOf(maze)),
    ray: maze.ray(0),
  }));
  const isOwn = (name) => !(name in declared("Settings")) && !/^constructor$|Callback$/.test(name);
  const expected = new Set(members.filter(isOwn));
  expect(new Set(names("Members").map((name) => name.split("(")[0]))).toEqual(expected);
  expect(new Set(Object.keys(declared("RaycastMazeElement")))).toEqual(expected);
  for (const [type, value] of Object.entries({ Ray: ray, Step: ray.steps[0] })) {
    expect(Object.keys(declared(type))).toEqual(Object.keys(value));
    expect(section("Members")).toContain(`{${Object.keys(value).join(", ")}}`);
  }
});

test("the parts and custom properties are as documented", async ({ page }) => {
  const found = await page
    .locator("raycast-maze")
    .evaluate(({ shadowRoot }) => [
      ...[...shadowRoot.querySelectorAll("[part]")].flatMap(({ part }) =>
        [...part].map((name) => `::part(${name})`),
      ),
      ...[...shadowRoot.adoptedStyleSheets[0].cssRules].flatMap(
        ({ cssText }) => cssText.match(/--raycast-[\w-]+/g) ?? [],
      ),
    ]);
  expect(new Set(names("Styling"))).toEqual(new Set(found));
});

test("the events and messages are as documented", () => {
  const mentioned = (text) => new Set(text.match(/(?<=")raycast-(?!maze)[a-z-]+(?=")/g));
  expect(new Set(names("Events"))).toEqual(mentioned(TYPES));
  expect(new Set(names("Messages"))).toEqual(mentioned(readFileSync("js/parent.js", "utf8")));
});
