// Reading lesson/, and putting its words into HTML.

import { readFileSync } from "node:fs";

/** @typedef {Record<string, string>} Words */

/** @param {string} path Within lesson/. */
export const read = (path) => readFileSync(new URL(`../../lesson/${path}`, import.meta.url), "utf8");

/** @param {string} lang @returns {Words} */
export const wordsOf = (lang) => JSON.parse(read(`${lang}/words.json`));

/**
 * An entry of a table, whose absence fails the build rather than leave a hole in the page.
 * @template T
 * @param {Record<string, T>} table
 * @param {string} key
 * @param {string} what
 */
export function lookUp(table, key, what) {
  if (!Object.hasOwn(table, key)) throw new Error(`There is no ${what} “${key}”.`);
  return table[key];
}

/**
 * Replaces each `{{name}}`, but not Trunk's own `{{__NAME__}}`.
 * @param {string} template
 * @param {Words} words
 */
export const fill = (template, words) =>
  template.replaceAll(/\{\{([a-z]\w*)\}\}/g, (_, name) => lookUp(words, name, "word"));
