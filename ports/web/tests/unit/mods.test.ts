import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import { ROOT } from "../../bundle/scripts.ts";
import { DATA, isModel, MODS } from "../../src/files/paths.ts";
import { toBase64Url } from "../../src/files/text.ts";
import { DROP_LIMITS, unzip, zip } from "../../src/mods/archive.ts";
import { BACKUP, backupOf, modsInBackup } from "../../src/mods/backup.ts";
import { asMod, freeFolder, openingOf } from "../../src/mods/incoming.ts";
import { fragmentOf, modOfFragment } from "../../src/mods/link.ts";
import { gatherMod } from "../../src/mods/outgoing.ts";
import { bytes, files, freshWorkspace, seeded, text } from "./support.ts";

const archive = (texts) => zipSync(Object.fromEntries(files(texts)));
const { bundled } = freshWorkspace();
const opening = (name, texts) => openingOf(asMod(name, files(texts)), "/m", bundled);
const PLAYING = {
  style: `${DATA}/scripts/styles/classic.lua`,
  camera: `${DATA}/scripts/cameras/first_person.lua`,
  level: `${DATA}/levels/flat.lua`,
};

test("a zip keeps its names, less what a system left in it", () => {
  const found = unzip(
    archive({ "é/a.lua": "1", "é\\b.lua": "2", "é/.git/x": "", "__MACOSX/a": "", "é/c/": "" }),
    DROP_LIMITS,
  );
  assert.deepEqual([...found.keys()], ["é/a.lua", "é/b.lua"]);
});

