// The fenced blocks of a chapter, such as ```{figure} dda. docs/lesson.md shows how each is written.

import temml from "temml";
import { FIGURES } from "../../lesson/figures.js";
import { highlighted, programPath, syntaxOf } from "./listings.js";
import { sceneOf } from "./scene.js";
import { fill, lookUp, read } from "./sources.js";

/**
 * @typedef {object} Block
 * @property {string} argument What follows the block's name.
 * @property {string} body
 * @property {string} id The `id` attribute with a space before it, or nothing.
 * @property {import("./markdown.js").Context} context
 * @property {import("markdown-it").MarkdownIt} markdown
 */

/** The first paragraph describes a picture, and the second is its caption. @param {Block} block */
function legend({ body, context, markdown }) {
  const [description, caption] = body.trim().split("\n\n");
  return {
    description: markdown.renderInline(description, context),
    caption: caption ? `<figcaption>${markdown.renderInline(caption, context)}</figcaption>` : "",
  };
}

/** @param {Block} block */
function figure(block) {
  const { class: size = "", program, ...settings } = lookUp(FIGURES, block.argument, "figure");
  if (program) settings.scene = sceneOf(String(program), settings);
  const attributes = Object.entries(settings).map(
    ([name, value]) => `${name}="${block.markdown.utils.escapeHtml(String(value))}"`,
  );
  const { description, caption } = legend(block);
  return `<figure id="figure-${block.argument}" class="${size}">
<raycast-maze ${attributes.join(" ")}><p>${description}</p></raycast-maze>${caption}</figure>`;
}

/** @param {Block} block */
function sketch(block) {
  const { description, caption } = legend(block);
  const drawing = fill(read(`sketches/${block.argument}.svg`), block.context.words);
  return `<figure class="sketch"><div role="img" aria-label="${description}">${drawing}</div>${caption}</figure>`;
}

/** @param {Block} block */
function math({ argument, body }) {
  const formula = temml.renderToString(body, { displayMode: true, throwOnError: true });
  // A strict content security policy forbids the `style` that Temml adds.
  return formula.replace(/^<math.*?>/, `<math display="block" class="${argument}">`);
}

/** @param {Block} block */
function predict({ body, context, markdown }) {
  const { words, chapter } = context;
  const [question, list, explanation] = body.split(/^((?:- \[[ x]\] .+\n)+)/m);
  const choices = [...(list ?? "").matchAll(/- \[(.)\] (.+)/g)].map(([, mark, text]) => ({
    isRight: mark === "x",
    text: markdown.renderInline(text, context),
  }));
  const [right, ...alsoRight] = choices.filter(({ isRight }) => isRight);
  if (!right || alsoRight.length) throw new Error("A prediction needs choices, and exactly one [x].");
  const inputs = choices.map(
    ({ isRight, text }) =>
      `<label><input type="radio" name="${chapter}"${isRight ? " data-right" : ""}><span>${text}</span></label>`,
  );
  return `<div class="predict"><fieldset>
<legend><strong class="label">${words.predict}</strong> ${markdown.renderInline(question.trim(), context)}</legend>
${inputs.join("\n")}</fieldset>
<p class="hint">${words.chooseFirst}</p>
<details><summary>${words.checkAnswer}</summary>
<p class="verdict right">${words.right}</p><p class="verdict wrong"><span>${words.wrong}</span> ${words.answer} ${right.text}</p>
${markdown.render(explanation, context)}</details></div>`;
}

/**
 * `file`, `file#region`, or `name.{html,c}#region` for the same code in several languages.
 * @param {Block} block
 */
function listing({ argument, id, context: { lang, words } }) {
  const [path, region] = argument.split("#");
  const [, stem, extensions] = /(.+)\.\{(.+)\}/.exec(path) ?? [];
  /** @param {string} file @param {string} attributes */
  const code = (file, attributes) =>
    `<pre${attributes} tabindex="0"><code>${highlighted(file, lang, region)}</code></pre>`;

  if (extensions) {
    const files = extensions.split(",").map((extension) => `${stem}.${extension}`);
    const syntax = (/** @type {string} */ file) => ` data-syntax="${syntaxOf(file).name}"`;
    const buttons = files.map(
      (file, index) =>
        `<button${syntax(file)} aria-pressed="${!index}" hidden>${syntaxOf(file).name}</button>`,
    );
    const versions = files.map((file, index) => code(file, syntax(file) + (index ? " hidden" : "")));
    return `<div class="listing versions"${id}>
<p role="group" aria-label="${words.syntax}">${buttons.join("")}</p>${versions.join("")}</div>`;
  }
  if (region || path.endsWith(".diff")) return code(path, id);

  const address = programPath(path, lang);
  return `<div class="listing program"><p><span>${path}</span>
${path.endsWith(".html") ? `<a href="${address}">${words.run}</a>` : ""}
<a href="${address}" download>${words.download}</a>
<button hidden aria-live="polite" data-copied="${words.copied}" data-selected="${words.selected}">${words.copy}</button>
</p>${code(path, id)}</div>`;
}

export const BLOCKS = { figure, sketch, math, predict, listing };
