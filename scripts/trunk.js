// What Trunk's hooks share.

/** The folder that becomes dist/. */
export const staging = process.env.TRUNK_STAGING_DIR ?? "dist";

/** @type {import("esbuild").BuildOptions} */
export const forBrowsers = {
  bundle: true,
  charset: "utf8",
  minify: process.env.TRUNK_PROFILE === "release",
  target: ["chrome111", "firefox115", "safari16.4"],
};
