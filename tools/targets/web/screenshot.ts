// node screenshot.ts OUT.png: the page on a first visit, with the sliders open and the adventurer in mid-jump.
import { browser, closeSite, PATIENCE, SITE } from "../../../ports/web/tests/browser/site.ts";

const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
page.setDefaultTimeout(PATIENCE);

// The game draws only the frames that are asked for, so the picture does not depend on the machine's speed.
await page.addInitScript(() => {
  const request = requestAnimationFrame.bind(window);
  let waiting: FrameRequestCallback | undefined;
  let time = 0;
  window.requestAnimationFrame = (callback) => {
    if (!String(callback).includes("gait_page_frame")) return request(callback);
    waiting = callback;
    return 0;
  };
  window.hasStarted = () => waiting !== undefined;
  window.drawFrame = (milliseconds) =>
    new Promise((done) => request(() => done(waiting((time += milliseconds)))));
});

async function play(frames: number, milliseconds = 100) {
  for (let frame = 0; frame < frames; frame++) await page.evaluate((step) => drawFrame(step), milliseconds);
}

// The Feel panel is measured in a Worker.
await page.addInitScript(() => {
  window.working = 0;
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    working++;
    const listener = ({ data }) => {
      if (data.type !== "ended") return;
      working--;
      this.removeEventListener("message", listener);
    };
    this.addEventListener("message", listener);
    post.apply(this, message);
  };
});

await page.goto(SITE);
await page.waitForFunction(() => hasStarted());
await play(2);
await page.click("#sliders");
await page.mouse.move(400, 20);
for (let round = 0; round < 4; round++) {
  await play(3);
  await page.waitForFunction(() => working === 0);
}

await page.keyboard.down("KeyW");
await play(2);
await page.keyboard.down("Space");
await play(3);
await page.screenshot({ path: process.argv[2] });
await closeSite();
