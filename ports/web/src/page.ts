// The workbench page: the game, with an editor beside it.
import { BUNDLED } from "gait:site";
import { modOf, ROLES, type Role, shownPath } from "./files/paths.ts";
import { FIRST_START, Runner } from "./game/runner.ts";
import { droppedIn } from "./mods/drop.ts";
import { byId } from "./ui/dom.ts";
import { EditorPane } from "./ui/editor_pane.ts";
import { setUpFileList } from "./ui/file_list.ts";
import { setUpGuide } from "./ui/guide.ts";
import { setUpLayout } from "./ui/layout.ts";
import { ModOpener } from "./ui/mod_opener.ts";
import { dismiss, notify } from "./ui/notices.ts";
import { copyLink, downloadAllWork, downloadMod, modInPlay, showShareDialog } from "./ui/sharing.ts";
import { Autosave } from "./work/autosave.ts";
import { session } from "./work/session.ts";
import { Workspace } from "./work/workspace.ts";

const encoder = new TextEncoder();
const workspace = new Workspace(
  new Map(Object.entries(BUNDLED).map(([path, text]) => [path, encoder.encode(text)])),
);
const rescue = { label: "Download all my work", run: () => downloadAllWork(workspace) };
const runner = new Runner(workspace, rescue);
const pane = new EditorPane(workspace, runner);
const modOpener = new ModOpener(workspace, runner, pane);
const autosave = new Autosave(workspace, {
  onError(why) {
    byId("kept").textContent = why ? "Not stored" : "Kept in this browser";
    byId("kept").classList.toggle("broken", !!why);
    if (why)
      notify("storage", "error", `${why} What you change now lasts only while this tab is open.`, rescue);
    else dismiss("storage");
  },
  onConflict(path) {
    const text = `Two tabs changed one script at once. The earlier version is kept as ${shownPath(path)}.`;
    notify(path, "error", text, { label: "Open it", run: () => pane.edit(path) });
  },
});

function removeMod(folder: string): void {
  const isInPlay = [...ROLES, "model" as const].some((role) => modOf(runner.playing[role] ?? "") === folder);
  if (isInPlay) void runner.start(FIRST_START);
  modOpener.removeMod(folder);
}

function setUpButtons(): void {
  const chooser = byId<HTMLInputElement>("chooser");
  const actions: Record<string, () => unknown> = {
    menu: () => runner.game?.tool("menu") && runner.view.canvas.focus(),
    sliders: () => runner.game?.tool("panel") && runner.view.canvas.focus(),
    open: () => chooser.click(),
    share: () => showShareDialog(workspace, runner),
    "download-mod": () => downloadMod(modInPlay(workspace, runner)),
    "download-recording": () => runner.game?.tool("save_run"),
    "download-all": rescue.run,
    "copy-mod": () => modOpener.playCopy(modInPlay(workspace, runner)),
    "copy-link": copyLink,
  };
  for (const [id, run] of Object.entries(actions)) byId(id).onclick = run;
  byId("downloads").onclick = () => byId("downloads").hidePopover();
  chooser.onchange = () => {
    void modOpener.open([...(chooser.files ?? [])]);
    chooser.value = "";
  };
}

function setUpDrops(): void {
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    byId("drop-hint").hidden = event.type !== "dragover";
    if (event.type === "drop") void modOpener.open(droppedIn(event.dataTransfer));
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, true);
}

function setUpKeys(): void {
  addEventListener("keydown", (event) => {
    const hasModifier = event.ctrlKey || event.metaKey;
    const isTuningSave =
      event.key === "F5" && !hasModifier && event.target !== runner.view.canvas && !!runner.game;
    if (!isTuningSave && !(hasModifier && event.key.toLowerCase() === "s")) return;
    event.preventDefault();
    runner.sync.flush();
    if (isTuningSave) runner.game?.tool("save");
  });
}

async function main(): Promise<void> {
  setUpLayout();
  setUpButtons();
  setUpDrops();
  setUpKeys();
  setUpFileList(workspace, {
    edit: (path) => pane.edit(path),
    playMod: (folder) => void modOpener.playMod(folder),
    removeMod,
  });
  addEventListener("beforeunload", (event) => autosave.hasFailed && event.preventDefault());
  await autosave.open();

  // Another tab may have removed what this one last played.
  const isThere = (role: Role): boolean => !!workspace.read(session.start?.[role] ?? "");
  const missing = Object.fromEntries(ROLES.filter((role) => !isThere(role)).map((role) => [role, undefined]));
  if (isThere("style")) runner.playing = { ...FIRST_START, ...session.start, ...missing };
  const start = modOpener.takeLink() ?? runner.playing;
  pane.refresh();
  setUpGuide(workspace, runner, pane);
  addEventListener("hashchange", () => {
    const linked = modOpener.takeLink();
    if (linked) void runner.start(linked);
  });
  await runner.start(start);
}

// For the browser's console, and for tests.
Object.defineProperty(window, "gait", { get: () => runner.game });
void main();
