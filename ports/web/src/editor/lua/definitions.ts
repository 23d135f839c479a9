// Reads the LuaLS annotations in a file of scripts/types, or in a module.

export interface Param {
  name: string;
  type: string;
  text: string;
}

export interface Member {
  name: string;
  kind: "field" | "function" | "method";
  /** A field's type, or that of a function's first result. */
  type: string;
  text: string;
  params: Param[];
}

export interface Class {
  base?: string;
  text: string;
  members: Map<string, Member>;
}

export interface Definitions {
  /** A table with no class of its own has one named after its variable. */
  classes: Map<string, Class>;
  aliases: Map<string, string>;
  globals: Map<string, Member>;
  /** What `require` gives for the file. */
  result?: Member;
}

export const field = (name: string, type = "", text = ""): Member => ({
  name,
  kind: "field",
  type,
  text,
  params: [],
});

/** Splits "fun(a: number): vec3|nil The rest." after its type. */
export function splitType(line: string): [type: string, rest: string] {
  let depth = 0;
  for (let at = 0; at < line.length; at++) {
    const letter = line.charAt(at);
    if ("(<{[".includes(letter)) depth++;
    if (")>}]".includes(letter)) depth--;
    const goesOn = /[:,|]/.test(line.charAt(at - 1)) || line[at + 1] === "|";
    if (letter === " " && depth === 0 && !goesOn)
      return [line.slice(0, at), line.slice(at).replace(/^[\s#]+/, "")];
  }
  return [line, ""];
}

function namedValue(line: string): Param {
  const [, name = "", rest = ""] = line.match(/^([^\s?]+)\??\s*(.*)/) ?? [];
  const [type, text] = splitType(rest);
  return { name, type, text };
}

/** The run of `---` lines above a line of code. */
interface Comment {
  words: string[];
  params: Param[];
  result?: string;
  className?: string;
}

class Reader {
  readonly #into: Definitions;
  readonly #scope: string;
  readonly #variables = new Map<string, Member>();
  #comment: Comment = { words: [], params: [] };
  /** The table whose constructor is open. */
  #filling: Class | undefined;

  constructor(into: Definitions, scope: string) {
    this.#into = into;
    this.#scope = scope;
  }

  read(line: string): void {
    const [, tag, rest = ""] = line.match(/^---\s*@(\w+)\s*(.*)/) ?? [];
    if (tag) this.#readTag(tag, rest);
    else if (line.startsWith("---")) this.#comment.words.push(line.slice(3).trim());
    else {
      this.#readCode(line);
      this.#comment = { words: [], params: [] };
    }
  }

  #takeWords(): string {
    return this.#comment.words.splice(0).join(" ");
  }

  /** A class may be declared in several files, each adding to it. */
  #declare(name: string): Class {
    const declared = this.#into.classes.get(name) ?? { text: "", members: new Map() };
    this.#into.classes.set(name, declared);
    return declared;
  }

  #readTag(tag: string, rest: string): void {
    const comment = this.#comment;
    if (tag === "class") {
      const [, name = "", base] = rest.match(/([\w.]+)(?:\s*:\s*([\w.]+))?\s*$/) ?? [];
      const declared = this.#declare(name);
      declared.base ??= base;
      declared.text = this.#takeWords() || declared.text;
      comment.className = name;
    } else if (tag === "alias") {
      const { name, type } = namedValue(rest);
      this.#into.aliases.set(name, type);
    } else if (tag === "field" && comment.className) {
      const { name, type, text } = namedValue(rest);
      this.#declare(comment.className).members.set(
        name,
        field(name, type, `${this.#takeWords()} ${text}`.trim()),
      );
    } else if (tag === "param") comment.params.push(namedValue(rest));
    else if (tag === "return") comment.result ??= splitType(rest)[0];
  }

  #function(name: string, kind: Member["kind"], names: string): Member {
    const params = (names.match(/[\w.]+/g) ?? []).map(
      (param) =>
        this.#comment.params.find((each) => each.name === param) ?? { name: param, type: "", text: "" },
    );
    return { name, kind, type: this.#comment.result ?? "", text: this.#takeWords(), params };
  }

  #addTo(variable: string, member: Member): void {
    const owner = this.#variables.get(variable) ?? this.#into.globals.get(variable);
    if (owner) this.#declare(owner.type).members.set(member.name, member);
  }

  #readTable(isLocal: boolean, path: string, isOpen: boolean): void {
    const type = this.#comment.className ?? `${this.#scope}:${path}`;
    const declared = this.#declare(type);
    const [, owner, name = path] = path.match(/^(.+)\.(\w+)$/) ?? [];
    const member = field(name, type, this.#takeWords() || declared.text);
    this.#variables.set(path, member);
    if (owner) this.#addTo(owner, member);
    else if (path === "return") this.#into.result = member;
    else if (!isLocal) this.#into.globals.set(name, member);
    this.#filling = isOpen ? declared : undefined;
  }

  #readCode(line: string): void {
    const [, local, table, rest] = line.match(/^(local )?([\w.]+)(?: =|(?<=^return)) \{(.*)/) ?? [];
    if (table) this.#readTable(!!local, table, !rest?.includes("}"));

    const [, key] = line.match(/^ {2}(\w+) =/) ?? [];
    if (key && !this.#filling?.members.has(key)) this.#filling?.members.set(key, field(key));
    if (line.startsWith("}")) this.#filling = undefined;

    const [, owner = "", joint, name, names = ""] =
      line.match(/^function ([\w.]+)([.:])(\w+)\(([^)]*)/) ?? [];
    if (name) this.#addTo(owner, this.#function(name, joint === ":" ? "method" : "function", names));

    const [, own, ownNames = ""] =
      line.match(/^(?:local function |(?=return function))(\w+)[^(]*\(([^)]*)/) ?? [];
    if (own) this.#variables.set(own, this.#function(own, "function", ownNames));

    const [, holder = "", constant, value = ""] = line.match(/^(\w+)\.(\w+) = ([^{].*)/) ?? [];
    if (constant)
      this.#addTo(holder, {
        ...(this.#variables.get(value) ?? field("", "", this.#takeWords())),
        name: constant,
      });

    const [, returned] = line.match(/^return (\w+)/) ?? [];
    if (returned) this.#into.result = this.#variables.get(returned === "function" ? "return" : returned);
  }
}

/** `scope` keeps the tables of these files apart from others that are called the same. */
export function readDefinitions(sources: string[], scope: string): Definitions {
  const definitions: Definitions = { classes: new Map(), aliases: new Map(), globals: new Map() };
  for (const source of sources) {
    const reader = new Reader(definitions, scope);
    for (const line of source.split("\n")) reader.read(line);
  }
  return definitions;
}
