// The benchmark's command line. Each section prints a Markdown table.

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { actions } from "./actions.js";
import { checker } from "./checker.js";
import { codeLab } from "./code-lab.js";
import { frames } from "./frames.js";
import { openLab } from "./lab.js";
import { marking } from "./marking.js";
import { scenes } from "./scenes.js";
import { start } from "./start.js";

const SECTIONS = { frames, scenes, actions, start, checker, marking, "code-lab": codeLab };
const { values, positionals } = parseArgs({
  options: { baseline: { type: "string" } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !(name in SECTIONS));
if (unknown)
  throw new Error(`There is no section "${unknown}". Choose from: ${Object.keys(SECTIONS).join(", ")}`);

const lab = await openLab(values.baseline);
console.log(`Chromium ${lab.browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of positionals.length ? positionals : Object.keys(SECTIONS)) {
  const [heading, ...rows] = await SECTIONS[name](lab);
  const lines = [heading, heading.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n${name}\n\n${lines.join("\n")}`);
}
await lab.close();
