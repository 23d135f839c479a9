// Fetches the WebAssembly module's files from beside the page.
import { MODULE_SIZES, STAMP } from "gait:site";

/** `onProgress` is called only for gait.wasm. The game shows its own bar for the importer. */
export async function fetchModuleFile(
  name: string,
  onProgress: (share: number) => void,
): Promise<Uint8Array> {
  if (location.protocol === "file:") {
    throw new Error("This page has to come from a web server. In its folder, run: python3 -m http.server");
  }
  const response = await fetch(`${name}?${STAMP}`).catch(() => undefined);
  if (!response?.ok || !response.body) {
    throw new Error(
      `${name} could not be fetched (${response ? `status ${response.status}` : "no connection"}).`,
    );
  }
  // Content-Length counts compressed bytes, so the size comes from the build.
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      received += chunk.length;
      if (name === "gait.wasm") onProgress(received / (MODULE_SIZES[name] ?? received));
      controller.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}
