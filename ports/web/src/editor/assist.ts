// Completion and hover help in CodeMirror.
import { autocompletion, type Completion, type CompletionSource } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import { element } from "../ui/dom.ts";
import type { Member } from "./lua/definitions.ts";
import type { Library } from "./lua/scope.ts";
import { meaning, suggest } from "./lua/suggest.ts";

/** Backquotes mark code. */
const prose = (text: string): (Node | string)[] =>
  text.split("`").map((part, index) => (index % 2 ? element("code", "", part) : part));

function detailOf({ kind, type, params }: Member): string {
  if (kind !== "field") return `(${params.map(({ name }) => name).join(", ")})`;
  return type.startsWith("fun(") ? "function" : /^[\w.]*:/.test(type) ? "" : type;
}

function helpFor(member: Member): HTMLElement {
  const { name, kind, type, text, params } = member;
  const signature =
    kind === "field" ? `${name}: ${type}` : `${name}${detailOf(member)}${type && `: ${type}`}`;
  return element(
    "div",
    "help",
    element("code", "signature", detailOf(member) ? signature : name),
    text && element("p", "", ...prose(text)),
    ...params
      .filter((param) => param.text)
      .map((param) => element("p", "", ...prose(`\`${param.name}\` ${param.text}`))),
  );
}

const completionOf = (member: Member): Completion => ({
  label: member.name,
  detail: detailOf(member),
  info: member.text ? () => helpFor(member) : undefined,
});

export function assist(library: () => Library): Extension {
  const source: CompletionSource = ({ state, pos, explicit }) => {
    const found = suggest(library(), state.doc.toString(), pos, explicit);
    return found ? { from: found.from, options: found.members.map(completionOf), validFor: /^\w*$/ } : null;
  };
  const hover = hoverTooltip(({ state }, at) => {
    const word = state.wordAt(at);
    const member = word && meaning(library(), state.doc.toString(), word.to);
    return member?.text && word
      ? { pos: word.from, end: word.to, above: true, create: () => ({ dom: helpFor(member) }) }
      : null;
  });
  return [autocompletion({ override: [source], icons: false }), hover];
}
