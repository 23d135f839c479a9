// Keys, which reach the game only while its canvas has the focus.
/** @import { Call, Host, Instance } from "./types.d.ts" */

/** @type {Record<string, string>} */
const ODD_NAMES = {
  Backquote: "grave",
  Quote: "apostrophe",
  IntlBackslash: "world_2",
  IntlRo: "world_1",
  ContextMenu: "menu",
  NumpadSubtract: "keypad_minus",
  NumpadAdd: "keypad_plus",
};

/**
 * From the browser's name for a key's place to Gait's: "ControlLeft" gives "left_ctrl".
 * @param {string} code
 */
export function keyName(code) {
  if (Object.hasOwn(ODD_NAMES, code)) return String(ODD_NAMES[code]);
  return code
    .replace(/^(Key|Digit|Arrow)/, "")
    .replace(/^(.+)(Left|Right)$/, "$2$1")
    .replace("Control", "Ctrl")
    .replace("Meta", "Super")
    .replace("Numpad", "Keypad_")
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .toLowerCase();
}

/**
 * @param {Instance} instance
 * @param {Call} call
 * @param {HTMLCanvasElement} canvas
 * @param {AbortSignal} signal
 */
export function listenToKeyboard(instance, call, canvas, signal) {
  /**
   * What is printed on each key. Where the browser does not say, it is learnt as keys are pressed.
   * @type {Map<string, string>}
   */
  const labels = new Map();
  /** @type {(printed: string, code: string) => void} */
  const learn = (printed, code) => {
    const capital = printed.toUpperCase();
    labels.set(keyName(code), capital.length === printed.length ? capital : printed);
  };
  /** @type {{ getLayoutMap(): Promise<Map<string, string>> } | undefined} */
  const keyboard = Reflect.get(navigator, "keyboard");
  keyboard?.getLayoutMap().then(
    (layout) => layout.forEach(learn),
    () => {}, // a frame in another site's page may not ask
  );

  let crouching = false;
  const isPlaying = () => document.pointerLockElement === canvas;

  /** @param {KeyboardEvent} event */
  function press(event) {
    const isAltGraph = event.getModifierState("AltGraph");
    const isCharacter = [...event.key].length === 1;
    // Ctrl crouches, so in play its shortcuts are the game's. So are those that edit a field.
    const isShortcut = event.metaKey || (event.ctrlKey && !isAltGraph);
    const isMoveOrEdit = /^(Control|Shift|Space|Arrow|Backspace|Key[ADSZ])/.test(event.code);
    if (event.metaKey || (isShortcut && !isPlaying() && !isMoveOrEdit)) return;
    // Shift and Tab is the keyboard's way out of the canvas.
    if (event.code === "Tab" && event.shiftKey && !isPlaying()) return;

    crouching = event.ctrlKey && isPlaying();
    if (call("gait_page_on_button", keyName(event.code), true)) event.preventDefault();
    if (!isCharacter || isShortcut) return;
    call("gait_page_on_character", event.key.codePointAt(0) ?? 0);
    if (!event.shiftKey && !event.altKey && !isAltGraph) learn(event.key, event.code);
  }

  /** @param {KeyboardEvent} event */
  function release(event) {
    crouching &&= event.ctrlKey;
    // macOS reports no release for a key that was let go while Command was down.
    if (event.key === "Meta") call("gait_page_on_blur");
    call("gait_page_on_button", keyName(event.code), false);
    if (event.key === "Alt") event.preventDefault(); // which would go to the browser's menu
  }

  canvas.tabIndex = 0;
  canvas.addEventListener("keydown", press, { signal });
  canvas.addEventListener("keyup", release, { signal });
  canvas.addEventListener(
    "blur",
    () => {
      crouching = false;
      call("gait_page_on_blur");
    },
    { signal },
  );
  // Crouching forward is Ctrl and W, which closes the tab. A page can only have the browser ask.
  addEventListener("beforeunload", (event) => crouching && event.preventDefault(), { signal });

  /** @type {Host} */
  const host = {
    hasFocus: () => document.activeElement === canvas && document.hasFocus(),
    labelKey(name, label, size) {
      const printed = labels.get(instance.UTF8ToString(name));
      if (printed) instance.stringToUTF8(printed, label, size);
    },
  };
  return host;
}
