// Marking a pasted chat log of 300 hand-ins. They are written here, from the documented format.

import { crc32 } from "node:zlib";
import { DESKTOP, median } from "./lab.js";

const STUDENTS = 300;
/** Each ready assignment's id, and what its tasks take: a choice, a place, a number or cells. */
const LESSONS = [
  [3821209594, "ccpcnllp"],
  [3939478958, "nnpccnnc"],
  [2902228932, "cnncnncc"],
];

const varint = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...varint(Math.floor(value / 128))]);
const bytesOf = (array) => [...new Uint8Array(array.buffer)];
const ANSWERS = {
  n: (turn) => [1, ...bytesOf(Float64Array.of(turn + 0.5))],
  l: (turn) => [2, 3, 18, 19, 20 + turn],
  p: (turn) => [3, ...bytesOf(Float32Array.of(1.5, 1.5, turn * 90))],
  c: (turn) => [4, turn + 1],
};

function code(id, kinds, student) {
  const name = Buffer.from(student);
  const tasks = [...kinds].flatMap((kind) => [3, ...[0, 1, 2].flatMap(ANSWERS[kind])]);
  const content = Buffer.from([...varint(id), name.length, ...name, kinds.length, ...tasks]);
  const bits = [...content, ...bytesOf(Uint32Array.of(crc32(content)))].map((byte) =>
    byte.toString(2).padStart(8, "0"),
  );
  const letter = (five) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"[parseInt(five.padEnd(5, "0"), 2)];
  return `RAYCAST-1-${bits
    .join("")
    .match(/.{1,5}/g)
    .map(letter)
    .join("")}-END`;
}

/** The milliseconds from the paste to the frame after the table is whole. */
async function paste(field, [log, students]) {
  const started = performance.now();
  field.value = log;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  for (let frame = 0; frame < 2; frame++) await globalThis.clock.nextFrame();
  const rows = document.querySelectorAll(".table:last-child tbody tr").length;
  if (rows !== students) throw new Error(`${rows} students were marked`);
  return performance.now() - started;
}

export async function marking(lab) {
  const rows = [[`${STUDENTS} hand-ins, three tries at every task`, "ms to the table"]];
  for (const [index, [id, kinds]] of LESSONS.entries()) {
    const lines = Array.from(
      { length: STUDENTS },
      (_, n) => `[학생] [오후 3:12] ${code(id, kinds, `${n} 김민준`)}`,
    );
    const mark = (page) =>
      page.getByRole("textbox", { name: "Hand-ins" }).evaluate(paste, [lines.join("\n"), STUDENTS]);
    const times = [];
    for (let round = 0; round < 5; round++) {
      times.push(await lab.visit(`${lab.site.origin}/teacher.html?lang=en#mark`, DESKTOP, mark));
    }
    rows.push([`lesson ${index + 1}`, median(times).toFixed(0)]);
  }
  return rows;
}
