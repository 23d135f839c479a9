// The other end of runtime/platform/input/web/pad_reader.c.
/** @import { Host, Instance } from "./types.d.ts" */

const AXES = 4;
const BUTTONS = 17;

/** @param {Instance} instance */
export function readGamepads(instance) {
  /** @type {(Gamepad | null)[]} */
  let pads = [];

  /** @type {(at: number, values: readonly number[]) => void} */
  const put = (at, values) => new Float64Array(instance.HEAPU8.buffer, at).set(values);

  /** @type {Host} */
  const host = {
    pollPads() {
      try {
        pads = navigator.getGamepads();
      } catch {
        pads = []; // the page is not a secure one, or is in a frame that may not ask
      }
    },
    // As on the desktop, a device with no known layout is left out: it may be a wheel or a pedal.
    readPad(slot, axes, buttons) {
      const pad = pads[slot];
      if (!pad?.connected || pad.mapping !== "standard") return false;
      const values = pad.buttons.map((button) => button.value || Number(button.pressed));
      put(axes, pad.axes.slice(0, AXES));
      put(buttons, values.slice(0, BUTTONS));
      return true;
    },
    namePad(slot, name, size) {
      const plain = pads[slot]?.id.replace(/^\w{1,4}-\w{1,4}-|\s*\(.*$/g, "");
      instance.stringToUTF8(plain || "Gamepad", name, size);
    },
  };
  return host;
}
