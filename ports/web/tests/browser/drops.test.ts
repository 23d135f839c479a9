// What comes from outside, and what goes wrong. Each test goes on from the one before.
import assert from "node:assert/strict";
import { dirname } from "node:path";
import { strToU8, zipSync } from "fflate";
import { fragmentOf } from "../../src/mods/link.ts";
import { desktop, drifter, scratch, write } from "../desktop.ts";
import { SITE } from "./site.ts";
import { drop, newVisitor, paramBecomes, playing, shows, step, ticksPass, until, visit } from "./support.ts";

const MARKUP = "<img src=x onerror=alert(1)>";
const FLOOR = "v -50 0 -50\nv -50 0 50\nv 50 0 50\nv 50 0 -50\nf 1 2 3 4\n";

const context = await newVisitor();
const link = fragmentOf({ name: "drift", files: new Map([["styles/drift.lua", strToU8(drifter(1))]]) });
const page = await visit(context, SITE + link);
const tabShows = (name) => shows(page, "[role=tab]", name);
const read = (path) => page.evaluate((name) => new TextDecoder().decode(gait.readFile(name)), path);

step("a first visit by a link plays its style", async () => {
  await playing(page);
  await paramBecomes(page, "pace", 1);
  await tabShows("flat.lua");
});

step("a link whose style does not load opens it at its error, and plays once it is fixed", async () => {
  const files = new Map([["styles/broken.lua", strToU8(`= ${drifter(7)}`)]]);
  await page.goto(SITE + fragmentOf({ name: "broken", files }));
  await shows(page, ".error-line", "= local style");
  await page.locator("[role=tab]").first().click();
  await page.keyboard.press("Delete");
  await paramBecomes(page, "pace", 7);
});

step("a dropped folder of the same name plays, opens in the editor, and overwrites nothing", async () => {
  await page.click("#files");
  await page.click("text=lib/motion.lua");
  const [style] = write({
    "drift/styles/drift.lua": drifter('require("speeds.pace")'),
    "drift/speeds/pace.lua": "return 2",
  });
  await drop(page, [dirname(dirname(style))]);
  await shows(page, "#path", "drift_2/styles/drift.lua");
  await paramBecomes(page, "pace", 2);
  assert.equal(await read("/home/gait/mods/drift/styles/drift.lua"), drifter(1));
});

step("a dropped script runs in the sandbox, and its text stays text", async () => {
  const script = drifter(3, MARKUP).replace(
    "player:simple",
    `assert(rawget(_G, "io"), "${MARKUP}") player:simple`,
  );
  await drop(page, write({ [`${MARKUP}.lua`]: `\ufeff${script.replaceAll("\n", "\r\n")}` }));
  await shows(page, "#problem", `${MARKUP}.lua:7: ${MARKUP}`);
  await shows(page, ".error-cause", MARKUP);
  await page.click("#files");
  await shows(page, ".file", MARKUP);
  await page.keyboard.press("Escape");
  assert.equal(await page.locator("img[src=x]").count(), 0);
});

step("a zip starts as its start.txt says, and one that reaches outside is refused", async () => {
  await drop(page, write({ "bad.zip": zipSync({ "../drift/styles/drift.lua": strToU8("") }) }));
  await shows(page, ".notice", "outside its folder");
  const files = {
    "styles/z.lua": strToU8(drifter(4)),
    "start.txt": strToU8("gait start 1\nstyles/z.lua\n--set\npace=0.5\n"),
  };
  await drop(page, write({ "zipped.zip": zipSync({ zipped: files }) }));
  await paramBecomes(page, "pace", 0.5);
});

step("a dropped model becomes the level", async () => {
  await drop(page, write({ "yard.obj": FLOOR }));
  await tabShows("yard.obj");
  await until(page, () => gait.player().grounded);
});

step("a model that the importer cannot survive is reported, and play goes on", async () => {
  const greedy =
    "ply\nformat ascii 1.0\nelement vertex 2000000000\nproperty float x\nproperty float y\nproperty float z\nend_header\n0 0 0\n";
  await drop(page, write({ "greedy.ply": greedy }));
  await shows(page, ".notice.error", "greedy.ply cannot be opened");
  await ticksPass(page, 5);
  await tabShows("yard.obj");
});

step("a dropped recording runs as a ghost", async () => {
  desktop("play", "simple", "--level", "flat", "--frames", "3", "--size", "64x64", "--record", "run.gaitrec");
  await drop(page, [`${scratch}/run.gaitrec`]);
  await shows(page, ".notice.info", "ghost");
});

step("a lost context is explained, and the game starts again with its script", async () => {
  await page.locator("[role=tab]").first().click();
  await page.keyboard.insertText("-- typed just before\n");
  await page.evaluate(() =>
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await shows(page, "#overlay", "graphics context");
  await page.click("text=Start again");
  await playing(page);
  await ticksPass(page, 5);
  await tabShows("yard.obj");
  await paramBecomes(page, "pace", 0.5);
  assert.match(await read("/home/gait/mods/zipped/styles/z.lua"), /^-- typed just before/);
  await context.close();
});
