// embed.html in a simulated LMS: another origin, no CORS, and a sandbox.

import { expect } from "../support/maze.js";
import { expectDrawn, mazeIn, recipe, section, sharedText, test } from "./support.js";

const post = (page, message) => page.evaluate((message) => frames[0].postMessage(message, "*"), message);
const heard = (page, type) =>
  page.evaluate((type) => window.heard.filter((data) => data.type === type), type);
const lastHeight = async (page) => (await heard(page, "raycast-height")).at(-1)?.height;

test("the documented iframe and parent script work together", async ({ page, host }) => {
  const script = /```js\n(.*?)```/s.exec(section("Messages"))[1];
  await host(`${recipe("An iframe")}<script>${script}</script>`, { head: "" });
  const maze = await mazeIn(page.frameLocator("iframe"));
  await expectDrawn(maze);
  expect(await maze.get("panels")).toBe("view top controls");
  await expect.poll(() => maze.get("fov")).toBe(100);
  await expect(page.locator("iframe")).not.toHaveAttribute("height", "560");
});

test("parameters come from the query and the fragment, which outranks it", async ({ page, site }) => {
  await page.goto(`${site.base}embed.html?fov=90&rays=20&utm_source=lms&onclick=x#fov=100&lang=en`);
  const maze = await mazeIn(page);
  expect((await maze.call("getState")).settings).toMatchObject({ fov: 100, rays: 20 });
  await expect(maze.element).not.toHaveAttribute("onclick");
  await expect(page).toHaveTitle("Raycasting maze");
  await page.evaluate(() => (location.hash = "pose=3.5,7.5,90&map=room"));
  await expect.poll(() => maze.get("map")).toBe("room");
  expect((await maze.get("pose")).x).toBe(3.5);
});

test("it fits its frame, whatever the size", async ({ page, framed }) => {
  const maze = await framed("fov=90&panels=view+top");
  await expectDrawn(maze);
  for (const [width, height] of [
    [800, 600],
    [320, 240],
    [900, 200],
    [360, 800],
  ]) {
    await page
      .locator("iframe")
      .evaluate((frame, size) => void Object.assign(frame, size), { width, height });
    const sizes = () =>
      maze.element.locator("[part=widget]").evaluate((widget) => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return [widget.offsetWidth, widget.offsetHeight, scrollWidth, scrollHeight];
      });
    await expect.poll(sizes).toEqual([width, height, width, height]);
  }
});

test("it asks for the height that it needs, and settles there", async ({ page, framed }) => {
  // A frame of another origin sees the headless browser's own small screen.
  await page.addInitScript(() => Object.defineProperty(screen, "availHeight", { value: 1000 }));
  const maze = await framed("tour=false");
  await page.evaluate(() =>
    addEventListener("message", ({ data }) => {
      if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height;
    }),
  );
  await expect.poll(() => lastHeight(page)).toBe((800 * 56) / 100);
  const plain = await lastHeight(page);
  const resize = { subject: "lti.frameResize", height: plain };
  await expect
    .poll(() => page.evaluate("heard"))
    .toEqual(expect.arrayContaining([resize, JSON.stringify(resize)]));

  await maze.set({ controls: "fov rays speed layers", column: 3 });
  await expect.poll(() => lastHeight(page)).toBeGreaterThan(plain);
  const overflow = () =>
    maze.element.locator(".panels").evaluate((box) => box.scrollHeight - box.clientHeight);
  await expect.poll(overflow).toBe(0);
  await maze.set({ controls: null, column: null });
  await expect(page.locator("iframe")).toHaveAttribute("height", String(plain));
});

test("asking for a height does not scroll a frame that stays too short", async ({ framed }) => {
  const maze = await framed("tour=false&panels=view+top+trace+projection+editor+controls");
  const widget = maze.element.locator(".panels");
  await widget.evaluate((box) => (box.scrollTop = 200));
  await maze.set({ controls: "fov layers mistakes panels" });
  await maze.frames(5);
  expect(await widget.evaluate((box) => box.scrollTop)).toBe(200);
});

