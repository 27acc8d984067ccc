// The map and textures of a listing as a widget's `scene`, so that a figure shows what that program draws.

import { runInNewContext } from "node:vm";
import { deflateSync } from "node:zlib";
import { programText } from "./listings.js";

/** The setting that takes each of the program's textures. A door has none, so the map names its picture. */
const SETTINGS = {
  "texture-1": "1",
  "texture-2": "2",
  "texture-floor": "floor",
  "texture-ceiling": "ceiling",
  "texture-sprite": "plant",
};
const DOOR = "door.png";

/** @param {string} file @param {Record<string, string | number>} settings The figure's own. */
export function sceneOf(file, settings) {
  const code = ["map", "textures"].map((region) => programText(file, "en", region)).join("");
  const { map, textures, TEX, CLEAR } = runInNewContext(`${code}; ({ map, textures, TEX, CLEAR })`);

  /** @param {string} key @param {string} name */
  function picture(key, name) {
    const rgba = Buffer.alloc(TEX * TEX * 4);
    for (let index = 0; index < TEX * TEX; index++) {
      const colour = textures[name](index % TEX, Math.floor(index / TEX));
      if (colour !== CLEAR) rgba.writeUInt32BE(colour * 256 + 255, index * 4);
    }
    return { key, width: TEX, rgba: rgba.toString("base64url") };
  }

  const chosen = Object.entries(SETTINGS).map(([setting, name]) => ({ setting, name, key: `local:${name}` }));
  const state = {
    version: 1,
    settings: {
      ...settings,
      ...Object.fromEntries(chosen.map(({ setting, key }) => [setting, key])),
      map: [`DOORTEXTURE ${DOOR}`, "", ...map].join("\n"),
    },
    pictures: [...chosen.map(({ key, name }) => picture(key, name)), picture(`map:${DOOR}`, "D")],
  };
  return deflateSync(JSON.stringify(state)).toString("base64url");
}
