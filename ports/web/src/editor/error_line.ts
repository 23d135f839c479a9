// Marks the line of a script's error, and gives the cause below it.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { element } from "../ui/dom.ts";

export const showError = StateEffect.define<{ line: number; cause: string } | undefined>();

class Cause extends WidgetType {
  readonly #text: string;

  constructor(text: string) {
    super();
    this.#text = text;
  }

  toDOM(): HTMLElement {
    return element("div", "error-cause", element("span", "", this.#text));
  }
}

export const errorLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const effect = effects.find((each) => each.is(showError));
    if (!effect) return marks.map(changes);
    if (!effect.value) return Decoration.none;
    const line = newDoc.line(Math.min(effect.value.line, newDoc.lines));
    return Decoration.set(
      [
        Decoration.line({ class: "error-line" }).range(line.from),
        Decoration.widget({ widget: new Cause(effect.value.cause), block: true, side: 1 }).range(line.to),
      ],
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});
