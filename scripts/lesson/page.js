// One language's page: the frame, filled with the chapters and the ways to get around them.

import { LANGUAGES, PARTS, PREVIEW, SITE } from "../../lesson/outline.js";
import { render } from "./markdown.js";
import { fill, lookUp, wordsOf } from "./sources.js";

const ORDER = Object.values(PARTS).flat();

/** @param {string} lang */
export const previewPath = (lang) => `preview-${lang}.jpg`;

/** @param {string} frame @param {(typeof LANGUAGES)[number]} language */
export function page(frame, { lang, file, locale }) {
  const words = wordsOf(lang);
  const word = (/** @type {string} */ name) => lookUp(words, name, "word");
  const prose = (/** @type {string} */ chapter) => render({ lang, words, chapter });
  const [other] = LANGUAGES.filter((language) => language.lang !== lang);
  const parts = Object.entries(PARTS).map(([part, ids]) => ({
    title: word(part),
    chapters: ids.map((id) => chapter(id, prose(id))),
  }));
  const pages = SITE.map((name) => `<a href="${name}.html?lang=${lang}">${word(name)}</a>`);

  return fill(frame, {
    ...words,
    lang,
    locale,
    previewAddress: published(previewPath(lang)),
    previewWidth: String(PREVIEW.width),
    previewHeight: String(PREVIEW.height),
    otherLang: other.lang,
    otherFile: other.file,
    otherName: other.name,
    siteLinks: [`<a href="${file}" aria-current="page">${words.lesson}</a>`, ...pages].join("\n"),
    opening: prose("opening"),
    introduction: prose("introduction"),
    chapterLinks: parts.map(links).join("\n"),
    progress: "<span></span>".repeat(ORDER.length),
    chapters: parts.map(sections).join("\n"),
    footer: prose("footer"),
  });
}

/** Crawlers want a whole address, which only whoever publishes the site knows. @param {string} file */
function published(file) {
  const site = process.env.SITE_URL;
  return site ? new URL(file, site.replace(/\/?$/, "/")).href : file;
}

/** @param {string} id @param {string} html */
function chapter(id, html) {
  const [, title, body] = /^<h1>(.+?)<\/h1>(.*)/s.exec(html) ?? [];
  if (!title) throw new Error(`The chapter “${id}” does not begin with its title.`);
  return { id, number: ORDER.indexOf(id) + 1, title, body };
}

/** @typedef {{ title: string, chapters: ReturnType<typeof chapter>[] }} Part */

/** @param {Part} part */
function links({ title, chapters }) {
  const items = chapters.map(({ id, title }) => `<li><a href="#${id}">${title}</a></li>`);
  return `<div><p>${title}</p><ol start="${chapters[0].number}">${items.join("")}</ol></div>`;
}

/** @param {Part} part */
function sections({ title, chapters }) {
  const all = chapters.map(
    ({ id, number, title, body }) => `<section id="${id}">
<h2><a href="#${id}"><span class="number">${number}</span> ${title}</a></h2>${body}</section>`,
  );
  return `<p class="part">${title}</p>\n${all.join("\n")}`;
}
