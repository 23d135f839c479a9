// A packed mod, opened from disk with no network. Each test goes on from the one before.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { desktop, scratch, write } from "../desktop.ts";
import { newVisitor, playing, shows, step, ticksPass, until, visit } from "./support.ts";

write({
  "hop/styles/hop.lua": `local style = { name = "<b>Hop</b>", level = "yard" }
local list = { { "pace", 3, min = 0, max = 20 } }
for i = 1, 12 do list[i + 1] = { "spare_" .. i, 3, min = 0, max = 20 } end
local params = gait.params(list)
style.params = params
function style.tick(player, input, dt)
  if input:pressed("jump") then gait.sound("jump") end
  player:simple_move(input:wish() * params.pace, dt)
end
return style`,
  "hop/levels/yard.lua": `return { spawn = vec3(0, 3, 0), build = function(world) world:load("floor.obj") end }`,
  "hop/floor.obj": "v -500 2 -500\nv -500 2 500\nv 500 2 500\nv 500 2 -500\nf 1 2 3 4\n",
});
desktop("pack", "./hop", "--for", "web", "-o", "hop.html");

const context = await newVisitor({ offline: true, viewport: { width: 800, height: 500 } });
await context.addInitScript(() => {
  // No test machine has a gamepad or a listener, so the first is made up and sounds are counted.
  window.pad = { id: "Pad", connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons: [] };
  navigator.getGamepads = () => [pad];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    window.heard ||= this.context.state === "running" && this.buffer.getChannelData(0).some(Boolean);
    start.apply(this, args);
  };
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        window.measured ||= data.succeeded;
      });
    }
  };
});
const page = await visit(context, pathToFileURL(join(scratch, "hop.html")).href);

step("it plays the mod's style on the mod's model", async () => {
  await playing(page);
  await shows(page, "h1", "<b>Hop</b>");
  await until(page, () => gait.player().grounded);
  assert.ok(Math.abs((await page.evaluate(() => gait.player().position[1])) - 2) < 0.05);
});

step("the mouse turns the view, and a key makes a sound", async () => {
  await page.mouse.click(560, 300);
  await until(page, () => document.pointerLockElement);
  const { yaw } = await page.evaluate(() => gait.player());
  await page.mouse.move(600, 270, { steps: 4 });
  await until(page, (before) => gait.player().yaw !== before, yaw);
  await page.keyboard.press("Space");
  await until(page, () => window.heard);
});

step("a gamepad's stick moves the player", async () => {
  await page.evaluate(() => pad.axes.fill(-1, 1, 2));
  await until(page, () => gait.player().speed > 2.9);
  await page.evaluate(() => pad.axes.fill(0));
});

step("a slider can be dragged, and the Feel panel is measured", async () => {
  await page.keyboard.press("Tab");
  await until(page, () => !document.pointerLockElement && window.measured);
  // One of two heights is on a row, wherever the panel's rows begin.
  for (const y of [190, 202]) {
    await page.mouse.move(620, y);
    await page.mouse.down();
    await ticksPass(page, 20);
    await page.mouse.move(680, y);
    await ticksPass(page, 20);
    await page.mouse.up();
  }
  await until(page, () => gait.params().some(({ differs, value }) => differs && value > 3));
});

step("it holds the licences", async () => {
  await page.click("#about");
  await shows(page, "#licence-text", "PUC-Rio");
  await context.close();
});
