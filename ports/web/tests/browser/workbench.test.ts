// One visitor's first session. Each test goes on from the one before, since a page load is slow.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { desktop, scratch, write } from "../desktop.ts";
import { BUILT, served } from "./site.ts";
import {
  downloadBy,
  newVisitor,
  param,
  paramBecomes,
  playing,
  shows,
  step,
  ticksPass,
  until,
  visit,
} from "./support.ts";

const context = await newVisitor();
const page = await visit(context);
const { keyboard } = page;
const code = page.locator(".cm-content");
const position = () => page.evaluate(() => gait.player().position);
let original: number;
let link: string;

step("it shows progress, and reaches its first frame in under 4 MB gzipped", async (t) => {
  assert.match(readFileSync(join(BUILT, "site/index.html"), "utf8"), /<progress/);
  await playing(page);
  const size = served.reduce(
    (sum, name) => sum + gzipSync(readFileSync(join(BUILT, "site", name))).length,
    0,
  );
  t.diagnostic(`${size} bytes gzipped: ${served.join(", ")}`);
  assert.ok(size < 4e6);
  assert.equal(await page.locator("#problem").textContent(), "");
  assert.equal(await page.locator("[role=tab]:enabled").count(), 3);
  await shows(page, ".lua-number", /\d/);
  original = (await param(page, "jump_height")).value;
});

step("a click takes the mouse, and the keys run and jump", async () => {
  await page.mouse.click(560, 300);
  await until(page, () => document.pointerLockElement?.id === "game" && gait.player().grounded);
  const start = await position();
  await keyboard.down("KeyW");
  await until(
    page,
    ([x, , z]) => Math.hypot(gait.player().position[0] - x, gait.player().position[2] - z) > 1,
    start,
  );
  await keyboard.up("KeyW");
  await keyboard.down("Space");
  await until(page, (y) => gait.player().position[1] > y + 0.2, start[1]);
  await keyboard.up("Space");
  await shows(page, "#guide", "Jump higher");
});

step("rewinding goes back in time", async () => {
  await ticksPass(page, 30);
  const { tick } = await page.evaluate(() => gait.player());
  await keyboard.down("Backspace");
  await until(page, (before) => gait.player().tick < before, tick);
  await keyboard.up("Backspace");
  await keyboard.press("Escape");
  await until(page, () => !document.pointerLockElement);
});

step("a number typed in the editor reaches the game, and its keys do not", async () => {
  await page.click("#guide-show");
  await keyboard.type("4");
  await paramBecomes(page, "jump_height", 4);
  await keyboard.press("End");
  // P would pause the game, and M open its menu.
  await keyboard.type(" -- pm");
  await ticksPass(page, 5);
  await shows(page, "#guide", "Tune it by feel");
});

step("completion knows the API, and an error shows on its line until it is fixed", async () => {
  await keyboard.press("Control+Home");
  await keyboard.press("End");
  await keyboard.type("\ngait.wa");
  await shows(page, ".cm-tooltip-autocomplete", "watch");
  await shows(page, ".cm-completionInfo", "Inside a task");
  await keyboard.insertText("tch = = 1");
  await shows(page, ".error-line", "gait.watch = = 1");
  await shows(page, ".error-cause", "unexpected symbol");
  await shows(page, "#problem", ".lua:2: ");
  await keyboard.press("Control+Shift+K");
  await keyboard.press("Control+s");
  await page.locator("#problem").waitFor({ state: "hidden" });
  assert.equal(await page.locator(".error-line").count(), 0);
});

