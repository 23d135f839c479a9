// Takes the user's work out of the page, as a download or a link.
import { isEditable } from "../files/paths.ts";
import type { Runner } from "../game/runner.ts";
import { zip } from "../mods/archive.ts";
import { BACKUP, backupOf } from "../mods/backup.ts";
import type { Mod } from "../mods/incoming.ts";
import { fragmentOf } from "../mods/link.ts";
import { gatherMod } from "../mods/outgoing.ts";
import { START_FILE } from "../mods/start.ts";
import type { Workspace } from "../work/workspace.ts";
import { byId, download } from "./dom.ts";
import { notify } from "./notices.ts";

/** What is being played, with its tuning. */
export function modInPlay(workspace: Workspace, runner: Runner): Mod {
  return gatherMod({ ...runner.playing, settings: runner.tuning() }, workspace);
}

/** The style and its camera, without the models and sounds that make a link too long. */
function scriptsInPlay(workspace: Workspace, runner: Runner): Mod {
  const { style, camera } = runner.playing;
  const { name, files } = gatherMod({ style, camera, settings: runner.tuning() }, workspace);
  return { name, files: new Map([...files].filter(([path]) => isEditable(path) || path === START_FILE)) };
}

export function downloadMod({ name, files }: Mod): void {
  download(`${name}.zip`, zip(name, files));
  notify("download", "info", `Unpack ${name}.zip, and on the desktop run: gait play ./${name}`);
}

export function downloadAllWork({ own }: Workspace): void {
  download(`${BACKUP}.zip`, zip(BACKUP, backupOf(own)));
}

export function showShareDialog(workspace: Workspace, runner: Runner): void {
  const whole = fragmentOf(modInPlay(workspace, runner));
  const fragment = whole ?? fragmentOf(scriptsInPlay(workspace, runner));
  if (!fragment) {
    notify("share", "error", "This mod is too large for a link. Download it, and send the zip.");
    return;
  }
  const field = byId<HTMLInputElement>("link");
  field.value = new URL(fragment, location.href).href;
  byId("link-is-partial").hidden = !!whole;
  byId("copy-link").textContent = "Copy";
  byId<HTMLDialogElement>("share-dialog").showModal();
  field.select();
}

export function copyLink(): void {
  byId<HTMLInputElement>("link").select();
  // Unlike navigator.clipboard, this also works on a page served without HTTPS.
  if (document.execCommand("copy")) byId("copy-link").textContent = "Copied";
}
