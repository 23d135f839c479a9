// Folding the editor away, and dragging its edge.
import { remember, session } from "../work/session.ts";
import { byId } from "./dom.ts";

const NARROW_WINDOW = 900;

export function foldEditor(folded: boolean): void {
  byId("pane").hidden = byId("splitter").hidden = folded;
  byId("fold").textContent = folded ? "Show editor" : "Hide editor";
}

export function setUpLayout(): void {
  const pane = byId("pane");
  const splitter = byId("splitter");
  foldEditor(session.folded ?? innerWidth < NARROW_WINDOW);
  if (session.editorWidth) pane.style.width = `${session.editorWidth}px`;

  byId("fold").onclick = () => {
    foldEditor(!pane.hidden);
    remember({ folded: pane.hidden === true });
  };
  splitter.onpointerdown = ({ pointerId }) => splitter.setPointerCapture(pointerId);
  splitter.onpointermove = ({ pointerId, clientX }) => {
    if (splitter.hasPointerCapture(pointerId)) pane.style.width = `${clientX}px`;
  };
  splitter.onpointerup = () => remember({ editorWidth: pane.offsetWidth });
}