test("the parent sets and observes state", async ({ page, framed }) => {
  const maze = await framed("fov=90&tour=false");
  await expect.poll(() => heard(page, "raycast-ready")).toMatchObject([{ state: { settings: { fov: 90 } } }]);
  await post(page, { type: "raycast-set", settings: { pose: "3.5,7.5,90", map: "room", fishFix: false } });
  await maze.role("slider", "Field of view").fill("50");
  await expect
    .poll(() => heard(page, "raycast-change"))
    .toContainEqual({ type: "raycast-change", name: "fov", value: 50 });

  await post(page, { type: "raycast-get-state" });
  const settings = { map: "room", pose: { x: 3.5, y: 7.5, angle: 90 }, "fish-fix": false, fov: 50 };
  await expect.poll(() => heard(page, "raycast-state")).toMatchObject([{ state: { settings } }]);
  const [{ state }] = await heard(page, "raycast-state");
  await post(page, { type: "raycast-reset" });
  await expect.poll(() => maze.get("fov")).toBe(90);
  await post(page, { type: "raycast-set-state", state });
  await expect.poll(() => maze.call("getState")).toEqual(state);
});

test("a bad message changes nothing, and a bad value is reported to the parent", async ({ page, framed }) => {
  const maze = await framed("tour=false");
  const before = await maze.call("getState");
  for (const message of [
    null,
    "text",
    { type: "raycast-set" },
    { type: "raycast-set", settings: { innerHTML: "<b>", fov: "wide" } },
    { type: "raycast-set-state", state: 7 },
  ]) {
    await post(page, message);
  }
  await expect
    .poll(() => heard(page, "raycast-error"))
    .toMatchObject([{ setting: "fov" }, { code: "bad-state" }]);
  expect(await maze.call("getState")).toEqual(before);
  await expect(maze.element.locator("b")).toHaveCount(0);
});

test("no window but the parent is obeyed or answered", async ({ page, framed }) => {
  const maze = await framed("tour=false");
  await maze.element.evaluate(() => {
    window.received = 0;
    addEventListener("message", () => window.received++);
    postMessage({ type: "raycast-set", settings: { fov: 41 } }, "*");
  });
  const sibling = `<script>onmessage = () => (parent.wasAnswered = true);
    parent.frames[0].postMessage({ type: "raycast-set", settings: { fov: 42 } }, "*");
    parent.frames[0].postMessage({ type: "raycast-get-state" }, "*")</script>`;
  await page.evaluate(
    (srcdoc) => document.body.append(Object.assign(document.createElement("iframe"), { srcdoc })),
    sibling,
  );
  const inner = await mazeIn(page.frames()[1]);
  await expect.poll(() => inner.element.evaluate(() => window.received)).toBe(3);
  await post(page, { type: "raycast-set", settings: { rays: 20 } });
  await expect.poll(() => heard(page, "raycast-change")).toMatchObject([{ name: "rays" }]);
  expect(await inner.get("fov")).toBe(66);
  expect(await heard(page, "raycast-state")).toEqual([]);
  expect(await page.evaluate("window.wasAnswered")).toBeUndefined();
});

test("a parent cannot switch on the frame's autosave", async ({ page, framed }) => {
  const maze = await framed("autosave=offline", "");
  await post(page, { type: "raycast-set", settings: { autosave: "offline" } });
  await page.locator("iframe").evaluate((frame) => (frame.src += "#autosave=offline&fov=50"));
  await expect.poll(() => maze.get("fov")).toBe(50);
  expect(await maze.get("autosave")).toBeNull();
});

test("in a sandbox, what is forbidden is hidden, and text to copy is selectable", async ({ framed }) => {
  const maze = await framed("controls=share+png+fullscreen");
  await expect(maze.role("button")).toHaveText(["Share"]);
  const link = await sharedText(maze, "Link");
  await expect(maze.role("radio", "Offline file")).toHaveCount(0);
  await maze.role("button", "Copy").click();
  await expect(maze.element.getByText("Select the text and copy it yourself")).toBeVisible();
  await maze.role("textbox", "Text to copy").focus();
  const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
  expect(await maze.role("textbox", "Text to copy").evaluate(selected)).toBe(link);
});

test("in a sandbox, a map file that cannot be fetched is explained", async ({ framed, logged }) => {
  const maze = await framed("src=map.txt");
  await expect(maze.element.getByText("CORS")).toBeVisible();
  await expectDrawn(maze);
  expect(logged.splice(0).join()).toContain("CORS");
});
