import { Lab, expect, fragment, onDisk, solution, test } from "./support.js";

const js = (body) => `function barHeight(distance) {\n  const all = [];\n  ${body}\n}`;
const py = (body) => `def bar_height(distance, *rest):\n    all = []\n    ${body}`;

/** Code, and what is said of it. Its third line is the one at fault. */
const TROUBLE = {
  javascript: [
    [js("return (1 +;"), /Line 3 JavaScript cannot read this/],
    [js("return tan(1);"), /Line 3 Put Math\. in front.*ReferenceError/],
    [js("return all[5][0];"), /Line 3 It read something that is not there/],
    [js("while (true) {}"), /Line 3 The code ran too long/],
    [js("return 0 / 0;"), /It returned NaN/],
    [js("for (;;) all.push(new Array(1e5).fill(0.5));"), /Line 3 The code ran too long/],
    [js("return 1 / 0;"), /infinite or enormous/],
    [js("return '<b>40</b>';"), /wrong kind.*"<b>40<\/b>"/],
    // No loop of the student's is at work here, so only ending the worker stops it.
    [js("/(a*)*b/.test('a'.repeat(99));"), /^\s*The code ran too long/],
    [js("distance * 2;"), /returned nothing/],
    [js("return barHeight();"), /calls itself without end/],
    ["function height() {}", /no function barHeight/],
  ],
  python: [
    [py("  return 1"), /Line 3 The indentation is off/],
    [py("return tan(1)"), /Line 3 Put import math at the top.*NameError/],
    [py("return 1 / 0"), /Line 3 It divided by 0/],
    [py("while True: pass"), /Line 3 The code ran too long/],
    [py("return float('nan')"), /It returned NaN/],
    [py("for i in range(10**9): all.append([0] * 10**7)"), /too much memory/],
    [py("return 10**400"), /infinite or enormous/],
    [py("return {'a': 1}"), /wrong kind.*\{'a': 1\}/],
    [py("for i in range(10**9): pass"), /^\s*The code ran too long/],
    [py("distance * 2"), /returned nothing/],
    [py("return bar_height(1)"), /calls itself without end/],
  ],
};
const PRINTS = {
  javascript: js(`for (let i = 0; i < 1e4; i++) console.log("거리", distance, [i]);`),
  python: py(`for i in range(500): print("거리", distance, [i])`),
};

for (const [language, troubles] of Object.entries(TROUBLE)) {
  test(`${language}: trouble is explained at its line, and the lab goes on`, async ({ lab, page }) => {
    await lab.open("height", language);
    for (const [code, explanation] of troubles) {
      await lab.write(code);
      await expect(lab.report.locator(".lab-trouble")).toHaveText(explanation);
      expect(await lab.code()).toBe(code);
      if (explanation.source.startsWith("Line 3"))
        await expect(page.locator(".cm-faulty")).toHaveText(code.split("\n")[2]);
    }
    await lab.write(PRINTS[language]);
    await expect(page.getByRole("log")).toHaveText(/^거리 2.5 \[0\]\n거리 2.5 \[1\]\n[^]{99,4000}…$/);
    await lab.write(solution("height", language));
    await expect(lab.report).toHaveAttribute("data-verdict", "right");
    await expect(page.locator(".cm-faulty")).toHaveCount(0);
    await expect.poll(() => lab.difference()).toBeLessThan(0.001);
  });
}

test("a variable without let lasts as long as the code that made it", async ({ lab }) => {
  const height = (top, body) =>
    `${top}\nfunction barHeight(d, w, h, fov) { ${body}; return w / two / Math.tan(half) / d; }`;
  await lab.open("height");
  for (const [code, verdict] of [
    [height("two = 2", "half = fov / 2"), "Passed"],
    [height("", "half = fov / 2"), "two is not defined"],
    [height("two = 2", ""), "half is not defined"],
  ]) {
    await lab.write(code);
    await expect(lab.report).toContainText(verdict);
  }
});

/** Tries the page's storage, its DOM and the test's own server, and prints how each went. */
const trespass = (url) => `
  const tries = {
    localStorage: () => localStorage.getItem("secret"),
    indexedDB: () => indexedDB.open("secret"),
    caches: () => caches.open("secret"),
    document: () => document.title,
    parent: () => parent.document.title,
    request: () => { const r = new XMLHttpRequest(); r.open("GET", "${url}", false); r.send(); },
    script: () => importScripts("${url}"),
  };
  for (const [name, attempt] of Object.entries(tries)) {
    try { attempt(); console.log(name, "reached"); } catch { console.log(name, "refused"); }
  }
  for (const later of [
    () => fetch("${url}", { mode: "no-cors" }),
    () => import("${url}"),
    () => new EventSource("${url}"),
    () => new WebSocket("${url.replace("http", "ws")}"),
    () => new Worker(URL.createObjectURL(new Blob(['fetch("${url}", { mode: "no-cors" }).catch(() => {})']))),
  ]) try { later(); } catch {}
  console.log("origin", origin);`;

test("code from a link reaches neither storage, nor the page, nor the server", async ({
  page,
  site,
  lab,
  logged,
}) => {
  const code = trespass(`${site.origin}/reached`);
  const programs = {
    javascript: `${code}\n${solution("height", "javascript")}`,
    python: `import js\njs.Function("console", ${JSON.stringify(code)})(js.Function("log", "return { log }")(print))
${solution("height", "python")}`,
  };
  const refused = ["localStorage", "indexedDB", "caches", "document", "parent", "request", "script"];
  for (const address of [lab.address, onDisk("lab.html")]) {
    for (const [language, height] of Object.entries(programs)) {
      await page.goto("about:blank");
      await page.goto(`${address}?lang=en${fragment(language, { height })}`);
      await expect(page.getByRole("log")).toHaveText(
        `${refused.map((it) => `${it} refused`).join(" ")} origin null`,
      );
      // By the time that it has walked, what was tried later has been tried.
      await new Lab(page).walk("ArrowLeft", ([, , angle]) => angle < 300);
    }
  }
  expect(site.requests).not.toContain("/reached");
  const refusals = logged.splice(0);
  expect(refusals.filter((line) => !/Content Security Policy|reached/.test(line))).toEqual([]);
});

test("where a host's policy forbids the sandbox, the lab says so", async ({ page, site, logged }) => {
  site.files.delete("/class/lab-sandbox.html");
  await page.goto(`${site.base}lab.html?lang=en`);
  await expect(page.getByText(/security policy blocks lab-sandbox.html/)).toBeVisible({ timeout: 20_000 });
  expect(logged.splice(0).join()).toContain("Content Security Policy");
});

test("code that crashed the tab is not run again until that is asked for", async ({ lab, page }) => {
  // What a tab that went down in the middle of a check leaves behind.
  await page.addInitScript(
    () => top === self && sessionStorage.setItem("raycast-classroom:lab:running", "height"),
  );
  await lab.open("height");
  await expect(lab.report).toContainText("too much memory");
  await expect(page.locator("iframe")).toHaveCount(0);
  await lab.button("Run again").click();
  await expect(lab.report).toContainText("0 of 7");
});
