// Work in and out of the page: drops, links and downloads.
import {
  type Files,
  filesIn,
  folderOf,
  HOME,
  isBundled,
  isModel,
  isRecording,
  isScript,
  modOf,
  nameOf,
  relativeTo,
  shownPath,
  stemOf,
  WORK,
} from "../files/paths.ts";
import { messageOf, sameBytes } from "../files/text.ts";
import type { Runner } from "../game/runner.ts";
import { zip } from "../mods/archive.ts";
import { type Dropped, readDropped } from "../mods/drop.ts";
import { asMod, freeFolder, type Mod, type Opening, openingOf } from "../mods/incoming.ts";
import { fragmentOf, isLink, modOfFragment } from "../mods/link.ts";
import { gatherMod } from "../mods/outgoing.ts";
import type { Start } from "../mods/start.ts";
import type { Workspace } from "../work/workspace.ts";
import { byId, download } from "./dom.ts";
import { dismiss, notify } from "./notices.ts";

const isSameFolder = (a: Files, b: Files): boolean =>
  a.size === b.size && [...a].every(([path, bytes]) => sameBytes(bytes, b.get(path)));

export function downloadAllWork({ own }: Workspace): void {
  const named = (path: string): string =>
    isBundled(path) ? `edited/${shownPath(path)}` : relativeTo(path, HOME);
  download("gait-work.zip", zip("gait-work", new Map([...own].map(([path, bytes]) => [named(path), bytes]))));
}

export class Exchange {
  readonly #workspace: Workspace;
  readonly #runner: Runner;
  readonly #edit: (path: string) => void;
  #recordings = 0;

  constructor(workspace: Workspace, runner: Runner, edit: (path: string) => void) {
    this.#workspace = workspace;
    this.#runner = runner;
    this.#edit = edit;
  }

  downloadMod(): void {
    const { name, files } = this.#inPlay();
    download(`${name}.zip`, zip(name, files));
    notify("download", "news", `Unpack ${name}.zip, and on the desktop run: gait play ./${name}`);
  }