test("a zip cannot reach outside its folder, or pass its limits", () => {
  for (const name of ["../a.lua", "m/../../a", "/share/gait/a", "m\\..\\..\\a", "C:\\a"]) {
    assert.throws(() => unzip(archive({ [name]: "" }), DROP_LIMITS), /outside its folder/);
  }
  assert.throws(() => unzip(archive({ "a\nb": "" }), DROP_LIMITS), /cannot be a file's name/);
  assert.throws(() => unzip(archive({ a: "", "a/b": "" }), DROP_LIMITS), /both a file and a folder/);
  assert.throws(() => unzip(archive({ a: "", b: "" }), { files: 1, megabytes: 1 }), /more than 1 files/);
  assert.throws(() => unzip(bytes("no zip"), DROP_LIMITS), /damaged/);
});

test("what was dropped decides what plays", () => {
  assert.deepEqual(opening("x", { "leap/styles/a.lua": "", "leap/styles/leap.lua": "" }), {
    start: { style: "/m/styles/leap.lua" },
  });
  assert.deepEqual(opening("hop", { "hop.lua": "", "helper.lua": "" }), { files: ["/m/hop.lua"] });
  assert.deepEqual(opening("town", { "town.obj": "", "town.mtl": "" }), { files: ["/m/levels/town.obj"] });
  assert.deepEqual(opening("x", { "levels/a.glb": "", "levels/b.lua": "" }), { files: ["/m/levels/b.lua"] });
  assert.deepEqual(opening("Hop", { "Hop.LUA": "" }), { files: ["/m/Hop.LUA"] });
  assert.throws(() => opening("x", { "notes.txt": "" }), /holds no style/);
});

test("the page knows every model format that the game reads", () => {
  const endings = readFileSync(join(ROOT, "runtime/import/load.c"), "utf8").match(/(?<=\{")\.\w+(?=",)/g);
  assert.ok(endings.includes(".glb"));
  assert.deepEqual(
    endings.filter((ending) => !isModel(`a${ending}`)),
    [],
  );
});

test("a mod gets a plain name and a folder of its own", () => {
  assert.equal(asMod("../<b> é", files({ "a.lua": "" })).name, "b_é");
  assert.equal(
    freeFolder("leap", [`${MODS}/leap/a.lua`, `${MODS}/leap_2/a.lua`, `${MODS}/leap_30/a`]),
    `${MODS}/leap_3`,
  );
});

test("a download holds the style and what was edited, and no other work", () => {
  const workspace = freshWorkspace();
  workspace.write(`${MODS}/secret/styles/secret.lua`, bytes("secret"), "page");
  workspace.write(`${DATA}/scripts/styles/quake.lua`, bytes("secret"), "page");
  const plain = gatherMod({ ...PLAYING, settings: ["gravity=9"] }, workspace);
  assert.deepEqual([...plain.files.keys()], ["styles/my_classic.lua", "start.txt"]);
  assert.equal(
    text(plain.files.get("start.txt")),
    "gait start 1\nstyles/my_classic.lua\n--level\nflat\n--set\ngravity=9\n",
  );

  workspace.write(`${DATA}/scripts/lib/look.lua`, bytes("edited"), "editor");
  const names = [...gatherMod(PLAYING, workspace).files.keys()].sort();
  assert.deepEqual(names, [
    "cameras/first_person.lua",
    "levels/flat.lua",
    "lib/look.lua",
    "start.txt",
    "styles/my_classic.lua",
  ]);
});

test("the copy of a bundled style gets the tests that were kept with it", () => {
  const workspace = freshWorkspace();
  const kept = (style) => `return {\r\n  style = "${style}",\r\n  level = "flat",\r\n}`;
  for (const [name, style] of Object.entries({ a: "classic", b: "classic:icy", c: "quake" }))
    workspace.write(`${MODS}/my_tests/tests/${name}.lua`, bytes(kept(style)), "game");
  const mod = gatherMod(PLAYING, workspace);
  assert.equal(text(mod.files.get("tests/a.lua")), kept("styles/my_classic.lua"));
  assert.equal(text(mod.files.get("tests/b.lua")), kept("styles/my_classic.lua:icy"));
  assert.ok(!mod.files.has("tests/c.lua"));
});

test("a level from another mod comes along with its files", () => {
  const workspace = freshWorkspace();
  for (const name of ["town.obj", "town.mtl"])
    workspace.write(`${MODS}/town/levels/${name}`, bytes(name), "page");
  const mod = gatherMod({ ...PLAYING, level: `${MODS}/town/levels/town.obj` }, workspace);
  assert.ok(mod.files.has("with/town/levels/town.mtl"));
  assert.equal(openingOf(mod, "/m", bundled).start.level, "/m/with/town/levels/town.obj");
});

test("a character that is a folder of clips comes along, and is worn again", () => {
  const workspace = freshWorkspace();
  for (const name of ["hero.fbx", "Idle.fbx"])
    workspace.write(`${MODS}/hero/levels/${name}`, bytes(name), "page");
  const mod = gatherMod({ ...PLAYING, model: `${MODS}/hero/levels` }, workspace);
  assert.ok(mod.files.has("with/hero/levels/Idle.fbx"));
  assert.match(text(mod.files.get("start.txt")), /\n--model\nwith\/hero\/levels\n/);
  assert.equal(openingOf(mod, "/m", bundled).start.model, "/m/with/hero/levels");
});

test("the download of all the work comes back as mods", () => {
  const own = files({
    [`${DATA}/scripts/styles/classic.lua`]: "edited",
    [`${MODS}/leap/styles/leap.lua`]: "leap",
    [`${MODS}/my_tests/tests/a.lua`]: "test",
    "/home/gait/settings.ini": "",
  });
  assert.deepEqual(modsInBackup(unzip(zip(BACKUP, backupOf(own)), DROP_LIMITS)), [
    { name: "edited", files: files({ "styles/classic.lua": "edited" }) },
    { name: "leap", files: files({ "styles/leap.lua": "leap" }) },
    { name: "my_tests", files: files({ "tests/a.lua": "test" }) },
  ]);
  assert.deepEqual(modsInBackup(files({ "leap/mods/a/b.lua": "" })), []);
});

test("a link carries a mod whole, and one that is cut short says so", () => {
  const mod = gatherMod({ ...PLAYING, settings: ["jump_height=3"] }, freshWorkspace());
  const fragment = fragmentOf(mod);
  assert.match(fragment, /^#mod=1\.[\w-]+$/);
  assert.deepEqual(modOfFragment(fragment), mod);
  const random = seeded(3);
  for (let round = 0; round < 200; round++) {
    assert.throws(
      () => modOfFragment(fragment.slice(0, 5 + random(fragment.length - 12))),
      /damaged or cut short/,
    );
  }
});

test("a link has a version and limits", () => {
  assert.throws(() => modOfFragment("#mod=2.AAAA"), /newer Gait/);
  assert.throws(() => modOfFragment(`#mod=1.${"A".repeat(200_000)}`), /longer than/);
  const swollen = new Map([["a.lua", new Uint8Array(9 << 20)]]);
  assert.throws(() => modOfFragment(`#mod=1.${toBase64Url(zip("m", swollen))}`), /more than 8 MB/);
  assert.equal(fragmentOf({ name: "m", files: swollen }), undefined);
  assert.equal(fragmentOf({ name: "m", files: new Map([["a.glb", randomBytes(200_000)]]) }), undefined);
});
