import assert from "node:assert/strict";
import { test } from "node:test";
import { libraryOf } from "../../src/editor/lua/library.ts";
import { meaning, suggest } from "../../src/editor/lua/suggest.ts";
import { DATA, MODS } from "../../src/files/paths.ts";
import { bytes, freshWorkspace, seeded, text } from "./support.ts";

const workspace = freshWorkspace();
workspace.write(
  `${MODS}/leap/moves/vault.lua`,
  bytes("local vault = {}\n--- Over it.\nfunction vault.try(player) end\nreturn vault"),
  "page",
);
const library = libraryOf(workspace, `${MODS}/leap/styles/leap.lua`);
const offered = (source) =>
  suggest(library, source, source.length, false)?.members.map(({ name }) => name) ?? [];

for (const [source, wanted, unwanted] of [
  ["gait.", "watch", "x"],
  ["gait.draw.", "line", "watch"],
  ["player.", "grounded", "move"],
  ["player:", "move", "grounded"],
  ["player.world:", "raycast", "wish"],
  ["input:wish():", "normalized", "down"],
  ["player.position:flat():normalized().", "x", "flat"],
  ["vec3.", "up", "x"],
  ["vec3(1, f(2), 3):", "dot", "up"],
  ["math.", "sqrt", "format"],
  ["style.", "on_launch", "build"],
  ['local found = player.world:raycast(a, b, 3, { ignore = ")" })\nif found.', "normal", "grounded"],
  ["local world, feet = player.world, player.position\nfeet:", "dot", "raycast"],
  ["local wanted = speed * input:wish()\nwanted:", "lerp", "wish"],
  ["---@param who gait.Player\nlocal function f(who)\n  who:", "launch", "wish"],
  ['local m = require("lib.motion")\nm.', "jump_speed", "by_flags"],
  ['local palette = require "lib.palette"\npalette.', "slate", "x"],
  ['local vault = require("moves.vault")\nvault.', "try", "x"],
  ['require("', "lib.motion", "styles.classic"],
  ['require("mo', "moves.vault", "types.gait"],
  ['local p = gait.params {\n  { "grip", 1 },\n}\np.', "grip", "params"],
  ["player.state.fuel = 1\nlocal state = player.state\nstate.fu", "fuel", "fu"],
  ["world:box { position = vec3(1, 2, 3), s", "size", "while"],
  ["world:raycast(a, b, 1, { i", "ignore", "if"],
  ['style.moves = { "jump", "g', "glide", "lib.motion"],
  ['style.moves = { "jump" }\nstyle.move_params = { jump_time = 1, j', "jump_cut", "while"],
  ['camera.parts = {\n  "look",\n  "', "whiskers", "glide"],
  ['camera.parts = { "look" }\ncamera.part_params = { p', "pitch_min", "pairs"],
  ["local stride = 1\nreturn s", "stride", "size"],
]) {
  test(`after ${JSON.stringify(source)} comes ${wanted}`, () => {
    assert.ok(offered(source).includes(wanted), offered(source).join());
    assert.ok(!offered(source).includes(unwanted));
  });
}

test("nothing is offered in a comment, a string or a number", () => {
  for (const source of [
    "-- the player.",
    "-- pl",
    'tip = "Ask the player.',
    "x = 1.",
    "x = 1.5",
    "local sp",
  ]) {
    assert.deepEqual(offered(source), [], source);
  }
});

test("a name has its documentation", () => {
  const about = (source) => meaning(library, source, source.length);
  assert.match(about("input:pressed").text, /exactly one tick/);
  assert.match(about('local coyote = require("lib.coyote")\ncoyote').text, /^Coyote time/);
  assert.equal(about('local coyote = require("lib.coyote")\ncoyote').params[0].type, "gait.Player");
});

test("every function of the definitions and of each library module is offered", () => {
  const known = new Set([...library.types.classes.values()].flatMap(({ members }) => [...members.keys()]));
  let count = 0;
  for (const [path, file] of workspace.bundled) {
    const source = text(file);
    const module = path.match(/scripts\/(lib\/.*)\.lua$/)?.[1].replaceAll("/", ".");
    const table = module ? source.match(/^return (\w+)$/m)?.[1] : path.includes("/types/") && "[\\w.]+";
    for (const [, joint, name] of table
      ? source.matchAll(new RegExp(`^function ${table}([.:])(\\w+)`, "gm"))
      : []) {
      assert.ok(
        module ? offered(`local m = require("${module}")\nm${joint}`).includes(name) : known.has(name),
        `${path}: ${name}`,
      );
      count++;
    }
  }
  assert.ok(count > 200);
});

test("any place in a damaged script has an answer", () => {
  const random = seeded(7);
  const source = text(workspace.read(`${DATA}/scripts/styles/classic.lua`));
  for (let round = 0; round < 300; round++) {
    const damaged =
      source.slice(0, random(source.length)) + "(){}.:\"'"[random(8)] + source.slice(random(source.length));
    const cursor = random(damaged.length);
    assert.ok((suggest(library, damaged, cursor)?.from ?? 0) <= cursor);
  }
  assert.deepEqual(offered("local a = b\nlocal b = a\nlocal a = a.a\na."), []);
});
