// Works out what an expression in a script is, from annotations, assignments and the usual names.
// It reads the text as it stands, since code that is being typed seldom parses.
import {
  type Class,
  type Definitions,
  field,
  type Member,
  readDefinitions,
  splitType,
} from "./definitions.ts";

export interface Library {
  /** From scripts/types. */
  types: Definitions;
  /** The source of what `require(name)` would load. */
  module(name: string): string | undefined;
  moduleNames(): string[];
}

/** What the manual and the bundled scripts call their arguments. */
const USUAL_NAMES = new Map(
  Object.entries({
    player: "gait.Player",
    actor: "gait.Player",
    input: "gait.Input",
    world: "gait.World",
    view: "gait.View",
    rig: "gait.Rig",
    hit: "gait.Hit",
    other: "gait.Collider",
    trigger: "gait.Collider",
    velocity: "vec3",
    style: "gait.Style",
    camera: "gait.Camera",
    level: "gait.Level",
  }),
);

const STANDARD = new Map(
  Object.entries({
    math: "abs acos asin atan ceil cos deg exp floor fmod huge log max min modf pi rad random sin sqrt tan tointeger type",
    string: "byte char find format gmatch gsub len lower match rep reverse sub upper",
    table: "concat insert move pack remove sort unpack",
    coroutine: "close create isyieldable resume running status wrap yield",
    utf8: "char codepoint codes len offset",
  }),
);

const OPENERS = "({[";
const CLOSERS = ")}]";
const DEEPEST_ASSIGNMENT = 6;

/** The bracket that is open at the end of `text`, or -1. */
export function openBracket(text: string): number {
  for (let at = text.length - 1, depth = 0; at >= 0; at--) {
    if (CLOSERS.includes(text.charAt(at))) depth++;
    else if (OPENERS.includes(text.charAt(at)) && depth-- === 0) return at;
  }
  return -1;
}

/** The names in the expression that ends `text`: "a.b:c(1)" gives a, b, c and "()". */
export function chainAtEnd(text: string): string[] {
  const chain: string[] = [];
  for (let rest = text.trimEnd(); ; ) {
    if (/[)}]/.test(rest.slice(-1))) {
      chain.unshift("()");
      rest = rest.slice(0, Math.max(openBracket(rest.slice(0, -1)), 0)).trimEnd();
      continue;
    }
    const [whole = "", joint, name] = rest.slice(-100).match(/((?<!\.)\.|:)?([A-Za-z_]\w*)$/) ?? [];
    if (!name) return [];
    chain.unshift(name);
    if (!joint) return chain;
    rest = rest.slice(0, -whole.length).trimEnd();
  }
}

