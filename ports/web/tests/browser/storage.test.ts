// The editor and its storage, in a browser with no WebGL2. That also keeps these tests quick.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { SITE } from "./site.ts";
import { downloadBy, drop, newVisitor, shows, visit } from "./support.ts";

async function visitor(prepare = () => {}) {
  const context = await newVisitor();
  await context.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await context.addInitScript(prepare);
  return context;
}

async function typeAtTop(page, text) {
  await page.locator("[role=tab]").first().click();
  await page.keyboard.press("Control+Home");
  await page.keyboard.type(text);
}

async function showsAtTop(page, text) {
  await typeAtTop(page, "");
  await shows(page, ".cm-line", text);
}

async function allWork(page, button) {
  const zip = await downloadBy(page, () => page.locator(button, { hasText: /all my work/i }).click());
  return Object.values(unzipSync(readFileSync(zip)))
    .map((bytes) => strFromU8(bytes))
    .join();
}

test("with no WebGL2 the page says so, and two tabs edit and keep the same scripts", async () => {
  const context = await visitor();
  const [first, second] = [await visit(context), await visit(context)];
  await shows(first, "#overlay", /WebGL ?2/);
  await typeAtTop(first, "-- first\n");
  await showsAtTop(second, "-- first");
  await typeAtTop(second, "-- second\n");
  await showsAtTop(first, "-- second");
  await first.reload();
  await showsAtTop(first, "-- second");
  assert.match(await allWork(first, "#overlay button"), /^-- second\n-- first\n/);
  await context.close();
});

test("of two tabs that edit a script without hearing each other, neither loses", async () => {
  const context = await visitor(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const [first, second] = [await visit(context), await visit(context)];
  await showsAtTop(second, "local");
  await typeAtTop(first, "-- first\n");
  await typeAtTop(second, "-- second\n");
  await shows(second, ".notice", "Two tabs");
  await first.reload();
  const work = await allWork(first, "#overlay button");
  assert.match(work, /-- first\n/);
  assert.match(work, /-- second\n/);
  await context.close();
});

test("full storage is reported, and the script is stored once there is room", async () => {
  const context = await visitor();
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(SITE);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto(SITE);
  await typeAtTop(page, "-- no room\n");
  await shows(page, ".notice", "storage is full");
  assert.match(await allWork(page, ".notice button"), /^-- no room\n/);

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await typeAtTop(page, "\n");
  await shows(page, "#kept", "Kept");
  await page.reload();
  await showsAtTop(page, "-- no room");
  await context.close();
});

test("all the work, dropped in another browser, is there again", async () => {
  const [old, fresh] = [await visitor(), await visitor()];
  const first = await visit(old);
  await typeAtTop(first, "-- carried over\n");
  const zip = await downloadBy(first, () => first.click("#overlay >> text=all my work"));
  const second = await visit(fresh);
  await shows(second, "#overlay", /WebGL ?2/);
  await drop(second, [zip]);
  await shows(second, ".notice", "these mods: edited");
  await second.click("#files");
  await second.click("text=edited/styles/");
  await shows(second, ".cm-line", "-- carried over");
  await Promise.all([old.close(), fresh.close()]);
});

test("Esc and then Tab leave the editor, even from a selection", async () => {
  const context = await visitor();
  const page = await visit(context);
  await typeAtTop(page, "");
  for (const key of ["Shift+End", "Escape", "Tab"]) await page.keyboard.press(key);
  assert.equal(await page.locator(".cm-content:focus").count(), 0);
  assert.ok(await page.isHidden("#restore"), "the script was indented");
  await context.close();
});

test("storage that is forbidden is reported, and the work can be downloaded", async () => {
  const context = await visitor(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  const page = await visit(context);
  await shows(page, ".notice", "storage cannot be used");
  await typeAtTop(page, "-- nowhere\n");
  assert.match(await allWork(page, ".notice button"), /^-- nowhere\n/);
  await context.close();
});

test("a store from a newer Gait is left alone, and a damaged link is explained", async () => {
  const context = await visitor(() => {
    if (location.host) indexedDB.open("gait", 2);
  });
  const page = await visit(context, `${SITE}#mod=1.UEsDBBQA`);
  await shows(page, ".notice", "newer Gait");
  await shows(page, ".notice", "damaged or cut short");
  await context.close();
});
