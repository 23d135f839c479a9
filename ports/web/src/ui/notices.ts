// Messages from the page, which lie over the top of the game.
import { type Action, button, byId, element } from "./dom.ts";

const INFO_SECONDS = 9;
const shown = new Map<string, HTMLElement>();

export function dismiss(topic: string): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/** Takes the place of the last notice on its topic. An error stays until it is closed. */
export function notify(topic: string, kind: "info" | "error", text: string, ...actions: Action[]): void {
  dismiss(topic);
  const close = button("close", { label: "×", run: () => dismiss(topic) });
  close.ariaLabel = "Close";
  const notice = element(
    "div",
    `notice ${kind}`,
    element("p", "", text),
    ...actions.map((action) => button("", action)),
    close,
  );
  notice.role = kind === "error" ? "alert" : "status";
  shown.set(topic, notice);
  byId("notices").append(notice);
  if (kind === "info") setTimeout(() => notice.remove(), INFO_SECONDS * 1000 * (1 + actions.length));
}
