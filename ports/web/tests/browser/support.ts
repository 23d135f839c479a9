// Serves the built site from a sub-folder, as a plain static server would, and plays it in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, dirname, extname, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { ROOT } from "../../bundle/scripts.ts";

export const BUILT = join(ROOT, "build/page");
const SUB_PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const PATIENCE = 180_000;

export const scratch = mkdtempSync(join(tmpdir(), "gait-page-"));

/** The names of the files that the server has sent. */
export const served = [];
const server = createServer((request, response) => {
  const { pathname } = new URL(request.url, "http://localhost");
  const name = pathname.slice(SUB_PATH.length) || "index.html";
  const path = join(BUILT, "site", name);
  if (!pathname.startsWith(SUB_PATH) || !existsSync(path)) return response.writeHead(404).end();
  served.push(name);
  response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
  response.end(readFileSync(path));
});
await new Promise((done) => server.listen(0, "127.0.0.1", done));
export const SITE = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;

export const browser = await chromium.launch({
  executablePath: process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  timeout: PATIENCE,
});

/** Uncaught errors, breaches of the page's policy, and requests to anywhere else. */
const faults = [];

after(async () => {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
  assert.deepEqual(faults, []);
});

let isOnCourse = true;

/** A test that goes on from the one before. After a failure, the rest would only wait in vain. */
export function step(name, run) {
  test(name, async (context) => {
    if (!isOnCourse) return context.skip("an earlier step failed");
    isOnCourse = false;
    await run(context);
    isOnCourse = true;
  });
}

/** A browser profile of its own. The window is small, since the processor does the drawing. */
export async function newVisitor(options = {}) {
  const context = await browser.newContext({
    viewport: { width: 900, height: 480 },
    deviceScaleFactor: 0.5,
    ...options,
  });
  context.setDefaultTimeout(PATIENCE);
  context.on("weberror", (event) => faults.push(event.error().stack || event.error().message));
  context.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
  context.on("request", (request) => {
    if (![SITE, "blob:", "data:", "file:"].some((start) => request.url().startsWith(start)))
      faults.push(request.url());
  });
  return context;
}

export const until = (page, condition, argument) =>
  page.waitForFunction(condition, argument, { polling: 50 });
export const playing = (page) => page.locator("#stage[data-state=playing]").waitFor();
export const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

export async function visit(context, address = SITE) {
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

export const param = (page, name) =>
  page.evaluate((wanted) => gait.params().find((each) => each.name === wanted), name);

export const paramBecomes = (page, name, value) =>
  until(page, (wanted) => gait?.params().find((each) => each.name === wanted.name)?.value === wanted.value, {
    name,
    value,
  });

export const ticksPass = async (page, count) =>
  until(page, (tick) => gait.player().tick >= tick, (await page.evaluate(() => gait.player().tick)) + count);

/** Writes files below the scratch folder, and gives their paths. */
export function write(texts) {
  return Object.entries(texts).map(([name, text]) => {
    const path = join(scratch, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  });
}

/** Drags real files or folders onto the page. */
export async function drop(page, files) {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, x: 700, y: 300, data });
  }
  await devtools.detach();
}

/** Does what starts a download, and gives the path of the file. */
export async function downloadBy(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const path = join(scratch, "downloads", download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Runs the desktop program, with none of this machine's mods or settings. */
export function desktop(...words) {
  const env = {
    ...process.env,
    XDG_DATA_HOME: join(scratch, "data"),
    XDG_CONFIG_HOME: join(scratch, "config"),
  };
  return execFileSync(join(ROOT, "build/gait"), words, {
    cwd: scratch,
    env,
    encoding: "utf8",
    stdio: "pipe",
  });
}

/** A style on the flat level that walks along +X by itself, at its `pace`. */
export const drifter = (
  pace,
  name = "Drifter",
) => `local style = { name = ${JSON.stringify(name)}, level = "flat" }
local params = gait.params {
  { "pace", ${pace}, min = 0, max = 20 },
}
style.params = params
function style.tick(player, input, dt)
  player:simple_move(vec3(params.pace, 0, 0), dt)
end
return style
`;
