import assert from "node:assert/strict";
import { test } from "node:test";
import { merge } from "../../src/files/changes.ts";
import { bytesOf, textOf } from "../../src/files/text.ts";
import { FileSync } from "../../src/game/file_sync.ts";
import { Workspace } from "../../src/work/workspace.ts";
import { bytes, files, seeded, text } from "./support.ts";

test("an edit keeps a script's line ends and byte-order mark", () => {
  const saved = bytes("\ufeffa = 'é'\r\nb = 2\r\n");
  assert.equal(textOf(saved), "a = 'é'\nb = 2\n");
  assert.deepEqual(bytesOf(textOf(saved), saved), saved);
  assert.equal(textOf(new Uint8Array([0xff, 0xfe, 0, 0, 0xe9, 0, 0, 0])), "é");
});

test("a script that is edited back to the original is no longer the user's", () => {
  const workspace = new Workspace(files({ "/a.lua": "1" }));
  workspace.write("/a.lua", bytes("2"), "editor");
  assert.equal(text(workspace.read("/a.lua")), "2");
  workspace.write("/a.lua", bytes("1"), "editor");
  assert.equal(workspace.own.size, 0);
});

test("edits to different lines both survive a merge", () => {
  const random = seeded(11);
  const lines = Array.from({ length: 30 }, (_, at) => `{ "value_${at}", ${at}.5 },`);
  for (let round = 0; round < 200; round++) {
    const [typedAt, tunedAt] = [random(15) * 2, random(15) * 2 + 1];
    const type = (each) => each.with(typedAt, `${lines[typedAt]} -- ${round}`);
    const tune = (each) => each.with(tunedAt, `{ "value_${tunedAt}", ${round} },`);
    assert.equal(
      merge(lines.join("\n"), type(lines).join("\n"), tune(lines).join("\n")),
      type(tune(lines)).join("\n"),
    );
  }
});

test("values that the game saves do not undo typing that it has not seen", () => {
  const workspace = new Workspace(files({ "/a.lua": "speed = 1\nreturn" }));
  const disk = new Map(workspace.bundled);
  const sync = new FileSync(workspace);
  sync.attach({ readFile: (path) => disk.get(path), writeFile: (path, data) => disk.set(path, data) });
  workspace.write("/a.lua", bytes("speed = 1\nreturn style"), "editor");
  sync.takeFromGame("/a.lua", bytes("speed = 25\nreturn"));
  assert.equal(text(workspace.read("/a.lua")), "speed = 25\nreturn style");
  sync.flush();
  assert.equal(text(disk.get("/a.lua")), "speed = 25\nreturn style");
});
