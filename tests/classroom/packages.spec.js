// An assignment in an LMS, in a frame and as one file.

import { readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { serve } from "../support/server.js";
import { Student, Teacher, WORKINGS } from "./pages.js";
import { expect, onDisk, test } from "./support.js";

const TITLE = "Q&A <3반>";

/** An LMS's player. It starts from what the last visit left, and frames the package as Moodle does. */
const PLAYER = `
  window.API = new Scorm12API({ logLevel: 5 });
  window.refused = [];
  const { LMSSetValue } = API;
  API.LMSSetValue = (name, value) => {
    const result = LMSSetValue.call(API, name, value);
    if (result !== "true") refused.push(name);
    return result;
  };
  API.loadFromJSON(JSON.parse(sessionStorage.cmi ?? '{"core": {"student_id": "s12", "student_name": "Kim, Minjun"}}'));
  window.state = () => JSON.parse(JSON.stringify(API.cmi));
  API.on("LMSFinish", () => {
    const { suspend_data, core: { student_id, student_name, lesson_status, score } } = state();
    sessionStorage.cmi = JSON.stringify({ suspend_data, core: { student_id, student_name, lesson_status, score } });
  });`;

test("the SCORM zip reports a score and a status, and resumes", async ({ page, site }) => {
  const teacher = new Teacher(page);
  await page.goto(`${site.base}teacher.html`);
  await teacher.build(TITLE);
  const files = unzipSync((await teacher.download("SCORM 1.2 package")).buffer);
  const manifest = await page.evaluate((xml) => {
    const root = new DOMParser().parseFromString(xml, "application/xml");
    const [item, resource] = ["item", "resource"].map((name) => root.querySelector(name));
    return {
      version: root.querySelector("schemaversion").textContent,
      title: item.querySelector("title").textContent,
      isLinked:
        item.getAttribute("identifierref") === resource.getAttribute("identifier") &&
        root.querySelector("organizations").getAttribute("default") ===
          item.parentElement.getAttribute("identifier"),
      type: resource.getAttribute("adlcp:scormtype"),
      files: [resource, ...resource.children].map((it) => it.getAttribute("href")),
    };
  }, strFromU8(files["imsmanifest.xml"]));
  expect(manifest).toMatchObject({ version: "1.2", title: TITLE, isLinked: true, type: "sco" });
  expect(new Set([...manifest.files, "imsmanifest.xml"])).toEqual(new Set(Object.keys(files)));

  for (const [name, body] of Object.entries(files)) site.files.set(`/sco/${name}`, { body });
  site.files.set("/api.js", { body: await readFile("node_modules/scorm-again/dist/scorm12.min.js") });
  site.files.set("/player.js", { body: PLAYER });
  site.files.set("/lms.html", {
    body: `<link rel="icon" href="data:,"><script src="api.js"></script><script src="player.js"></script>
      <iframe src="sco/${manifest.files[0]}" width="900" height="500"></iframe>`,
  });
  const [student, state] = [
    new Student(page.frameLocator("iframe")),
    () => page.evaluate(() => globalThis.state()),
  ];
  await page.goto(`${site.origin}/lms.html`);
  await student.work(WORKINGS.wholeAngle);
  await student.work(WORKINGS.focal);
  await expect.poll(state).toMatchObject({
    core: { lesson_status: "incomplete", exit: "suspend", score: { raw: "22", min: "0", max: "100" } },
  });
  await page.locator("iframe").evaluate((frame) => (frame.src = "about:blank"));
  await expect.poll(() => page.evaluate(() => sessionStorage.cmi)).toBeTruthy();
  expect(await page.evaluate(() => globalThis.refused)).toEqual([]);

  await page.reload();
  await expect(student.page.getByText("2 / 9 points")).toBeVisible();
  await student.choose("Half");
  await student.press("Next");
  await student.work(WORKINGS.perpendicular);
  await expect.poll(state).toMatchObject({ core: { lesson_status: "completed", score: { raw: "89" } } });
  const code = await student.code();
  expect((await state()).suspend_data).toBe(code);
  expect(code.length).toBeLessThanOrEqual(4096);
  await expect(student.page.getByText("s12 Kim, Minjun: 8 points out of 9")).toBeVisible();
  await expect(student.page.getByText("The LMS records your score")).toBeVisible();

  site.files.set("/player.js", { body: `${PLAYER} API.cmi.core.lesson_mode = "review";` });
  await page.reload();
  await student.press("Hand in");
  await expect(student.page.getByText("is not recorded")).toBeVisible();
  await expect(student.page.getByText("Nothing has been sent yet")).toBeVisible();
});

test("an offline file made on a disk works alone, and lets another computer mark it", async ({
  page,
  context,
}, info) => {
  const [teacher, student] = [new Teacher(page), new Student(page)];
  await page.goto(onDisk("teacher.html"));
  await teacher.build(TITLE);
  const [file, path] = [await teacher.download("Offline file"), info.outputPath("task.html")];
  await page.evaluate(() => localStorage.clear());
  await writeFile(path, file.buffer);

  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(TITLE);
  await student.signIn("Ana");
  await student.work(WORKINGS.focal);
  const code = await student.code();
  expect(requests).toEqual([page.url()]);

  await page.goto(onDisk("teacher.html#mark"));
  await teacher.field("Hand-ins").fill(code);
  await expect(page.locator(".set-aside")).toContainText("does not know");
  await page.locator("input[type=file]").setInputFiles(path);
  await expect(page.getByText("Students: 1. Mean: 3.0")).toBeVisible();
});

test("a sandboxed frame tells its parent the progress, and no name", async ({ page, site }) => {
  const host = await serve(import.meta.dirname);
  host.files.set("/host.html", {
    body: `<link rel="icon" href="data:,"><script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
      <iframe sandbox="allow-scripts" src="${site.base}assignment.html#assignment=2" width="900" height="700"></iframe>`,
  });
  await page.goto(`${host.origin}/host.html`);
  const student = new Student(page.frameLocator("iframe"));
  await student.signIn("Ana");
  await student.work(WORKINGS.focal);
  const progress = { type: "raycast-progress", assignment: 3939478958, tasks: 8, fullPoints: 24 };
  await expect
    .poll(() => page.evaluate(() => globalThis.heard))
    .toEqual([
      { ...progress, done: 0, points: 0, percent: 0 },
      { ...progress, done: 1, points: 3, percent: 13 },
    ]);
  await expect(student.page.getByText("cannot keep your answers")).toBeVisible();
  host.close();
});
