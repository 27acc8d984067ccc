// From building an assignment to the class's marks.

import jsQR from "jsqr";
import { PNG } from "pngjs";
import { Student, Teacher, WORKINGS } from "./pages.js";
import { axeViolations, expect, test } from "./support.js";

async function scan(page) {
  const qr = page.getByRole("button", { name: "Enlarge the QR code" });
  const { data, width, height } = PNG.sync.read(await qr.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

/** The tries of each kind of student at each task, and the row that they should get. */
const KINDS = [
  { tries: [["focal"], ["Half"], ["perpendicular"]], row: "9,9,100,3,3,3,3" },
  { tries: [["wholeAngle", "focal"], ["Twice", "Half"], []], row: '3,9,33,2,2,1,""' },
  { tries: [[], ["Twice", "The same"], ["length", "perpendicular"]], row: '2,9,22,2,"",0,2' },
  { tries: [["wholeAngle"], [], []], row: '0,9,0,0,0,"",""' },
];
const nameOf = (number) => (number === 28 ? "=HYPERLINK(A1)" : `${number} 김민준`);

test("28 students on one computer, from the teacher's draft to the CSV", async ({ page, site }) => {
  test.slow();
  const [teacher, student] = [new Teacher(page), new Student(page)];
  await page.goto(`${site.base}teacher.html?lang=en`);
  await teacher.build("3반 복습");
  const link = await teacher.field("Link").inputValue();
  expect(await scan(page)).toBe(link);
  expect(await axeViolations(page)).toEqual([]);
  // The draft changes after it has been given out.
  await teacher.press("Remove task 1");

  await page.goto(link);
  const codes = [];
  for (let number = 1; number <= 28; number++) {
    await student.signIn(nameOf(number));
    for (const [task, tries] of KINDS[number % 4].tries.entries()) {
      if (tries.length > 0) await student.open(task + 1);
      for (const one of tries) await (task === 1 ? student.choose(one) : student.work(WORKINGS[one]));
    }
    codes.push(await student.code());
    if (number < 28) await student.press("Switch student");
  }
  expect(await scan(page)).toBe(codes.at(-1));
  const file = await teacher.download("Save as a file");
  await page.goto(`${site.base}assignment.html#assignment=2`);
  await student.signIn(nameOf(28));
  const foreign = await student.code();

  await page.goto(`${site.base}teacher.html#mark`);
  const sent = [...codes.slice(0, -1).toReversed(), codes[0], codes[1].slice(0, 40), foreign];
  await teacher.field("Hand-ins").fill(sent.map((code) => `[민준] [오후 3:12] ${code} 입니다`).join("\n"));
  await page.locator("input[type=file]").setInputFiles({ ...file, mimeType: "text/plain" });
  await expect(page.getByText("Students: 28. Mean: 3.5 points out of 9.")).toBeVisible();
  await expect(page.locator(".set-aside li")).toHaveText([
    /^\[민준.*line 29.*cut short/,
    /line 30.*Lesson 2/,
  ]);
  await expect(page.getByRole("row", { name: "1. Focal length" }).getByRole("cell")).toHaveText([
    "21",
    "7",
    "14",
    "The whole angle for its half (14)",
  ]);
  expect(await axeViolations(page)).toEqual([]);

  const csv = await teacher.download("Save the CSV");
  const rows = Array.from({ length: 28 }, (_, index) => {
    const remark = index === 0 ? "Handed in 2 times; the furthest counts" : "";
    return `"${nameOf(index + 1).replace("=", "'=")}",${KINDS[(index + 1) % 4].row},"${remark}"`;
  });
  const tasks = '"1. Focal length","2. Twice as far is <b>how</b> tal…","3. Perpendicular distance"';
  const heading = `\uFEFF"Student","Points","Out of","Percent","Tasks done",${tasks},"Remark"`;
  expect(csv.buffer.toString().split("\r\n")).toEqual([heading, ...rows, ""]);
  expect(csv.name).toBe("3반-복습.csv");
});

test("the browser marks the stored formats as the native tests do", async ({ page, site }) => {
  await page.goto(`${site.base}teacher.html`);
  const fixtures = ["hand-in-1.txt", "link-1.txt"].map(
    (name) => `classroom/coursework/tests/fixtures/${name}`,
  );
  await page.locator("input[type=file]").setInputFiles(fixtures);
  const cells = page.getByRole("row", { name: "12 김민준" }).getByRole("cell");
  await expect(cells).toHaveText(["9", "2", "3", "3", "1", "–", /4: Chose “두 배”/]);
});

test("a draft is kept, previewed, and brought back once deleted", async ({ page, site }) => {
  const teacher = new Teacher(page);
  await page.goto(`${site.base}teacher.html#build`);
  await page.getByRole("combobox", { name: "Assignment", exact: true }).selectOption({ index: 1 });
  await teacher.press("Adapt a copy");
  await teacher.field("A note for students (optional)").first().pressSequentially("Use DEG");
  await teacher.press("Delete");
  await teacher.press("Bring back the deleted assignment");
  await page.reload();
  await expect(teacher.field("Title")).toHaveValue("Lesson 2: Distance becomes height (copy)");
  await teacher.press("Try it as a student");
  await expect(page.locator(".asking")).toContainText("Use DEG");
  await new Student(page).work(WORKINGS.focal);
  await expect(page.locator(".feedback")).toContainText("Right!");
});

test("a question that takes another's place gets none of its answers", async ({ page, site }) => {
  const [teacher, student] = [new Teacher(page), new Student(page)];
  const publish = async () => {
    await teacher.ask("Twice as far is how tall?");
    await teacher.press("Publish");
    return teacher.field("Link").inputValue();
  };
  await page.goto(`${site.base}teacher.html#build`);
  await teacher.press("New assignment");
  const first = await publish();
  await teacher.press("Remove task 1");
  const second = await publish();
  await page.goto(first);
  await student.signIn("Ana");
  await student.choose("Half");
  await expect(page.getByText("3 / 3 points")).toBeVisible();
  await page.goto(second);
  await student.signIn("Ana");
  await expect(page.getByText("0 / 3 points")).toBeVisible();
});

test("full storage is warned of until every draft is stored", async ({ page, site }) => {
  const [teacher, warning] = [new Teacher(page), page.getByText("cannot keep the assignment")];
  await page.goto(`${site.base}teacher.html#build`);
  // There is room for an empty draft, and none for a lesson's.
  await page.evaluate(() => {
    let text = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = text + "x".repeat(size);
        text = localStorage.filler;
      } catch {}
    }
    localStorage.filler = text.slice(150);
  });
  await teacher.press("Adapt a copy");
  await teacher.press("New assignment");
  await expect(teacher.field("Title")).toHaveValue("");
  await expect(warning).toBeVisible();
  await page.evaluate(() => localStorage.removeItem("filler"));
  await teacher.field("Title").fill("Second");
  await expect(warning).toBeHidden();
  await page.reload();
  await expect(page.getByRole("option", { name: "(copy)" })).toHaveCount(1);
});

test("each plan, worksheet and key prints on one page", async ({ page, site }) => {
  for (const lang of ["ko", "en"]) {
    await page.goto(`${site.base}teacher.html?lang=${lang}`);
    for (const index of [0, 1, 2]) {
      await page.getByRole("combobox").first().selectOption({ index });
      const pdf = await page.pdf({ format: lang === "ko" ? "A4" : "Letter" });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), `${lang} ${index}`).toHaveLength(3);
    }
  }
});
