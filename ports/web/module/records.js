// The other end of runtime/app/web/news.c: gathers its flat records into events and answers.
/** @import { Fields, GameEvent, Host, Instance, Script } from "./types.d.ts" */
import { DATA_FOLDER } from "./program.js";

/**
 * @param {Instance} instance
 * @param {(event: GameEvent) => void} post
 */
export function readRecords(instance, post) {
  /** @type {Fields} */
  let fields = {};
  /** @type {Fields[]} */
  const gathered = [];
  const text = instance.UTF8ToString;

  /** @param {string} type */
  function end(type) {
    if (type === "script") {
      gathered.push({ ...fields, bundled: String(fields.path).startsWith(`${DATA_FOLDER}/`) });
    } else if (type === "param" || type === "player") {
      gathered.push(fields);
    } else if (type === "playing") {
      const [style, camera, level] = /** @type {[Script, Script, Script]} */ (take());
      post({ type, style, camera, level });
    } else if (type === "problem") {
      post(/** @type {GameEvent} */ ({ type, problem: "message" in fields ? fields : null }));
    } else {
      post(/** @type {GameEvent} */ ({ type, ...fields }));
    }
    fields = {};
  }

  /** @returns {unknown[]} The records that are no events, since the last call. */
  const take = () => gathered.splice(0);

  /** @type {Host} */
  const host = {
    putText: (key, value) => void Reflect.set(fields, text(key), text(value)),
    putNumber: (key, value) => void Reflect.set(fields, text(key), value),
    putFlag: (key, value) => void Reflect.set(fields, text(key), value !== 0),
    endRecord: (type) => void end(text(type)),
  };
  return { host, take };
}
