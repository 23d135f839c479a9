// The game's module on a page with nothing else but a text field. `game` is the game, and `events` all that it has said.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../bundle/scripts.ts";
import { SITE } from "./site.ts";
import { newVisitor, until } from "./support.ts";

const MODULE = process.env.GAIT_WEB_MODULE ?? join(ROOT, "build/web/module");
const PAGE = `<!doctype html><body style="margin: 0">
<canvas style="display: block; width: 100vw; height: calc(100vh - 30px)"></canvas><input>`;

/** A page on which `start(options)` starts the game. */
export async function barePage(options = {}) {
  const context = await newVisitor({ viewport: { width: 640, height: 390 }, ...options });
  await context.route(`${SITE}bare/**`, (route) => {
    const name = route.request().url().slice(`${SITE}bare/`.length);
    if (!name) return route.fulfill({ contentType: "text/html", body: PAGE });
    return route.fulfill({
      path: join(/^built\//.test(name) ? MODULE : join(ROOT, "ports/web/module"), name.replace("built/", "")),
    });
  });
  const page = await context.newPage();
  await page.goto(`${SITE}bare/`);
  await page.evaluate(async () => {
    const { startGame } = await import("./game.js");
    window.events = [];
    window.fetched = [];
    window.last = (type) => events.findLast((event) => event.type === type);
    window.load = async (name) => {
      fetched.push(name);
      return (await fetch(`built/${name}`)).bytes();
    };
    window.start = async (options) => {
      const canvas = document.querySelector("canvas");
      const onEvent = (event) => events.push(event);
      window.game = await startGame({ canvas, load: (name) => load(name), onEvent, ...options });
    };
  });
  return page;
}

export async function play(args, files = {}, options = {}) {
  const page = await barePage(options);
  await page.evaluate((given) => start(given), { args, files: Object.entries(files) });
  return page;
}

export const player = (page) => page.evaluate(() => game.player());

export const ticks = async (page, count) =>
  until(page, (tick) => game.player().tick >= tick, (await player(page)).tick + count);

/** Copies a file of the checkout into the game. */
export const copyIn = (page, from, path) =>
  page.evaluate(
    ([to, bytes]) => game.writeFile(to, new Uint8Array(bytes)),
    [path, [...readFileSync(join(ROOT, from))]],
  );
