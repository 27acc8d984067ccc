import { Lab, expect, fragment, solution, test } from "./support.js";

test("code survives a reload, a second tab, a fresh start and a tab that fell behind", async ({
  lab,
  page,
  context,
}) => {
  await lab.open("height");
  await lab.write("// 하나");
  await page.reload();
  expect(await lab.code()).toBe("// 하나");

  const other = new Lab(await context.newPage(), lab.address);
  await other.open("height");
  await other.write("// two");
  await expect.poll(() => lab.code()).toBe("// two");
  await other.open("ray");
  await other.write("// another step");

  // What a frozen tab finds: a change that no event told it of.
  const record = JSON.stringify({ version: 1, code: "// unheard of", earlier: [] });
  await page.evaluate(
    (text) => localStorage.setItem("raycast-classroom:lab:javascript:height", text),
    record,
  );
  await lab.write("// three");
  await lab.button("Start again").click();
  await expect.poll(() => lab.code()).toContain("return 40");
  await page.reload();
  await page.getByText("Earlier code (2)").click();
  await expect(page.locator(".lab-earlier pre")).toHaveText(["// three", "// unheard of"]);
  await lab.button("Bring this back").first().click();
  await expect.poll(() => lab.code()).toBe("// three");
  await lab.open("ray");
  expect(await lab.code()).toBe("// another step");
});

test("a link shows its code, and leaves the reader's own alone", async ({ lab, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await lab.open("fisheye");
  await lab.write(solution("fisheye", "javascript"));
  await lab.button("Copy a link to this code").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await lab.write("// mine");

  await page.goto(`${link}.`);
  await expect(lab.report).toHaveAttribute("data-verdict", "right");
  await lab.write("// theirs, edited");
  await expect.poll(() => new URL(page.url()).hash).not.toContain(new URL(link).hash);
  await page.reload();
  expect(await lab.code()).toBe("// theirs, edited");
  await lab.button("Back to my code").click();
  await expect.poll(() => lab.code()).toBe("// mine");

  // Pasted into the address bar of the open page.
  await page.goto(page.url() + fragment("javascript", { fisheye: "// adopted" }));
  await lab.button("Make it mine").click();
  await page.reload();
  expect(await lab.code()).toBe("// adopted");
  await expect(page.locator(".lab-earlier pre")).toHaveText(["// mine"]);

  await page.goto(link.slice(0, -9));
  await expect(page.getByRole("alert")).toHaveText(/cut short or damaged/);
});

test("with no room to store code, the lab says so and goes on", async ({ lab, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await lab.open("height");
  await lab.write(solution("height", "javascript"));
  await expect(page.getByRole("alert")).toHaveText(/cannot keep your code/);
  await lab.button(/^Next/).click();
  await lab.button(/^Bar height/).click();
  expect(await lab.code()).toBe(solution("height", "javascript"));
});
