// How CodeMirror looks and behaves. Its colours are in editor.css.
import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { errorLine } from "./error_line.ts";

const language = StreamLanguage.define({
  ...lua,
  token(stream, state) {
    const kind = lua.token(stream, state);
    if (kind !== "variable") return kind;
    if (/^(gait|vec3|quat)$/.test(stream.current())) return "builtin";
    // The mode takes a.b as one word.
    return stream.match(/^\s*[({]/, false) ? "variableName.function" : kind;
  },
});

/** Lets the next Tab leave the editor. CodeMirror does that only if Esc has nothing else to do. */
function freeTab(view: EditorView): boolean {
  view.setTabFocusMode(2000);
  return false;
}

const colours = tagHighlighter([
  { tag: tags.keyword, class: "lua-keyword" },
  { tag: tags.string, class: "lua-string" },
  { tag: tags.number, class: "lua-number" },
  { tag: tags.comment, class: "lua-comment" },
  { tag: [tags.standard(tags.variableName), tags.function(tags.variableName)], class: "lua-call" },
]);

export const setup: Extension = [
  language,
  syntaxHighlighting(colours),
  EditorView.darkTheme.of(true),
  EditorView.contentAttributes.of({ "aria-label": "Script" }),
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  highlightSelectionMatches(),
  drawSelection(),
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  search({ top: true }),
  tooltips({ parent: document.body }),
  errorLine,
  keymap.of([
    { key: "Escape", run: freeTab },
    { key: "Tab", run: acceptCompletion },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...searchKeymap,
    ...historyKeymap,
    indentWithTab,
  ]),
];
