// The game's module by itself: what it needs of a browser, and what it must survive there.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { desktop, scratch } from "../desktop.ts";
import { barePage, copyIn, play, ticks } from "./bare.ts";
import { until } from "./support.ts";

const STYLE = "/home/gait/mods/mine/styles/mine.lua";
const style = (tick) => `local params = gait.params { { "pace", 3, min = 0, max = 20 } }
return { params = params, level = "flat", tick = function(player, input, dt)
  ${tick}
end }`;
const WALK = "player:simple_move(input:wish() * params.pace, dt)";

const page = await play([STYLE], { [STYLE]: style(WALK) });
after(() => page.context().close());

const write = (path, text) => page.evaluate((given) => game.writeFile(...given), [path, text]);
const open = (path) => page.evaluate((given) => game.open(given), path);
const said = (text) => until(page, (part) => events.some((event) => event.text?.includes(part)), text);

test("a gamepad walks and turns", async () => {
  await page.focus("canvas");
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = { id: "Some Pad (STANDARD GAMEPAD)", connected: true, mapping: "standard", buttons };
    navigator.getGamepads = () => [null, { ...pad, axes: window.axes }];
    window.axes = [0, -1, 0, 0];
  });
  await said("Some Pad is ready");
  await until(page, () => game.player().position[2] < -0.5);
  await page.evaluate(() => Object.assign(window, { axes: [0, 0, 1, 0] }));
  await until(page, () => game.player().yaw !== 0);
  await page.evaluate(() => Object.assign(navigator, { getGamepads: () => [] }));
  await said("unplugged");
});

test("a key starts the sound, and F11 takes the screen", async () => {
  await page.evaluate(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...given) {
      window.sound = this.context;
      start.apply(this, given);
    };
  });
  await write(STYLE, style(`if input:pressed("jump") then gait.sound("jump") end ${WALK}`));
  await until(page, () => last("reloaded"));
  await page.press("canvas", "Space");
  await until(page, () => window.sound?.state === "running");

  await page.press("canvas", "F11");
  await until(page, () => document.fullscreenElement);
  await page.evaluate(() => document.exitFullscreen());
  await ticks(page, 10);
  await page.press("canvas", "F11");
  await until(page, () => document.fullscreenElement);
  await page.press("canvas", "F11");
  await until(page, () => !document.fullscreenElement);
});

test("the catalog lists the page's mod beside Gait's own scripts", async () => {
  const catalog = await page.evaluate(() => game.catalog());
  const styleCalled = (name) => catalog.find((each) => each.role === "style" && each.name === name);
  assert.deepEqual([styleCalled("mine").path, styleCalled("mine").bundled], [STYLE, false]);
  assert.equal(styleCalled("classic").bundled, true);
});

test("the picture follows the canvas, at this screen's half a pixel to a point", async () => {
  await page.setViewportSize({ width: 500, height: 330 });
  await until(page, () => document.querySelector("canvas").width === 250);
  assert.equal(await page.evaluate(() => document.querySelector("canvas").height), 150);
});

for (const [name, tick, cause] of [
  ["an endless loop", "while true do end", /ran too long/],
  ["endless recursion", "local function f() return 1 + f() end f()", /stack overflow/],
  ["recursion through C", "local function f() return (('a'):gsub('a', f)) end f()", /overflow/],
]) {
  test(`${name} is an error on its line, until it is fixed`, async () => {
    await write(STYLE, style(tick));
    await until(page, () => last("problem")?.problem);
    const problem = await page.evaluate(() => last("problem").problem);
    assert.deepEqual([problem.file, problem.line], [STYLE, 3]);
    assert.match(problem.cause, cause);
    await write(STYLE, style(WALK));
    await until(page, () => last("problem").problem === null);
    await ticks(page, 3);
  });
}

test("the Feel panel's Worker measures the page's file, as it is tuned", async () => {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.answers = [];
    Worker.prototype.postMessage = function (...given) {
      this.addEventListener("message", ({ data }) => answers.push(new TextDecoder().decode(data.answer)));
      post.apply(this, given);
    };
    game.setParam("style", "pace", 7.25);
    game.tool("panel");
  });
  await until(page, () => answers.some((text) => text.includes("7.25")));
  await page.evaluate(() => game.tool("panel"));
});

test("the importer is fetched for the first model that needs it", async () => {
  await copyIn(page, "tests/fuzz/seeds/gltf/plain.glb", "/work/plain.glb");
  assert.equal(await open("/work/plain.glb"), null);
  assert.deepEqual(await page.evaluate(() => fetched), ["gait.js", "gait.wasm"]);

  await page.evaluate(() => {
    // No file is known to crash or hang this importer, so it is made to, for two names.
    const real = load;
    const trouble = `
      const create = createGaitModule;
      createGaitModule = async (options) => {
        const made = await create(options);
        const serve = made._gait_serve;
        made._gait_serve = (job, at, size) => {
          const path = new TextDecoder().decode(made.HEAPU8.slice(at, at + 16));
          while (path.startsWith("/work/hang"));
          return serve(path.startsWith("/work/crash") ? 1e8 : job, at, size);
        };
        return made;
      };`;
    window.working = async (name) =>
      new Blob([await real(name), name === "importer.js" ? trouble : ""]).bytes();
    window.load = () => Promise.reject(new Error("offline"));
  });
  await copyIn(page, "tests/text/triangle.fbx", "/work/triangle.fbx");
  assert.match(await open("/work/triangle.fbx"), /triangle.fbx: .*did not load: offline/);
  await page.evaluate(() => Object.assign(window, { load: working }));

  for (const from of [
    "tests/text/triangle.fbx",
    "tests/text/triangle.dae",
    "tests/fuzz/seeds/gltf/optimize_draco.glb",
  ]) {
    const path = `/work/${from.split("/").at(-1)}`;
    await copyIn(page, from, path);
    assert.equal(await open(path), null);
    await until(page, (wanted) => last("playing").level.path === wanted, path);
  }
});

