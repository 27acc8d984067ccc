// What the lesson is made of, and in what order.

/** Each has a folder here. */
export const LANGUAGES = [
  { lang: "ko", name: "한국어", locale: "ko_KR", file: "index.html" },
  { lang: "en", name: "English", locale: "en_GB", file: "en.html" },
];

/** A chapter's id is its anchor and the name of its files. The parts' titles are in words.json. */
export const PARTS = {
  partOne: ["grid", "dda", "height", "fisheye", "lens", "layers", "sprites", "bugs", "code", "speed", "make"],
  partTwo: ["textures", "floor", "sprite-projection", "doors", "looking", "finishing", "full-program"],
};

/** The pages that lie beside the lesson, by file name. Their titles are in words.json. */
export const SITE = ["check", "lab", "assignment", "teacher"];

/** The size of each language's preview.jpg, which goes with a link to its page. */
export const PREVIEW = { width: 1200, height: 630 };

/** The files of listings/ that are published whole, to run and download. */
export const PROGRAMS = ["maze.html", "maze.c", "textured.html", "textured.c", "textured.py"];
