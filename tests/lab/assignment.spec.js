import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { Student, Teacher } from "../classroom/pages.js";
import { Lab, axeViolations, expect, solution, test } from "./support.js";

test("a step is set, written offline, handed in as a file and run again", async ({
  lab,
  page,
  site,
  context,
}, info) => {
  const teacher = new Teacher(page);
  await page.goto(`${site.base}teacher.html`);
  await page.getByRole("link", { name: "Set an assignment" }).click();
  await teacher.press("New assignment");
  for (const task of ["Code: Bar height", "Code: The fisheye fix"]) await teacher.add(task);
  await teacher.press("Publish");
  const path = info.outputPath("offline.html");
  await writeFile(path, (await teacher.download("Offline file")).buffer);

  const offline = await context.newPage();
  const [student, step] = [new Student(offline), new Lab(offline)];
  const submit = async (code, summary) => {
    await step.write(code);
    await expect(step.report).toContainText(summary);
    await student.press("Check");
  };
  await offline.goto(pathToFileURL(path).href);
  await student.signIn("7 Kim");
  await step.write("const barHeight = (d, w, h) => h / d; // unfinished");
  await offline.reload();
  expect(await step.code()).toContain("unfinished");
  await expect(step.report).toContainText("Fixed scale");
  await student.press("Check");
  await submit(`// <b>mine</b>\n${solution("height", "javascript")}`, "Passed");
  await expect(student.feedback).toContainText("Right! +2");
  await student.press("Next");

  // This passes only where the worker has been tampered with, so the hand-in's word on it is false.
  await offline.getByRole("radio", { name: "Python" }).check();
  await step.write("import math\nmath.left_behind = math.cos\nprint('planted')");
  await expect(step.report).toContainText("planted");
  await submit(solution("fisheye", "python").replace("math.cos", "math.left_behind"), "Passed");
  await expect(student.feedback).toContainText("Right! +3");
  await student.press("Hand in");
  const file = await new Teacher(offline).download("Save as a file");

  await page.getByRole("link", { name: "Mark hand-ins" }).click();
  await page.locator("input[type=file]").setInputFiles({ ...file, mimeType: "text/plain" });
  const row = page.getByRole("row", { name: /7 Kim/ });
  await expect(row.getByRole("cell")).toHaveText(
    ["2", "2", "0", /Task 2 is said to pass, but failed.*1: Fixed scale/],
    { timeout: 30_000 },
  );
  await row.getByText("Task 1, in JavaScript").click();
  await expect(row.locator("pre").first()).toContainText("// <b>mine</b>");
  expect(await axeViolations(lab.page)).toEqual([]);
});

test("a hint follows the language, and the preview's code reaches no student", async ({ page, site }) => {
  const [teacher, student, step] = [new Teacher(page), new Student(page), new Lab(page)];
  await page.goto(`${site.base}teacher.html#build`);
  await teacher.press("New assignment");
  await teacher.add("Code: Moving");
  await teacher.press("Try it as a student");
  await step.write("// the teacher's");
  await student.press("Hint (costs a try)");
  await expect(student.feedback).toContainText("Math.floor(y)");
  await page.getByRole("radio", { name: "Python" }).check();
  await expect(student.feedback).toContainText("math.floor(y)");
  await page.getByRole("radio", { name: "JavaScript" }).check();
  await expect(step.editor).toContainText("the teacher's");

  await teacher.press("Publish");
  await page.goto(await teacher.field("Link").inputValue());
  await student.signIn("1");
  expect(await step.code()).toContain("function move");
});
