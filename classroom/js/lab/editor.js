// The entry of classroom.editor.js: CodeMirror, behind the few calls that the lab makes.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import * as commands from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { look } from "./look.js";

/** Marks a change that the page made, and so need not hear of. */
const fromPage = Annotation.define();
/** @type {Record<string, import("@codemirror/view").Command>} */
const COMMANDS = { indent: commands.indentMore, outdent: commands.indentLess, undo: commands.undo };

class Editor {
  #view;
  #label = new Compartment();
  #faultyLine = new Compartment();

  /**
   * @param {HTMLElement} host
   * @param {string} language
   * @param {string} code
   * @param {(code: string) => void} onEdit
   */
  constructor(host, language, code, onEdit) {
    const isPython = language === "python";
    this.#view = new EditorView({
      // In a shadow root CodeMirror adopts its styles. Elsewhere it adds a <style>, which a strict
      // policy blocks.
      parent: host.shadowRoot ?? host.attachShadow({ mode: "open" }),
      doc: code,
      extensions: [
        isPython ? pythonLanguage : javascriptLanguage,
        indentUnit.of(isPython ? "    " : "  "),
        EditorState.tabSize.of(4),
        EditorView.lineWrapping,
        [lineNumbers(), highlightSpecialChars(), indentOnInput(), bracketMatching(), closeBrackets(), look],
        commands.history(),
        // Tab is left unbound, so that it moves on as it does everywhere else.
        keymap.of([...closeBracketsKeymap, ...commands.defaultKeymap, ...commands.historyKeymap]),
        [this.#label.of([]), this.#faultyLine.of([])],
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const isTyped = docChanged && !transactions.some((change) => change.annotation(fromPage));
          if (isTyped) onEdit(state.doc.toString());
        }),
      ],
    });
  }

  /** @param {string} code */
  show(code) {
    const { doc } = this.#view.state;
    if (doc.toString() === code) return;
    const annotations = [fromPage.of(true), commands.isolateHistory.of("full")];
    this.#view.dispatch({ changes: { from: 0, to: doc.length, insert: code }, annotations });
  }

  /** @param {string} label */
  name(label) {
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.#view.dispatch({ effects: this.#label.reconfigure(attributes) });
  }

  /** @param {number} [line] */
  markLine(line) {
    const marks = EditorView.decorations.compute(["doc"], ({ doc }) => {
      if (!line) return Decoration.none;
      const { from } = doc.line(Math.min(line, doc.lines));
      return Decoration.set(Decoration.line({ class: "cm-faulty" }).range(from));
    });
    this.#view.dispatch({ effects: this.#faultyLine.reconfigure(marks) });
  }

  /** @param {number} line */
  goToLine(line) {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.#view.focus();
  }

  /** @param {string} key A symbol to type, or the name of a command. */
  press(key) {
    const view = this.#view;
    if (key in COMMANDS) COMMANDS[key](view);
    else view.dispatch(view.state.replaceSelection(key), { scrollIntoView: true, userEvent: "input.type" });
    view.focus();
  }

  destroy() {
    this.#view.destroy();
  }
}

Object.assign(window, { ClassroomEditor: Editor });
