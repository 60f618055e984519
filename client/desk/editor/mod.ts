import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { diff } from "@codemirror/merge";
import { searchKeymap } from "@codemirror/search";
import { Annotation, Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  type ViewUpdate,
} from "@codemirror/view";
import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Papers } from "../papers.ts";
import type { Problem, Proofs } from "../proofs.ts";
import { colours, helpFor, noteOf, recolour } from "./language.ts";
import { LOOK, rootIn } from "./look.ts";

const RECOLOUR_MS = 40;

/** Marks a change that came from the papers, and need not go back to them. */
const fromPapers = Annotation.define<true>();
const lock = new Compartment();

export interface Surroundings {
  papers: Papers;
  proofs: Proofs;
  path: ReadonlySignal<string | null>;
  open(path: string, at: { from: number; to: number }): void;
}

/** CodeMirror, showing whichever file is open. Each file keeps its own cursor and undo history. */
export class Editor {
  readonly host = Object.assign(document.createElement("div"), { className: "editor" });
  /** The line of the cursor, from 1. */
  readonly line = signal(1);
  readonly #around: Surroundings;
  readonly #view: EditorView;
  readonly #states = new Map<string, EditorState>();
  #path: string | null = null;

  constructor(around: Surroundings) {
    const { papers, proofs, path } = this.#around = around, root = rootIn(this.host);
    this.#view = new EditorView({ parent: root, root });
    effect(() => {
      const open = path.value, text = papers.texts.value.get(open ?? "");
      if (open === null || text === undefined) return;
      const isLocked = !!papers.files.value.get(open)?.lock;
      // The change may have come from the editor itself, which must finish its update first.
      queueMicrotask(() => this.#show(open, isLocked));
      const timer = setTimeout(() => this.#colour(), RECOLOUR_MS);
      return () => clearTimeout(timer);
    });
    proofs.problems.subscribe((problems) => queueMicrotask(() => this.#underline(problems)));
  }

  /** Takes the focus, and moves the cursor if a place is given. */
  goTo(at?: { line: number } | { from: number; to: number }): void {
    const view = this.#view, { doc } = view.state;
    view.focus();
    if (!at) return;
    const { from, to } = "line" in at ? doc.line(Math.max(1, Math.min(at.line, doc.lines))) : at;
    const [anchor, head] = [Math.min(from, doc.length), Math.min(to, doc.length)];
    view.dispatch({
      selection: { anchor, head: "line" in at ? anchor : head },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
  }

  #show(path: string, isLocked: boolean): void {
    const view = this.#view, { papers, proofs } = this.#around, isOther = path !== this.#path;
    const text = papers.texts.value.get(path) ?? "";
    if (isOther) {
      if (this.#path !== null) this.#states.set(this.#path, view.state);
      this.#path = path;
      const state = this.#states.get(path);
      view.setState(state ?? EditorState.create({ doc: text, extensions: this.#extensions(path) }));
    }
    const shown = view.state.doc.toString();
    if (shown !== text) {
      // Only what differs is replaced, so that the cursor keeps its place.
      const changes = diff(shown, text, { scanLimit: 2000 }).map(({ fromA, toA, fromB, toB }) => (
        { from: fromA, to: toA, insert: text.slice(fromB, toB) }
      ));
      view.dispatch({ changes, annotations: [fromPapers.of(true), isolateHistory.of("full")] });
    }
    if (view.state.readOnly !== isLocked) {
      view.dispatch({ effects: lock.reconfigure(EditorState.readOnly.of(isLocked)) });
    }
    if (!isOther) return;
    view.dispatch({
      effects: EditorView.scrollIntoView(view.state.selection.main, { y: "center" }),
    });
    this.#underline(proofs.problems.value);
    this.#colour();
  }

  #colour(): void {
    const { papers, proofs } = this.#around, path = this.#path;
    if (path === null || !papers.texts.value.has(path)) return;
    this.#view.dispatch({ effects: recolour.of(proofs.service.coloursIn(path)) });
  }

  #underline(problems: Problem[]): void {
    const { state } = this.#view;
    const diagnostics = problems.filter(({ path, to }) =>
      path === this.#path && to <= state.doc.length
    )
      .map((problem) => ({ ...problem, renderMessage: () => noteOf(problem.message) }));
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  #heard(path: string, { state, docChanged, transactions }: ViewUpdate): void {
    if (docChanged && !transactions.some((each) => each.annotation(fromPapers))) {
      untracked(() => this.#around.papers.edit(path, state.doc.toString()));
    }
    this.line.value = state.doc.lineAt(state.selection.main.head).number;
  }

  #goToDefinition(path: string): boolean {
    const { proofs: { service } } = this.#around;
    const found = service.definitionAt(path, this.#view.state.selection.main.head);
    if (found) this.#around.open(found.path, found);
    return true;
  }

  #extensions(path: string): Extension {
    return [
      LOOK,
      colours,
      helpFor(this.#around.proofs.service, path),
      lock.of([]),
      history(),
      drawSelection(),
      lintGutter(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      // Tab is otherwise left alone, so that it leads out of the editor as it does everywhere.
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        { key: "Mod-b", run: () => this.#goToDefinition(path) },
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
      ]),
      EditorView.contentAttributes.of({ "aria-label": "Lore" }),
      EditorView.updateListener.of((update) => this.#heard(path, update)),
    ];
  }
}
