// Keeping a jump as a test, with one of Gait's own styles. Each test goes on from the one before.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { DATA, MODS } from "../../src/files/paths.ts";
import { desktop, write } from "../desktop.ts";
import { PATIENCE } from "./site.ts";
import { downloadBy, newVisitor, paramBecomes, playing, step, ticksPass, until, visit } from "./support.ts";

const START = { style: `${DATA}/scripts/styles/classic.lua`, level: `${DATA}/levels/flat.lua` };
const TEST = `${MODS}/my_tests/tests/jump.lua`;
// In points from the picture's bottom left. At this size of window, a point is a CSS pixel.
const KEEP = [530, 140];
const LIGHT = [682, 218];

const context = await newVisitor({ viewport: { width: 1000, height: 640 } });
await context.addInitScript((start) => {
  if (location.host) localStorage["gait.session"] ??= JSON.stringify({ version: 1, start, folded: true });
}, START);
const page = await visit(context);
const { keyboard } = page;
const read = () => page.evaluate((path) => new TextDecoder().decode(gait.readFile(path) ?? undefined), TEST);
let kept: string;

async function placeOf([x, y]) {
  const box = await page.locator("#game").boundingBox();
  return { x: box.x + x, y: box.y + box.height - y };
}

async function lightBecomes(color: "green" | "red") {
  const { x, y } = await placeOf(LIGHT);
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; ) {
    const png = await page.screenshot({ clip: { x: x - 1, y: y - 1, width: 2, height: 2 } });
    const [red, green] = await page.evaluate(
      async (bytes) => {
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return [...pen.getImageData(0, 0, 1, 1).data];
      },
      [...png],
    );
    const [strong, weak] = color === "green" ? [green, red] : [red, green];
    if (strong > 180 && weak < 140) return;
    await page.waitForTimeout(200);
  }
  assert.fail(`the light is not ${color}`);
}

step("a jump is played, and the button keeps it", async () => {
  await playing(page);
  await page.focus("#game");
  await until(page, () => gait.player().grounded);
  await keyboard.down("KeyW");
  await ticksPass(page, 30);
  await keyboard.down("Space");
  await until(page, () => !gait.player().grounded);
  await keyboard.up("KeyW");
  await keyboard.up("Space");
  await until(page, () => gait.player().grounded);
  await keyboard.press("p");
  // The button is there once a paused frame has been drawn.
  for (let frame = 0; frame < 3; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));

  const { x, y } = await placeOf(KEEP);
  await page.mouse.click(x, y);
  await until(page, (path) => gait.readFile(path), TEST);
  kept = await read();
  assert.match(kept, /style = "classic".*jump = true.*lands_at/s);
});

step("its light is green, and follows a slider", async () => {
  await lightBecomes("green");
  await page.evaluate(() => gait.setParam("style", "walk_speed", 0));
  await lightBecomes("red");
  await page.evaluate(() => gait.setParam("style", "walk_speed", 5.5));
  await lightBecomes("green");
});

step("a reload keeps the file", async () => {
  await page.reload();
  await playing(page);
  await paramBecomes(page, "walk_speed", 5.5);
  assert.equal(await read(), kept);
});

step("the downloaded mod holds it, and it passes on the desktop", async () => {
  await page.click("text=Download");
  write(unzipSync(readFileSync(await downloadBy(page, () => page.click("#download-mod")))));
  assert.match(desktop("test", "my_classic"), /tests\/jump\.lua: can land.*1 passed, 0 failed/s);
  await context.close();
});
