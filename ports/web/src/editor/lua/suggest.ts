// What may be typed at a place in a script, and what a name there means.
import { field, type Member } from "./definitions.ts";
import { chainAtEnd, type Library, openBracket, paramsIn, Scope } from "./scope.ts";

const WORDS =
  `and break do else elseif end false for function goto if in local nil not or repeat return then true until
  while assert error getmetatable ipairs next pairs pcall print require select setmetatable tonumber tostring type`.split(
    /\s+/,
  );

/** How far back an expression, or a table of options, may start. */
const REACH = 4000;

export interface Suggestions {
  from: number;
  members: Member[];
}

/** Blanks strings and comments, whose brackets and dots mean nothing. */
const codeOf = (text: string): string =>
  text.replace(/--.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g, (found) => " ".repeat(found.length));

/** The keys of the table that is open at the end of `code`, if a function's annotations give them. */
function optionKeys(scope: Scope, code: string): Member[] {
  const brace = openBracket(code);
  if (code[brace] !== "{" || !/[{,]\s*$/.test(code)) return [];
  let callee = code.slice(0, brace).trimEnd();
  if (/[(,]$/.test(callee)) callee = callee.slice(0, Math.max(openBracket(callee), 0));
  const params = scope.resolve(chainAtEnd(callee))?.params ?? [];
  const tables = params.filter(({ type }) => /Options|Filter|Capsule/.test(type));
  return tables.flatMap(({ type }) => scope.members(field("", type))).filter(({ kind }) => kind === "field");
}

/** Where Gait keeps what a style's `moves` and a camera's `parts` can name. */
const listedIn = (kind: string): string => (kind === "move" ? "lib.moves." : "lib.camera.");

/** Within a string, the modules that `require`, a list of moves or a list of parts can name. */
function moduleNames(library: Library, before: string): Member[] | undefined {
  const kind = before.match(/\b(move|part)s\s*=\s*\{(?:[^{}"]|"[\w.]*")*"$/)?.[1];
  if (!kind && !/\brequire\s*\(?\s*["']$/.test(before)) return undefined;
  const prefix = kind ? listedIn(kind) : "";
  return library
    .moduleNames()
    .flatMap((name) => (name.startsWith(prefix) ? field(name.slice(prefix.length)) : []));
}

/** Within `move_params` or `part_params`, the parameters of what the script lists. */
function listedParams(library: Library, text: string, code: string): Member[] {
  const kind = code.slice(0, openBracket(code)).match(/\b(move|part)_params\s*=\s*$/)?.[1];
  if (!kind || !/[{,]\s*$/.test(code)) return [];
  const names = text.match(`\\b${kind}s\\s*=\\s*\\{([^}]*)`)?.[1]?.match(/[\w.]+/g) ?? [];
  return names.flatMap((name) =>
    paramsIn(library.module(listedIn(kind) + name) ?? library.module(name) ?? ""),
  );
}

/** Of two with one name the first counts, as a class's own member does over its base's. */
const distinct = (members: Member[]): Member[] => [
  ...new Map(members.toReversed().map((member) => [member.name, member])).values(),
];

/** `isAsked` is false when the list would open unbidden. */
export function suggest(
  library: Library,
  text: string,
  cursor: number,
  isAsked = true,
): Suggestions | undefined {
  const before = text.slice(Math.max(cursor - REACH, 0), cursor);
  const name = before.slice(-100).match(/[\w.]*$/)?.[0] ?? "";
  const modules = moduleNames(library, before.slice(0, before.length - name.length));
  if (modules) return { from: cursor - name.length, members: modules };

  const word = before.slice(-100).match(/\w*$/)?.[0] ?? "";
  const code = codeOf(before);
  const isInText = !code.endsWith(word) || /["']/.test(code.slice(code.lastIndexOf("\n") + 1));
  if (isInText || /^\d/.test(word)) return undefined;

  const from = cursor - word.length;
  const stem = code.slice(0, code.length - word.length);
  const scope = new Scope(library, text, cursor);
  if (/(?<!\.)\.$|:$/.test(stem)) {
    const owner = scope.resolve(chainAtEnd(stem.slice(0, -1)));
    const members = owner ? scope.members(owner) : [];
    return {
      from,
      members: distinct(members.filter(({ kind }) => (kind === "method") === stem.endsWith(":"))),
    };
  }
  const isNewName = /\b(local|function|for) +$/.test(stem);
  if (!isAsked && (!word || isNewName)) return undefined;
  const keys = [...optionKeys(scope, stem), ...listedParams(library, text, stem)];
  return {
    from,
    members: distinct(keys.length ? keys : [...scope.names(), ...WORDS.map((name) => field(name))]),
  };
}

/** What the name that ends at `end` means. */
export function meaning(library: Library, text: string, end: number): Member | undefined {
  const code = codeOf(text.slice(Math.max(end - REACH, 0), end));
  return /\w/.test(code.slice(-1)) ? new Scope(library, text, end).resolve(chainAtEnd(code)) : undefined;
}
