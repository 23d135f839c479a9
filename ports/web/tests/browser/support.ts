// What the tests do as a visitor to the site.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { scratch } from "../desktop.ts";
import { browser, closeSite, PATIENCE, SITE } from "./site.ts";

/** Uncaught errors, breaches of the page's policy, and requests to anywhere else. */
const faults = [];

after(async () => {
  await closeSite();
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
export const playing = (page) => page.locator("#game-view[data-state=playing]").waitFor();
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
