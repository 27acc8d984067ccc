// The live figures: the attributes of each <raycast-maze>, and the `class` that gives it room.

/** @typedef {Record<string, string | number>} Figure */

/** The map that chapter 1 prints and the first programs draw. */
const FIRST_MAP = `1111111111
1000000001
1000002201
1000000201
1000000001
1004000001
1000000001
1111111111`;

const EMPTY_ROOM = `1111111
1000001
1000001
1000001
1000001
1111111`;

/** A picture with nothing over it. */
const BARE = { rays: 320, mini: "off", caption: "off" };
/** The same, where walking is not the point. */
const STILL = { ...BARE, pad: "off" };

/** @param {string} own The controls that come before the buttons which every figure has. */
const controls = (own = "") => ({ controls: `${own} reset share fullscreen`.trim() });

/** @type {Record<string, Figure>} */
export const FIGURES = {
  opening: { rays: 320, readouts: "", ...controls("fov fish-fix mini tour") },
  grid: {
    class: "wide busy",
    map: FIRST_MAP,
    panels: "view top controls",
    rays: 40,
    layers: "shade",
    mini: "off",
    readouts: "length height",
    ...controls("fov rays speed tour"),
  },
  dda: {
    class: "wide tall",
    ...STILL,
    panels: "view trace controls",
    pose: "6.3,8.6,330",
    // An odd number has a ray that goes straight ahead.
    rays: 161,
    readouts: "length side cell",
    ...controls(),
  },
  height: {
    class: "wide tall",
    ...STILL,
    panels: "view projection controls",
    map: "corridor",
    pose: "9,2.5,0",
    fov: 60,
    readouts: "height",
    ...controls(),
  },
  fisheye: {
    class: "wide busy",
    map: EMPTY_ROOM,
    pose: "3.5,2.5,270",
    fov: 90,
    rays: 320,
    column: 319,
    "fish-fix": "off",
    layers: "textures floor",
    readouts: "length perpendicular height",
    pad: "off",
    ...controls("fish-fix"),
  },
  lens: {
    class: "wide shaped",
    ...STILL,
    mini: "on",
    pose: "6.5,8.5,270",
    fov: 40,
    readouts: "length perpendicular height",
    ...controls("fov rays"),
  },
  layers: { class: "wide busy", ...STILL, pose: "8.1,7.7,232", layers: "", ...controls("layers") },
  sprites: {
    class: "wide",
    ...BARE,
    map: "gallery",
    pose: "2,5.75,0",
    fov: 80,
    depth: "on",
    ...controls("depth"),
  },
  bugs: {
    class: "wide tall",
    ...STILL,
    pose: "9.5,14,118",
    ...controls("mistakes fov compare"),
  },
  "fixed-scale": {
    class: "wide shaped",
    ...STILL,
    pose: "6.5,8.5,270",
    fov: 40,
    mistakes: "fixed-scale",
    readouts: "height",
    ...controls("fov compare"),
  },
  code: {
    class: "wide shaped",
    ...BARE,
    map: FIRST_MAP,
    pose: "1.5,3.5,0",
    layers: "shade",
    ...controls("fov fish-fix"),
  },
  speed: { class: "wide busy", ...BARE, panels: "view top controls", pose: "2.5,7.5,0", ...controls("rays") },
  make: {
    class: "wide tall",
    ...BARE,
    panels: "view editor controls",
    map: "room",
    tour: "off",
    autosave: "lesson",
    ...controls("tour png"),
  },
};
