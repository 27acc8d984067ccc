// The files of lesson/listings/ as a reader gets them: in their language, cut to a region, highlighted.

import { extname } from "node:path";
import hljs from "highlight.js";
import { lookUp, read } from "./sources.js";

const SLASHES = /(?<=(?:^|\s)\/\/ ).+/gm;
const HASH = /(?<=(?:^|\s)# ).+/gm;
/** By extension. A region of a web page is a piece of its script. */
const SYNTAXES = {
  ".html": { name: "JavaScript", whole: "html", region: "javascript", comments: SLASHES },
  ".c": { name: "C", whole: "c", region: "c", comments: SLASHES },
  ".py": { name: "Python", whole: "python", region: "python", comments: HASH },
  ".sh": { name: "Shell", whole: "bash", region: "bash", comments: HASH },
  ".diff": { name: "Diff", whole: "diff", region: "diff", comments: SLASHES },
};
const MARK = String.raw`^ *(?:// #|# )`;
const MARKS = new RegExp(String.raw`${MARK}(?:region \S+|endregion)\n`, "gm");

/** @param {string} file */
export const syntaxOf = (file) => lookUp(SYNTAXES, extname(file), "kind of listing");

/** Where a whole program is published. @param {string} file @param {string} lang */
export const programPath = (file, lang) => `programs/${lang}/${file}`;

/** A whole file, or one region of it. @param {string} file @param {string} lang @param {string} [region] */
export function programText(file, lang, region) {
  const source = read(`listings/${file}`);
  const code = (region ? cut(source, region) : source).replaceAll(MARKS, "");
  if (lang === "en") return code;
  const comments = JSON.parse(read(`${lang}/comments.json`));
  return code.replaceAll(syntaxOf(file).comments, (comment) =>
    lookUp(comments, comment, `${lang} comment for`),
  );
}

/** @param {string} file @param {string} lang @param {string} [region] */
export function highlighted(file, lang, region) {
  const language = syntaxOf(file)[region ? "region" : "whole"];
  return hljs.highlight(programText(file, lang, region).trimEnd(), { language }).value;
}

/** @param {string} source @param {string} region */
function cut(source, region) {
  const lines = new RegExp(`${MARK}region ${region}\n(.*?)${MARK}endregion`, "ms").exec(source)?.[1];
  if (!lines) throw new Error(`There is no region “${region}”.`);
  return lines.replaceAll(new RegExp(`^ {${lines.search(/\S/)}}`, "gm"), "");
}