test("a saved level that loads two such models reloads with no error shown", async () => {
  const level = (body) => `return { build = function(world) world:box { size = { 9, 1, 9 } } ${body} end }`;
  await write("/work/level.lua", level(""));
  assert.equal(await open("/work/level.lua"), null);
  await copyIn(page, "tests/text/triangle.ply", "/work/a.ply");
  await copyIn(page, "tests/text/triangle.ac", "/work/b.ac");
  await page.evaluate(() => events.splice(0));
  await write("/work/level.lua", level('world:load("a.ply") world:load("b.ac")'));
  await until(page, () => last("reloaded"));
  const heard = await page.evaluate(() =>
    events.filter(({ type }) => type === "loading" || type === "problem"),
  );
  assert.deepEqual(
    heard.map((event) => event.name),
    ["a.ply", "b.ac", null],
  );
});

test("a model that crashes or hangs the importer is refused, and play goes on", async () => {
  for (const name of ["crash", "hang", "hang_again"])
    await copyIn(page, "tests/text/triangle.ply", `/work/${name}.ply`);
  assert.match(await open("/work/crash.ply"), /crash.ply: .*assimp crashed/);
  assert.match(await open("/work/hang.ply"), /hang.ply: .*still reading it/);

  const opening = open("/work/hang_again.ply");
  await until(page, () => last("loading").name === "hang_again.ply");
  await page.press("canvas", "Escape");
  assert.match(await opening, /cancelled/);
  assert.equal(await page.evaluate(() => last("playing")), undefined, "the level stays");
  await ticks(page, 3);
});

test("a lost context is drawn on again once it is restored", async () => {
  await page.evaluate(() => game.play("level", "flat"));
  const picture = async () => {
    await page.evaluate(() => events.splice(0) && game.tool("screenshot"));
    await until(page, () => last("file")?.path.endsWith(".png"));
    return page.evaluate(() => last("file").bytes.length);
  };
  const before = await picture();
  await page.evaluate(() => {
    window.loser = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
    loser.loseContext();
  });
  await until(page, () => last("context")?.lost);
  await page.evaluate(() => loser.restoreContext());
  await until(page, () => !last("context").lost);
  await ticks(page, 3);
  assert.ok((await picture()) > before / 2, "a blank picture would be far smaller");
  assert.equal(
    await page.evaluate(() => document.querySelector("canvas").getContext("webgl2").getError()),
    0,
  );
});

test("the playground is drawn as on the desktop, on a sharp screen", async (t) => {
  const sharp = await barePage({ viewport: { width: 240, height: 165 }, deviceScaleFactor: 2 });
  t.after(() => sharp.context().close());
  const words = ["explorer", "--level", "playground", "--quality", "high", "--no-hud", "--size", "480x270"];
  desktop("play", ...words, "--frames", "5", "--screenshot", "desktop.png");
  const [difference, width] = await sharp.evaluate(
    async ([args, png]) => {
      await start({ args });
      while (!last("stopped")) await new Promise(requestAnimationFrame);
      const [a, b] = await Promise.all(
        [game.readFile("/work/page.png"), new Uint8Array(png)].map(async (bytes) => {
          const pen = new OffscreenCanvas(480, 270).getContext("2d");
          pen.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0);
          return pen.getImageData(0, 0, 480, 270).data;
        }),
      );
      const sum = a.reduce((total, value, i) => total + Math.abs(value - b[i]), 0);
      return [sum / a.length, document.querySelector("canvas").width];
    },
    [
      [...words, "--frames", "5", "--screenshot", "page.png"],
      [...readFileSync(join(scratch, "desktop.png"))],
    ],
  );
  t.diagnostic(`mean difference ${difference.toFixed(2)} of 255`);
  assert.ok(difference < 1);
  assert.equal(width, 480);
});

test("the playground stays under 300 MB once history is full", async (t) => {
  const long = await barePage({ viewport: { width: 320, height: 210 } });
  t.after(() => long.context().close());
  await long.evaluate(() => start({ args: ["classic", "--level", "playground"] }));
  await long.evaluate(() => game.tool("panel"));
  await ticks(long, 10);
  await long.focus("canvas");
  for (const key of ["w", "d", "Space"]) await long.keyboard.down(key);
  // With nothing to draw, and a clock that runs fast, three minutes pass in seconds.
  await long.evaluate(() => {
    document.querySelector("canvas").style.height = "0";
    let time = performance.now();
    const { port1, port2 } = new MessageChannel();
    window.requestAnimationFrame = (frame) => {
      time += 100;
      port1.onmessage = () => frame(time);
      port2.postMessage(0);
    };
  });
  await ticks(long, 3 * 60 * 60);
  const megabytes = (await long.evaluate(() => game.memory())) / 1e6;
  t.diagnostic(`${megabytes.toFixed(0)} MB`);
  assert.ok(megabytes < 300);
});

test("wrong arguments reject the start, with the reason", async (t) => {
  const other = await barePage();
  t.after(() => other.context().close());
  const failure = await other.evaluate(() =>
    start({ args: ["clasic"] }).catch((error) => [error.code, error.message]),
  );
  assert.equal(failure[0], "start");
  assert.match(failure[1], /classic/);
});