step("F5's values appear in the editor, which keeps its typing, cursor and history", async () => {
  await page.evaluate(() => gait.setParam("style", "jump_height", 2.25));
  await page.click("#guide-close");
  await code.focus();
  await keyboard.press("Control+f");
  await keyboard.type("-- pm\n");
  await keyboard.press("Escape");
  await keyboard.press("End");
  await keyboard.insertText(" one");
  await keyboard.press("Control+s");
  await ticksPass(page, 30);
  await page.focus("#game");
  await keyboard.press("F5");
  await shows(page, ".cm-line", /jump_height.*2\.25.*-- pm one$/);
  await code.focus();
  await keyboard.insertText(" two");
  await shows(page, ".cm-line", /jump_height.*2\.25.*-- pm one two$/);
  for (const line of [/2\.25.*-- pm one$/, /jump_height\D*4\b.*-- pm one$/, /-- pm$/]) {
    await keyboard.press("Control+z");
    await shows(page, ".cm-line", line);
  }
  await paramBecomes(page, "jump_height", 4);
});

step("the tabs follow the game, and a library module can be edited", async () => {
  const camera = await page.locator("[role=tab]").nth(1).textContent();
  await page.focus("#game");
  await keyboard.press("F3");
  await page.locator("[role=tab]", { hasText: camera }).waitFor({ state: "detached" });

  await page.click("#files");
  await keyboard.insertText("lib/motion.lua");
  await keyboard.press("Enter");
  await shows(page, "#path", "lib/motion.lua");
  await keyboard.insertText('error("in the library")\n');
  await shows(page, "#problem", "in the library");
  await keyboard.press("Control+a");
  await keyboard.press("ArrowLeft");
  await keyboard.insertText("-- ");
  await page.locator("#problem").waitFor({ state: "hidden" });
});

step("the work downloads as a mod that the desktop plays, with its tuning", async () => {
  await page.evaluate(() => gait.setParam("style", "gravity", 31));
  await page.click("text=Download");
  const zip = await downloadBy(page, () => page.click("#download-mod"));
  const paths = write(unzipSync(readFileSync(zip)));
  assert.match(
    readFileSync(
      paths.find((path) => path.endsWith("lib/motion.lua")),
      "utf8",
    ),
    /^-- error/,
  );
  assert.match(
    readFileSync(
      paths.find((path) => path.endsWith("start.txt")),
      "utf8",
    ),
    /--set\ngravity=31\n/,
  );
  const mod = paths[0]
    .split("/")
    .slice(0, scratch.split("/").length + 1)
    .join("/");
  desktop("play", mod, "--frames", "2", "--size", "64x64", "--quality", "low");
  const style = paths.find((path) => path.includes("/styles/"));
  const [script] = write({
    "height.lua": `print(gait.game { style = ${JSON.stringify(style)} }.params.jump_height)`,
  });
  assert.equal(Number(desktop("run", script)), 4);
});

step("a recording downloads, and the desktop verifies it", async () => {
  await page.click("text=Download");
  desktop("replay", await downloadBy(page, () => page.click("#download-recording")), "--verify");
});

step("a reload keeps the typing and the unsaved tuning", async () => {
  await page.click("#share");
  link = await page.inputValue("#link");
  await keyboard.press("Escape");
  await page.locator("[role=tab]").first().click();
  await keyboard.press("Control+Home");
  await keyboard.insertText("-- last words\n");
  await page.reload();
  await playing(page);
  await shows(page, ".cm-line", "-- last words");
  await paramBecomes(page, "jump_height", 4);
  await paramBecomes(page, "gravity", 31);
});

step("the original comes back", async () => {
  await page.click("#restore");
  await paramBecomes(page, "jump_height", original);
  assert.doesNotMatch(await code.textContent(), /last words/);
});

step("a link brings its style and tuning, and leaves stored work alone", async () => {
  await keyboard.insertText("-- mine\n");
  const path = await page.locator("#path").textContent();
  await page.goto(link);
  await shows(page, "#path", /^my_\w+\/styles/);
  await playing(page);
  await paramBecomes(page, "jump_height", 4);
  await paramBecomes(page, "gravity", 31);
  assert.equal(new URL(page.url()).hash, "");
  await page.click("#files");
  await page.locator(".file", { hasText: new RegExp(`^${path}$`) }).click();
  await shows(page, ".cm-line", "-- mine");
  await context.close();
});
