// The C program of the diagnosis's own tests, for screenshots and printouts to hand to the page.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";

export const KIT = join(import.meta.dirname, "../../classroom/kit");
const SOURCE = join(import.meta.dirname, "../../classroom/diagnosis/tests/learner/cub3d.c");

let program;
function run(map, switches) {
  if (!program) {
    const folder = mkdtempSync(join(tmpdir(), "cub3d-"));
    process.once("exit", () => rmSync(folder, { recursive: true }));
    execFileSync("cc", ["-O2", SOURCE, "-lm", "-o", (program = join(folder, "cub3d"))]);
  }
  return execFileSync(program, [KIT, `${map}.cub`, ...switches.split(" ")], { maxBuffer: 1e8 });
}

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

export const printout = (map, switches = "") => run(map, `print ${switches}`).toString();

/** A PNG, as Playwright's `setInputFiles` takes it. */
export function screenshot(map, switches = "", name = `${map}.png`) {
  const ppm = run(map, switches);
  const start = ppm.indexOf("\n") + 1;
  const [, width, height] = ppm.toString("latin1", 0, start).split(" ").map(Number);
  const rows = Buffer.alloc(height * (3 * width + 1));
  for (let y = 0; y < height; y++) {
    ppm.copy(rows, y * (3 * width + 1) + 1, start + y * 3 * width, start + (y + 1) * 3 * width);
  }
  const header = Buffer.from([0, 0, width >> 8, width & 255, 0, 0, height >> 8, height & 255, 8, 2, 0, 0, 0]);
  const chunks = [chunk("IHDR", header), chunk("IDAT", deflateSync(rows)), chunk("IEND", Buffer.alloc(0))];
  const buffer = Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...chunks]);
  return { name, mimeType: "image/png", buffer };
}
