// Serves the built site from a sub-folder, as a plain static server would, and starts Chromium.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";
import { ROOT } from "../../bundle/scripts.ts";

export const BUILT = join(ROOT, "build/page");
const SUB_PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
export const PATIENCE = 180_000;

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

export async function closeSite() {
  await browser.close();
  server.close();
}