  /** Plays on in a mod of the user's own, so that the bundled style is free for another idea. */
  async copyMod(): Promise<void> {
    const mod = this.#inPlay();
    await this.playMod(this.#store(mod, freeFolder(mod.name, this.#workspace.own.keys())));
  }

  share(): void {
    const whole = fragmentOf(this.#inPlay());
    const fragment = whole ?? fragmentOf(this.#scriptsInPlay());
    if (!fragment) {
      notify("share", "trouble", "This mod is too large for a link. Download it, and send the zip.");
      return;
    }
    const field = byId<HTMLInputElement>("link");
    field.value = new URL(fragment, location.href).href;
    byId("link-is-partial").hidden = !!whole;
    byId("copy-link").textContent = "Copy";
    byId<HTMLDialogElement>("share-dialog").showModal();
    field.select();
  }

  /** Stores the mod in the page's address, if there is one, and says how it starts. */
  takeLink(): Start | undefined {
    if (!isLink(location.hash)) return undefined;
    const fragment = location.hash;
    // From here on it is the user's copy, which a reload must not replace.
    history.replaceState(null, "", location.pathname + location.search);
    try {
      const { folder, opening } = this.#adopt(modOfFragment(fragment));
      notify(
        "open",
        "news",
        `The link's mod is kept as ${nameOf(folder)}. Your other work is as you left it.`,
      );
      return "start" in opening ? opening.start : { style: opening.files[0] };
    } catch (error) {
      notify("open", "trouble", `The link cannot be opened: ${messageOf(error)}.`);
      return undefined;
    }
  }

  async open(dropped: Dropped[]): Promise<void> {
    const name = (dropped.find((each) => isModel(each.name) || isScript(each.name)) ?? dropped[0])?.name;
    if (!name) return;
    try {
      dismiss("open");
      const files = await readDropped(dropped);
      await this.#runner.settled();
      const paths = [...files.keys()];
      if (paths.some(isRecording) && !paths.some(isScript)) await this.#race(files);
      else await this.#openMod(asMod(stemOf(name), files));
    } catch (error) {
      notify("open", "trouble", `${name} cannot be opened: ${messageOf(error).replace(/\.?$/, ".")}`);
    }
  }

  async playMod(folder: string): Promise<void> {
    try {
      await this.#play(
        openingOf({ name: nameOf(folder), files: filesIn(this.#workspace.own, folder) }, folder),
      );
    } catch (error) {
      notify("open", "trouble", `${nameOf(folder)} cannot be played: ${messageOf(error)}`);
    }
  }

  removeMod(folder: string): void {
    for (const path of filesIn(this.#workspace.own, folder).keys()) {
      this.#workspace.write(`${folder}/${path}`, undefined, "page");
    }
  }

  #inPlay(): Mod {
    const settings = this.#runner.game ? this.#runner.tuning() : this.#runner.playing.settings;
    return gatherMod({ ...this.#runner.playing, settings }, this.#workspace);
  }

  /** The style and its camera, without the models and sounds that make a link too long. */
  #scriptsInPlay(): Mod {
    const { style, camera } = this.#runner.playing;
    const { name, files } = gatherMod({ style, camera, settings: this.#runner.tuning() }, this.#workspace);
    return {
      name,
      files: new Map([...files].filter(([path]) => /\.(lua|presets)$|^start\.txt$/.test(path))),
    };
  }

  #store(mod: Mod, folder: string): string {
    for (const [path, bytes] of mod.files) this.#workspace.write(`${folder}/${path}`, bytes, "page");
    return folder;
  }

  /** A mod goes into a new folder, unless just the same one is stored already. */
  #adopt(mod: Mod): { folder: string; opening: Opening; isNew: boolean } {
    const { own } = this.#workspace;
    const folders = [...new Set([...own.keys()].map(modOf))];
    const same = folders.find((folder) => folder && isSameFolder(mod.files, filesIn(own, folder)));
    const folder = same ?? freeFolder(mod.name, own.keys());
    const opening = openingOf(mod, folder);
    return { folder: this.#store(mod, folder), opening, isNew: !same };
  }

  async #openMod(mod: Mod): Promise<void> {
    const { folder, opening, isNew } = this.#adopt(mod);
    const files = "files" in opening ? opening.files : [];
    const before = this.#runner.playing;
    try {
      await this.#play(opening);
    } catch (error) {
      const script = files.find(isScript);
      if (script) this.#edit(script);
      else if (isNew) this.removeMod(folder);
      throw error;
    }
    const model = files.find(isModel);
    const isOneOfSeveral = [...mod.files.keys()].filter(isModel).length > 1;
    const wear = () => {
      dismiss("open");
      void this.#runner.start({ ...before, model: model && isOneOfSeveral ? folderOf(model) : model });
    };
    const actions = model ? [{ label: "Use it as the character", run: wear }] : [];
    notify("open", "news", `It is kept as the mod ${nameOf(folder)}.`, ...actions);
  }

  async #play(opening: Opening): Promise<void> {
    if ("start" in opening) {
      await this.#runner.start(opening.start);
    } else {
      const errors: string[] = [];
      for (const path of opening.files) errors.push((await this.#running().open(path)) ?? "");
      // Modules among loose scripts are no style, camera or level, and that is no fault.
      if (errors.every(Boolean)) throw new Error(errors[0]);
    }
  }

  /** A recording is not stored, since it cannot be edited and the user has its file. */
  async #race(files: Files): Promise<void> {
    const folder = `${WORK}/recording-${++this.#recordings}`;
    for (const [path, bytes] of files) this.#running().writeFile(`${folder}/${path}`, bytes);
    await this.#play({ files: [`${folder}/${[...files.keys()].find(isRecording)}`] });
    notify("open", "news", "The recording runs beside you as a ghost. R starts you both again.");
  }

  #running(): NonNullable<Runner["game"]> {
    if (!this.#runner.game) throw new Error("the game is not running");
    return this.#runner.game;
  }
}
