import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { MergeView } from "@codemirror/merge";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LOOK, rootIn } from "./look.ts";

interface Side {
  title: string;
  text: string;
}

interface ComparisonProps {
  left: Side;
  right: Side;
  /** Lets the right side be edited, and take passages from the left. */
  onEdit?(text: string): void;
}

function labelled({ title }: Side): Extension {
  return [LOOK, EditorView.contentAttributes.of({ "aria-label": title })];
}

function takeButton(): HTMLElement {
  const button = document.createElement("button");
  button.textContent = "→";
  button.title = button.ariaLabel = "Take this passage into yours";
  button.style.cssText = "color: var(--ink); background: var(--gold); font: bold 16px sans-serif";
  return button;
}

/** Two texts side by side, with what differs marked and what does not folded away. */
export function Comparison({ left, right, onEdit }: ComparisonProps): VNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!host.current) return;
    const root = rootIn(host.current), readOnly = EditorState.readOnly.of(true);
    const editing = onEdit && [
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.updateListener.of(({ docChanged, state }) =>
        docChanged && onEdit(state.doc.toString())
      ),
    ];
    const view = new MergeView({
      a: { doc: left.text, extensions: [labelled(left), readOnly] },
      b: { doc: right.text, extensions: [labelled(right), editing ?? readOnly] },
      parent: root,
      root,
      collapseUnchanged: left.text === right.text ? undefined : { margin: 3, minSize: 6 },
      highlightChanges: left.text !== "" && right.text !== "",
      revertControls: onEdit && "a-to-b",
      renderRevertControl: takeButton,
    });
    return () => view.destroy();
  }, [left.text]);
  return (
    <div class="comparison">
      <h3>{left.title}</h3>
      <h3>{right.title}</h3>
      <div class="sides" ref={host} />
    </div>
  );
}
