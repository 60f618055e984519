import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, hoverTooltip } from "@codemirror/view";
import type { LanguageService } from "../../../content/language/service/mod.ts";
import { piecesOf } from "../wording.tsx";

export const recolour = StateEffect.define<ReturnType<LanguageService["coloursIn"]>>();

/** Colours follow their text until new ones come. */
export const colours = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(before, { changes, effects }): DecorationSet {
    const fresh = effects.find((effect) => effect.is(recolour));
    if (!fresh?.is(recolour)) return before.map(changes);
    const marks = fresh.value.filter(({ from, to }) => from < to)
      .map(({ from, to, kind }) => Decoration.mark({ class: `lore-${kind}` }).range(from, to));
    return Decoration.set(marks, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function noteOf(message: string): HTMLElement {
  const note = document.createElement("div");
  note.className = "lore-note";
  note.append(
    ...piecesOf(message).map((piece, index) =>
      index % 2 ? Object.assign(document.createElement("code"), { textContent: piece }) : piece
    ),
  );
  return note;
}

/** Completion and hover for one file. The service has each edit before either is asked. */
export function helpFor(service: LanguageService, path: string): Extension {
  function complete({ pos, explicit, state }: CompletionContext): CompletionResult | null {
    const { from, items } = service.completionsAt(path, pos);
    // A list that opened after every space would take the Enter that was meant to end the line.
    if (!explicit && from === pos && state.sliceDoc(pos - 1, pos) !== "{") return null;
    const typed = state.sliceDoc(from, pos);
    if (!explicit && items.some(({ insert }) => insert.trim() === typed)) return null;
    return {
      from,
      options: items.map(({ label, insert, kind, detail, doc }) => (
        { label, apply: insert, type: kind, detail, info: doc ? () => noteOf(doc) : undefined }
      )),
    };
  }
  return [
    autocompletion({ override: [complete], icons: false }),
    hoverTooltip((_view, offset) => {
      const hover = service.hoverAt(path, offset);
      return hover &&
        { pos: hover.from, end: hover.to, create: () => ({ dom: noteOf(hover.text) }) };
    }, { hideOnChange: true }),
  ];
}
