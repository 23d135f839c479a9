// node bundle/site.ts MODULE OUT LICENCES
// Writes OUT/site, the static site, and OUT/player.html, the template that `gait pack` fills.
// MODULE is the folder of the WebAssembly module. LICENCES has the licence of each library in it.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type Plugin } from "esbuild";
import { bundledScripts, ROOT } from "./scripts.ts";

const HERE = join(import.meta.dirname, "..");
const MODULE_FILES = ["gait.js", "gait.wasm", "importer.js", "importer.wasm"];

const [moduleFolder, out, licenceFolder] = process.argv.slice(2);
if (!moduleFolder || !out || !licenceFolder)
  throw new Error("usage: node bundle/site.ts MODULE OUT LICENCES");

const read = (...parts: string[]): string => readFileSync(join(...parts), "utf8");
const moduleFiles = MODULE_FILES.map((name) => ({ name, bytes: readFileSync(join(moduleFolder, name)) }));
const icon = `data:image/svg+xml,${encodeURIComponent(read(HERE, "src/icon.svg"))}`;

const stampOf = (parts: (string | Buffer)[]): string =>
  parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);

const siteModule: Plugin = {
  name: "gait:site",
  setup(bundler) {
    const contents = JSON.stringify({
      BUNDLED: bundledScripts(),
      MODULE_SIZES: Object.fromEntries(moduleFiles.map(({ name, bytes }) => [name, bytes.length])),
      STAMP: stampOf(moduleFiles.map(({ bytes }) => bytes)),
    });
    bundler.onResolve({ filter: /^gait:site$/ }, ({ path }) => ({ path, namespace: "gait" }));
    bundler.onLoad({ filter: /./, namespace: "gait" }, () => ({ contents, loader: "json" }));
  },
};

/** The npm packages that have gone into a bundle. */
const packages = new Set<string>();

async function bundle(entry: string): Promise<string> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: HERE,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: ["chrome114", "firefox125", "safari17"],
    plugins: [siteModule],
  });
  for (const input of Object.keys(metafile.inputs)) {
    const name = input.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1];
    if (name) packages.add(name);
  }
  return outputFiles.map(({ text }) => text).join("");
}

function licencesIn(folder: string): [name: string, text: string][] {
  const ofPackage = (name: string): string => {
    const installed = join(HERE, "node_modules", name);
    return read(installed, readdirSync(installed).find((file) => /^licen[cs]e/i.test(file)) ?? "LICENSE");
  };
  return [
    ["gait.txt", read(ROOT, "LICENSE")],
    ...readdirSync(folder).map((name): [string, string] => [name, read(folder, name)]),
    ...[...packages].map((name): [string, string] => [
      `${name.replace("@", "").replace("/", "-")}.txt`,
      ofPackage(name),
    ]),
  ];
}

const licences = () => licencesIn(licenceFolder);

const fill = (template: string, values: Record<string, string>): string =>
  read(HERE, "src", template).replace(/\{\{(\w+)\}\}/g, (whole, key) => values[key] ?? whole);

async function writePlayer(path: string): Promise<void> {
  const [script, style] = [await bundle("src/player.ts"), await bundle("src/styles/player.css")];
  const notices = licences()
    .map(([name, text]) => `==== ${name} ====\n\n${text}`)
    .join("\n\n");
  const files = [...moduleFiles, { name: "licences", bytes: notices }].map(
    ({ name, bytes }) =>
      `<script id="${name}" type="application/gzip;base64">${gzipSync(bytes).toString("base64")}</script>`,
  );
  const script_hash = `sha256-${createHash("sha256").update(script).digest("base64")}`;
  writeFileSync(path, fill("player.html", { icon, style, script, script_hash, files: files.join("\n") }));
}

async function writeSite(folder: string): Promise<void> {
  const [script, style] = [await bundle("src/page.ts"), await bundle("src/styles/page.css")];
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, "licences"), { recursive: true });
  writeFileSync(join(folder, "index.html"), fill("page.html", { icon, stamp: stampOf([script, style]) }));
  writeFileSync(join(folder, "page.js"), script);
  writeFileSync(join(folder, "page.css"), style);
  for (const { name, bytes } of moduleFiles) writeFileSync(join(folder, name), bytes);
  for (const [name, text] of licences()) writeFileSync(join(folder, "licences", name), text);
}

mkdirSync(out, { recursive: true });
await writePlayer(join(out, "player.html"));
await writeSite(join(out, "site"));
