// The mouse, and locking its pointer while the game wants it.
/** @import { Call, Host } from "./types.d.ts" */

const BUTTONS = ["mouse_left", "mouse_middle", "mouse_right", "mouse_4", "mouse_5"];
// By WheelEvent's deltaMode: pixels, lines and pages.
const NOTCHES_PER_DELTA = [1 / 100, 1 / 3, 1];
// For this long after Esc, Chromium refuses to lock the pointer again.
const COOL_DOWN_MS = 1600;
const RETRY_MS = 200;

/**
 * @param {Call} call
 * @param {HTMLCanvasElement} canvas
 * @param {AbortSignal} signal
 */
export function listenToMouse(call, canvas, signal) {
  const isLocked = () => document.pointerLockElement === canvas;
  let wanted = false;
  let asking = false;
  let leaving = false;
  let dragging = false;
  let unadjusted = true;
  let escapedAt = -COOL_DOWN_MS;

  async function lock() {
    if (!wanted || asking || isLocked() || signal.aborted) return;
    asking = true;
    try {
      if (navigator.userActivation?.hasBeenActive === false) throw new Error("no gesture yet");
      await canvas.requestPointerLock({ unadjustedMovement: unadjusted });
    } catch (error) {
      if (unadjusted && error instanceof DOMException && error.name === "NotSupportedError") {
        unadjusted = false;
        setTimeout(lock);
      } else if (performance.now() < escapedAt + COOL_DOWN_MS) {
        setTimeout(lock, RETRY_MS);
      } else if (!dragging) {
        call("gait_page_on_unlock"); // or else the button's release asks again
      }
    }
    asking = false;
  }

  function unlock() {
    if (!isLocked() || leaving) return;
    leaving = true;
    document.exitPointerLock();
  }

  function onLockChange() {
    if (isLocked()) {
      if (!wanted) unlock();
    } else if (leaving) {
      leaving = false;
      lock();
    } else if (wanted) {
      escapedAt = performance.now();
      call("gait_page_on_unlock");
    }
  }

  /** @param {MouseEvent} event */
  function move(event) {
    if (isLocked()) {
      call("gait_page_on_look", event.movementX, event.movementY);
    } else if (dragging || event.target === canvas) {
      const box = canvas.getBoundingClientRect();
      const x = ((event.clientX - box.left) * canvas.width) / box.width;
      call("gait_page_on_pointer", x, ((event.clientY - box.top) * canvas.height) / box.height);
    }
  }

  /** @param {MouseEvent} event */
  function press(event) {
    event.preventDefault();
    canvas.focus({ preventScroll: true });
    dragging = true;
    if (!isLocked()) move(event);
    call("gait_page_on_button", BUTTONS[event.button] ?? "", true);
  }

  /** @param {MouseEvent} event */
  function release(event) {
    if (!dragging) return;
    event.preventDefault(); // the side buttons would go back or forward a page
    call("gait_page_on_button", BUTTONS[event.button] ?? "", false);
    dragging = event.buttons !== 0;
    lock();
  }

  /** @param {WheelEvent} event */
  function scroll(event) {
    if (event.ctrlKey && !isLocked()) return; // the browser's zoom
    event.preventDefault();
    call("gait_page_on_scroll", -event.deltaY * (NOTCHES_PER_DELTA[event.deltaMode] ?? 0));
  }

  const leave = () => dragging || isLocked() || call("gait_page_on_pointer", -1, -1);

  canvas.addEventListener("mousedown", press, { signal });
  canvas.addEventListener("mouseleave", leave, { signal });
  canvas.addEventListener("wheel", scroll, { signal, passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  addEventListener("mousemove", move, { signal });
  addEventListener("mouseup", release, { signal });
  document.addEventListener("pointerlockchange", onLockChange, { signal });
  signal.addEventListener("abort", unlock);

  /** @type {Host} */
  const host = {
    wantPointerLock(want) {
      if (wanted === (want !== 0)) return;
      wanted = !wanted;
      queueMicrotask(wanted ? lock : unlock);
    },
  };
  return host;
}
