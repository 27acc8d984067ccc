// The editor in the page's own colours, which follow light and dark by themselves.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export const look = [
  EditorView.theme({
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5", maxHeight: "var(--editor-height)" },
    ".cm-content, .cm-gutter": { minHeight: "12em" },
    ".cm-content": { caretColor: "var(--text)" },
    ".cm-gutters": { border: "none", background: "var(--raised)", color: "var(--muted)" },
    ".cm-faulty": {
      background: "color-mix(in srgb, var(--bad) 10%, transparent)",
      boxShadow: "inset 3px 0 var(--bad)",
    },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--accent)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--y)" },
      { tag: tags.string, color: "var(--good)" },
      { tag: tags.comment, color: "var(--muted)" },
      { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
    ]),
  ),
];
