import { type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, lineNumbers } from "@codemirror/view";
import type { ColourKind } from "../../../content/language/service/mod.ts";

const HANG_COLUMNS = 4;

/** Prose is the brightest, since it is what the player reads. */
const INKS: Record<ColourKind, string> = {
  keyword: "#f0bc40",
  field: "#f0bc40",
  verb: "#d4b888",
  type: "#98d8ac",
  name: "var(--leaf)",
  section: "var(--leaf)",
  role: "var(--sky)",
  member: "#98d8ac",
  property: "var(--sky)",
  number: "var(--ember)",
  prose: "var(--paper)",
  mark: "#c8a0e8",
  comment: "#9c9cb8",
};

/** Long prose wraps under its own line, so that the shape of the blocks stays plain. */
const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }): DecorationSet => {
  const lines = new RangeSetBuilder<Decoration>();
  let from = 0;
  for (const text of doc.iterLines()) {
    const columns = Math.min(text.search(/[^ ]|$/), 24) + HANG_COLUMNS;
    const style = `padding-left: calc(${columns}ch + 8px); text-indent: -${columns}ch`;
    lines.add(from, from, Decoration.line({ attributes: { style } }));
    from += text.length + 1;
  }
  return lines.finish();
});

const THEME = EditorView.theme({
  "&": { height: "100%", color: "var(--paper)", background: "var(--page)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "var(--writing)", scrollbarColor: "var(--slate) transparent" },
  ".cm-content": { padding: "10px 8px 10px 0", caretColor: "var(--gold)" },
  ".cm-cursor": { borderLeft: "2px solid var(--gold)" },
  "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground, .cm-selectionBackground":
    { background: "#4c5070" },
  ".cm-gutters": { color: "#8c8ca8", background: "var(--page)", border: "none" },
  ".cm-activeLine": { background: "#ffffff0b" },
  ".cm-activeLineGutter": { color: "var(--gold)", background: "none" },
  ".cm-panels": { font: "var(--reading)", color: "var(--paper)", background: "var(--night)" },
  ".cm-textfield, .cm-button, .cm-panel.cm-search label": { fontSize: "14px" },
  ".cm-tooltip": {
    font: "var(--reading)",
    background: "var(--night)",
    border: "2px solid var(--bronze)",
    boxShadow: "0 4px 12px #000a",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": {
    font: "var(--writing)",
    maxWidth: "420px",
    maxHeight: "16em",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "2px 8px" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    color: "var(--gold)",
    background: "var(--dusk)",
  },
  ".cm-completionDetail": { color: "var(--faint)", font: "var(--reading)", marginLeft: "1em" },
  ".cm-tooltip.cm-completionInfo, .cm-diagnostic": { padding: "0" },
  ".lore-note": { maxWidth: "440px", padding: "6px 10px", whiteSpace: "pre-wrap" },
  ".lore-note code": { font: "var(--writing)", color: "var(--cream)" },
  ...Object.fromEntries(Object.entries(INKS).map(([kind, color]) => [`.lore-${kind}`, { color }])),
  ".cm-lintRange": {
    backgroundImage: "none",
    textUnderlineOffset: "4px",
    textDecorationSkipInk: "none",
  },
  ".cm-lintRange-error": { background: "#8c2c3880", textDecoration: "underline wavy var(--ember)" },
  ".cm-lintRange-warning": { background: "none", textDecoration: "underline wavy var(--gold)" },
  "& .cm-collapsedLines": {
    font: "var(--reading)",
    color: "var(--faint)",
    background: "var(--dusk)",
  },
  ".cm-collapsedLines:before, .cm-collapsedLines:after": { content: "none" },
  "&.cm-merge-a .cm-changedLine": { background: "#8c2c3844" },
  "&.cm-merge-b .cm-changedLine": { background: "#3a7d4044" },
}, { dark: true });

/** How lore is set on the page, wherever it is shown. */
export const LOOK: Extension = [THEME, lineNumbers(), EditorView.lineWrapping, hangingIndent];

/**
 * The page's policy forbids style elements. In a shadow root CodeMirror uses constructed style
 * sheets, which it allows.
 */
export function rootIn(host: HTMLElement): ShadowRoot {
  return host.shadowRoot ?? host.attachShadow({ mode: "open" });
}
