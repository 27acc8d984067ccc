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

/** One plant starts 4 ahead and 1 aside, another is behind it, and a pillar hides half of a third. */
const PLANTS = `1111111111
1........1
1...2...*1
1........1
1....*.*.1
1........1
1111111111`;

/** From the start, the pillar is 2 cells ahead and the far wall 8. */
const NEAR_AND_FAR = `11111111111
1.........3
1...4.....3
1.........3
1.........3
1.........3
11111111111`;

const DOORWAY = `111133333
1...1...3
1...D...4
1...1...3
111133333`;

/** A picture with nothing over it. */
const BARE = { rays: 320, mini: "off", caption: "off" };
/** The same, where walking is not the point. */
const STILL = { ...BARE, pad: "off" };

/** The fisheye's wall, from above. */
const SKETCHED = { map: EMPTY_ROOM, pose: "3.5,2.5,270", fov: 90, readouts: "", pad: "off" };

/** @param {string} own The controls that come before the buttons which every figure has. */
const controls = (own = "") => ({ controls: `${own} reset share fullscreen`.trim() });

/** @type {Record<string, Figure>} */
export const FIGURES = {
  opening: { rays: 320, readouts: "", ...controls("fov fish-fix mini outside tour") },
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
  outside: {
    class: "wide",
    ...STILL,
    panels: "outside controls",
    map: FIRST_MAP,
    pose: "3.5,3.5,350",
    rays: 40,
    timeline: 50,
    readouts: "",
    ...controls("fov rays"),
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
  cosine: { panels: "cosine controls", ...SKETCHED, rays: 61, column: 55, ...controls() },
  plane: { panels: "plane controls", ...SKETCHED, rays: 8, column: 6, ...controls("rays") },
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
    pose: "2.5,7.5,0",
    readouts: "notes",
    ...controls("mistakes"),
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

  // With 320 rays across 90°, the focal length is a round 160 pixels.
  textures: {
    class: "wide tall",
    ...STILL,
    panels: "view texture controls",
    map: EMPTY_ROOM,
    pose: "3.26,3,270",
    fov: 90,
    column: 160,
    layers: "textures floor",
    "texture-1": "letters",
    readouts: "",
    ...controls(),
  },
  floor: {
    class: "wide tall",
    ...STILL,
    panels: "view floor controls",
    map: FIRST_MAP,
    pose: "1.5,4.5,0",
    fov: 90,
    // The middle of row 140, which rounding cannot tip into another.
    row: 70.25,
    layers: "textures floor shade",
    readouts: "",
    ...controls(),
  },
  "sprite-projection": {
    class: "wide tall",
    ...STILL,
    panels: "view sprite controls",
    map: PLANTS,
    pose: "1.5,3.5,0",
    fov: 90,
    readouts: "",
    ...controls(),
  },
  doors: {
    class: "wide tall",
    ...STILL,
    panels: "view door controls",
    map: DOORWAY,
    pose: "1.5,2.5,0",
    rays: 321,
    column: 160,
    readouts: "",
    ...controls(),
  },
  looking: {
    class: "wide busy",
    ...STILL,
    panels: "view outside controls",
    map: NEAR_AND_FAR,
    pose: "2,3.2,0",
    fov: 90,
    readouts: "",
    ...controls("pitch eye-height"),
  },
  jumping: {
    class: "wide tall shaped",
    ...STILL,
    panels: "view projection controls",
    map: "corridor",
    pose: "11,2.5,0",
    fov: 90,
    "eye-height": 0.9,
    readouts: "",
    ...controls("eye-height"),
  },
  finishing: {
    class: "wide busy",
    ...BARE,
    mini: "on",
    panels: "view top controls",
    pose: "7.5,7.5,90",
    readouts: "",
    ...controls("fov speed"),
  },
  "full-program": {
    class: "wide shaped",
    ...BARE,
    program: "textured.html",
    pose: "1.5,3.5,0",
    layers: "textures floor shade sprites",
    ...controls("pitch eye-height"),
  },
};
