// Draws each language's preview.jpg, the picture that goes with a link to the lesson, with the widget in dist/.

import { chromium } from "@playwright/test";
import { LANGUAGES, PREVIEW } from "../lesson/outline.js";
import { launchOptions } from "../tests/support/chromium.js";

const SETTINGS = 'panels="outside" pose="4.4,8.1,318" rays="160" fov="80" readouts="" style="height: 100vh"';

const browser = await chromium.launch(launchOptions);
for (const { lang } of LANGUAGES) {
  const page = await browser.newPage({ viewport: PREVIEW, reducedMotion: "reduce" });
  await page.setContent(`<body style="margin: 0"><raycast-maze lang="${lang}" ${SETTINGS}></raycast-maze>`);
  await page.addScriptTag({ path: "dist/raycast-maze.inline.js" });
  for (const controls of [".side", ".zoom"]) await page.locator(controls).evaluate((part) => part.remove());
  // Time for the picture to fill the room that they leave.
  await page.waitForTimeout(1000);
  await page.screenshot({ path: `lesson/${lang}/preview.jpg`, quality: 85 });
}
await browser.close();