/** The parameters that a script or a move declares, each with its unit as its type. */
export function paramsIn(source: string): Member[] {
  return [...source.matchAll(/^\s*\{\s*"(\w+)",(.*)/gm)].map(([, name = "", rest = ""]) =>
    field(name, rest.match(/unit = "([^"]*)"/)?.[1], rest.match(/tip = "([^"]*)"/)?.[1]),
  );
}

export class Scope {
  readonly #library: Library;
  readonly #text: string;
  readonly #cursor: number;
  readonly #definitions: Definitions[];

  constructor(library: Library, text: string, cursor: number) {
    this.#library = library;
    this.#text = text;
    this.#cursor = cursor;
    this.#definitions = [library.types, readDefinitions([text], "")];
  }

  /** The globals, and the locals above the cursor. */
  names(): Member[] {
    const declarations = this.#text
      .slice(0, this.#cursor)
      .matchAll(/\b(?:local(?: function)?|for) ([\w, ]+)|function[\w.: ]*\(([^)]*)/g);
    const locals = [...declarations].flatMap(
      ([, names, params]) => (names ?? params)?.match(/[A-Za-z_]\w*/g) ?? [],
    );
    return [
      ...this.#library.types.globals.values(),
      ...[...STANDARD.keys(), ...locals].map((name) => field(name)),
    ];
  }

  resolve(chain: string[], before = this.#cursor, depth = 0): Member | undefined {
    const [first, ...rest] = chain;
    let found = first && depth < DEEPEST_ASSIGNMENT ? this.#variable(first, before, depth) : undefined;
    for (const name of rest) {
      if (!found) return undefined;
      if (name !== "()") found = this.members(found).find((member) => member.name === name);
      else found = field("", this.#library.types.globals.get(found.name) === found ? found.name : found.type);
    }
    return found;
  }

  members(of: Member): Member[] {
    if (of.kind !== "field") return [];
    if (of.type === "gait.Params") return paramsIn(this.#text);
    if (of.name === "state") {
      const uses = [...this.#text.matchAll(/\bstate\.(\w+)/g)];
      return uses
        .filter((use) => use.index + use[0].length !== this.#cursor)
        .map(([, name = ""]) => field(name));
    }
    return (
      STANDARD.get(of.type)
        ?.split(" ")
        .map((name) => field(name)) ?? this.#membersOfType(of.type, new Set())
    );
  }

  #membersOfType(type: string, seen: Set<string>): Member[] {
    return (type.match(/[\w.:/-]+(?![\w.:/-]|\[\])/g) ?? []).flatMap((name) => {
      if (seen.has(name) || /fun\(|</.test(type)) return [];
      seen.add(name);
      const classes = this.#definitions.flatMap((each): Class | [] => each.classes.get(name) ?? []);
      const others = [
        ...classes.map((each) => each.base),
        ...this.#definitions.map((each) => each.aliases.get(name)),
      ];
      return [
        ...classes.flatMap((each) => [...each.members.values()]),
        ...others.flatMap((other) => (other ? this.#membersOfType(other, seen) : [])),
      ];
    });
  }

  #variable(name: string, before: number, depth: number): Member | undefined {
    const declaration = new RegExp(
      `---@param ${name}\\?? (.*)|(?:---@type (.*)\\n\\s*)?\\blocal ((?:\\w+, *)*)${name}\\b[\\w, ]*=\\s*(.*)`,
      "g",
    );
    const latest = [...this.#text.slice(0, before).matchAll(declaration)].at(-1);
    const [, param, annotated, earlier = "", value = ""] = latest ?? [];
    const stated = param ?? annotated ?? value.match(/---@type (.*)/)?.[1];
    if (stated) return field(name, ...splitType(stated));

    const assigned = latest && this.#assigned(value, earlier.split(",").length - 1, latest.index, depth);
    if (assigned?.type || assigned?.params.length) return { ...assigned, name };
    const usual = USUAL_NAMES.get(name) ?? (STANDARD.has(name) ? name : "");
    const own = this.#definitions[1]?.classes.has(`:${name}`) ? `:${name}` : "";
    return this.#library.types.globals.get(name) ?? field(name, usual || own);
  }

  /** What the value at `index` of the list `values` is. */
  #assigned(values: string, index: number, at: number, depth: number): Member | undefined {
    const module = values.match(/^require\s*\(?\s*["']([^"']+)/)?.[1];
    if (module) {
      const definitions = readDefinitions([this.#library.module(module) ?? ""], module);
      this.#definitions.push(definitions);
      return definitions.result;
    }
    if (values.startsWith("gait.params")) return field("", "gait.Params");
    let flat = values.replace(/--.*/, "");
    for (let level = 0; level < DEEPEST_ASSIGNMENT; level++)
      flat = flat.replace(/\([^(){}]*\)|\{[^(){}]*\}/g, "@");
    const operands = (flat.replace(/[({].*/, "@").split(",")[index] ?? "").split(/[-+*/]|\b(?:and|or)\b/);
    const known = operands.map((operand) =>
      this.resolve(chainAtEnd(operand.replaceAll("@", "()")), at, depth + 1),
    );
    // A number times a vector is a vector.
    return known.find((each) => each && this.members(each).length > 0) ?? known[0];
  }
}
