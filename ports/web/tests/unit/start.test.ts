import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { MODS } from "../../src/files/paths.ts";
import { asMod, openingOf } from "../../src/mods/incoming.ts";
import { readStart, writeStart } from "../../src/mods/start.ts";
import { desktop, drifter, scratch, write } from "../desktop.ts";
import { bytes, files, freshWorkspace, text } from "./support.ts";

const { bundled } = freshWorkspace();
const MOD = { "styles/a.lua": "", "styles/classic.lua": "", "levels/flat.lua": "" };
const opening = (start) => openingOf(asMod("m", files({ "start.txt": start, ...MOD })), "/m", bundled);

test("start.txt reads back, however it was saved", () => {
  const start = {
    style: "styles/é b.lua",
    level: "flat",
    settings: ["a=1", "b=x y"],
    options: ["--scale", "2"],
  };
  const plain = text(writeStart(start));
  const utf16 = new Uint8Array(Buffer.from(`\ufeff${plain}`, "utf16le"));
  for (const saved of [bytes(plain), bytes(`\ufeff${plain.replaceAll("\n", "\r\n")}`), utf16]) {
    assert.deepEqual(readStart(saved), start);
  }
});

test("start.txt names nothing outside its mod", () => {
  assert.throws(() => opening("gait start 1\n--level\n../other/levels/x.lua"), /not in the mod/);
  assert.throws(() => opening(`gait start 1\n${MODS}/other/styles/x.lua`), /not in the mod/);
  assert.throws(() => opening("gait start 1\n--model\n.."), /not in the mod/);
});

test("a plain name is Gait's script of that name, and only then the mod's", () => {
  const read = opening("gait start 1\nclassic:icy\n--level\nflat").start;
  assert.deepEqual([read.style, read.level], ["classic:icy", "flat"]);
  assert.equal(opening("gait start 1\na:fast").start.style, "/m/styles/a.lua:fast");
});

function playOnDesktop(start) {
  write({ "far/m/start.txt": start, "far/m/styles/a.lua": drifter(1) });
  desktop("play", join(scratch, "far/m"), "--frames", "1", "--size", "64x64", "--quality", "low");
}

for (const [start, level] of [
  ["How to start: play it", undefined],
  ["gait start 1\na\n--level\nflat", "flat"],
  ["gait start 1\n\n styles/a.lua \n--level\n\nflat\n--level\nnowhere\n", "flat"],
]) {
  test(`the page and the desktop both play ${JSON.stringify(start)}`, () => {
    const read = opening(start).start;
    assert.deepEqual([read.style, read.level], ["/m/styles/a.lua", level]);
    playOnDesktop(start);
  });
}

for (const [rest, line] of [
  ["2", 1],
  ["01", 1],
  ["1\n--trace\nx.csv", 2],
  ["1\n--level=flat", 2],
  ["1\nclassic\nquake", 3],
  ["1\n--set", 2],
  ["1\n--set\n=1", 3],
  ["1\n--scale\nbig", 3],
  ["1\n--scale\n0", 3],
  ["1\n\n--up\nx", 4],
]) {
  const start = `gait start ${rest}`;
  test(`the page and the desktop both refuse line ${line} of ${JSON.stringify(start)}`, () => {
    const place = new RegExp(`start\\.txt:${line}: `);
    assert.throws(() => opening(start), place);
    assert.throws(() => playOnDesktop(start), place);
  });
}
