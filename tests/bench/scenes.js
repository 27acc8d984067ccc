// Frame rates on a slow phone, and script time at a high ray count, of scenes other than the default.

import { DESKTOP, PHONE, timeFrames } from "./lab.js";
import { noisePicture, scatteredMap } from "./maps.js";

const BIG = [1, 2, 3, 4].map((wall) => `texture-${wall}="big.png"`).join(" ");
const SCENES = [
  ["default", ""],
  ["all panels", 'panels="view top trace projection editor controls" depth'],
  ["outside", 'panels="outside controls"'],
  ["looking up, crouched", 'pitch="12" eye-height="0.3"'],
  ["compare", "compare"],
  ["no fisheye correction", 'fish-fix="off"'],
  ...["equal-angles", "fixed-step", "texture-squeezed"].map((name) => [name, `mistakes="${name}"`]),
  ["1024-pixel textures", BIG],
  ["textured floor and ceiling", 'texture-floor="cobbles" texture-ceiling="beams"'],
  ["1024-pixel floor and ceiling", 'texture-floor="big.png" texture-ceiling="big.png"'],
  ["200 sprites", `map="${scatteredMap(32, 32, 200)}"`],
  ["512×512 map, with `top`", `panels="view top" map="${scatteredMap(512, 512, 5000)}"`],
];

async function throttled(page, cdp, step = 0) {
  await timeFrames(page, 30);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page.evaluate(async (step) => {
    const [{ clock }, frames] = [globalThis, 300];
    const [script, started] = [clock.script, performance.now()];
    for (let frame = 0; frame < frames; frame++) {
      if (step) scrollBy({ top: step, behavior: "instant" });
      await clock.nextFrame();
    }
    return [
      ((frames * 1000) / (performance.now() - started)).toFixed(0),
      ((clock.script - script) / frames).toFixed(2),
    ];
  }, step);
}

export async function scenes(lab) {
  lab.site.files.set("/big.png", { body: noisePicture(1024) });
  const rows = [["scene", "fps, throttled", "script ms, throttled", "script ms at 1920 rays"]];
  for (const [name, attributes] of SCENES) {
    const slow = await lab.visit(lab.widget(attributes), PHONE, throttled);
    const fine = await lab.visit(
      lab.widget(`${attributes} rays="1920"`),
      DESKTOP,
      (page) => timeFrames(page, 150),
      { secondsPerFrame: 0.1 },
    );
    rows.push([name, ...slow, fine.script.toFixed(2)]);
  }
  const scrolling = (page, cdp) => throttled(page, cdp, 80);
  rows.push(["the lesson, scrolling", ...(await lab.visit(`${lab.site.origin}/`, PHONE, scrolling)), "–"]);
  return rows;
}
