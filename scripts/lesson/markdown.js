// The lesson's Markdown: CommonMark, definition lists, and the few additions that docs/lesson.md lists.

import markdownIt from "markdown-it";
import definitionLists from "markdown-it-deflist";
import { BLOCKS } from "./blocks.js";
import { lookUp, read } from "./sources.js";

/** @typedef {{ lang: string, words: import("./sources.js").Words, chapter: string }} Context */
/** @typedef {import("markdown-it").StateCore} State */

const ANCHOR = / \{#([\w-]+)\}$/;
const WORD_JOINER = "\u2060";

const markdown = markdownIt({ html: true }).use(definitionLists);
markdown.core.ruler.before("inline", "headings", headings);
markdown.core.ruler.push("spans", spans);
markdown.core.ruler.push("particles", particles);

markdown.renderer.rules.fence = (tokens, index, _, context) => {
  const { info, content } = tokens[index];
  const anchor = ANCHOR.exec(info)?.[1];
  const [, name = info, argument = ""] = /^\{(\w+)\} ?(.*)/.exec(info.replace(ANCHOR, "")) ?? [];
  const block = { argument, body: content, id: anchor ? ` id="${anchor}"` : "", markdown };
  return `${lookUp(BLOCKS, name, "block")({ ...block, context: /** @type {Context} */ (context) })}\n`;
};

/**
 * `## Title {#id}` links to itself, and is a level down because a chapter's title is an h2.
 * @param {State} state
 */
function headings({ tokens }) {
  tokens.forEach((open, index) => {
    if (open.type !== "heading_open" || open.tag === "h1") return;
    const [title, close] = tokens.slice(index + 1);
    const id = ANCHOR.exec(title.content)?.[1];
    if (!id) throw new Error(`The heading “${title.content}” has no {#id}.`);
    open.tag = close.tag = "h3";
    open.attrSet("id", id);
    title.content = `[${title.content.replace(ANCHOR, "")}](#${id})`;
  });
}

/**
 * `<b>Reset</b>` names a control, `*x*` is a variable, `[2](fact:name)` is a tested number, and
 * `[text](set:figure?fov=90)` sets a figure up.
 * @param {State} state
 */
function spans({ tokens }) {
  const inline = tokens.flatMap(({ children }) => children ?? []);
  inline.forEach((token, index) => {
    if (token.type === "html_inline" && token.content === "<b>") token.content = '<b class="ui">';
    if (token.tag === "em") token.tag = "var";
    const [, scheme, target] = /^(fact|set):(.+)/.exec(String(token.attrGet("href"))) ?? [];
    if (scheme === "set") {
      token.attrSet("href", `#figure-${target.split("?")[0]}`);
      token.attrSet("data-set", target.split("?")[1]);
    } else if (scheme === "fact") {
      token.tag = inline[index + 2].tag = "span";
      token.attrs = [["data-fact", target]];
    }
  });
}

/**
 * A line may break between a bracket or a degree sign and its Korean particle, unless they are joined.
 * @param {State} state
 */
function particles({ tokens }) {
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    if (token.type === "text") token.content = token.content.replaceAll(/(?<=[)°])(?=[가-힣])/g, WORD_JOINER);
  }
}

/** One file of a language's folder, as HTML. @param {Context} context */
export function render(context) {
  const path = `${context.lang}/${context.chapter}.md`;
  try {
    return markdown.render(read(path), context);
  } catch (cause) {
    throw new Error(`lesson/${path}: ${cause}`, { cause });
  }
}
