// The page that `gait pack --for web` fills: one mod, its sliders, and nothing to fetch or store.
import { type Files, isInside, MODS, nameOf, WORK } from "./files/paths.ts";
import { fromBase64, messageOf } from "./files/text.ts";
import { GameView } from "./game/game_view.ts";
import { DROP_LIMITS, unzip } from "./mods/archive.ts";
import { asMod } from "./mods/incoming.ts";
import { byId, download } from "./ui/dom.ts";

const inlineBytes = (id: string) => fromBase64(byId(id).textContent ?? "");

function inlineFile(id: string): Response {
  return new Response(new Blob([inlineBytes(id)]).stream().pipeThrough(new DecompressionStream("gzip")));
}

const again = { label: "Start again", run: () => void play() };
const view = new GameView(
  async (name) => new Uint8Array(await inlineFile(name).arrayBuffer()),
  (cause) => view.fail("The game has stopped", [cause], again),
);

async function play(): Promise<void> {
  try {
    if (byId("mod").textContent?.startsWith("@"))
      throw new Error('It holds no mod yet. "gait pack" puts one in.');
    const mod = asMod("mod", unzip(inlineBytes("mod"), DROP_LIMITS));
    const folder = `${MODS}/${mod.name}`;
    const files: Files = new Map([...mod.files].map(([path, bytes]) => [`${folder}/${path}`, bytes]));
    await view.start({
      files,
      args: [folder],
      onEvent(event) {
        if (event.type === "playing") document.title = byId("title").textContent = event.style.title;
        if (event.type === "file" && event.bytes && isInside(event.path, WORK)) {
          download(nameOf(event.path), event.bytes.slice());
        }
      },
    });
  } catch (error) {
    view.fail("The game cannot run here", [messageOf(error)], again);
  }
}

byId("sliders").onclick = () => view.game?.tool("panel") && view.canvas.focus();
byId("about").onclick = async () => {
  byId("licence-text").textContent = await inlineFile("licences").text();
  byId<HTMLDialogElement>("licences-dialog").showModal();
};
// For the browser's console, and for tests.
Object.defineProperty(window, "gait", { get: () => view.game });
void play();
