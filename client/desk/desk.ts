import { effect, signal } from "@preact/signals";
import type { Rival } from "../../content/language/desk/mod.ts";
import type { Overview } from "./api.ts";
import { Editor } from "./editor/mod.ts";
import { Papers } from "./papers.ts";
import { Proofs } from "./proofs.ts";

export type Dialog =
  | { is: "new" | "help" | "pacing" }
  | { is: "delete" | "versions"; path: string }
  | { is: "conflict"; path: string; rival: Rival };

/** What the writer has before them, and what they can do to it. */
export class Desk {
  readonly papers: Papers;
  readonly proofs: Proofs;
  readonly editor: Editor;
  readonly path = signal<string | null>(null);
  readonly dialog = signal<Dialog | null>(null);
  /** Why the last thing that was asked for did not happen. */
  readonly complaint = signal<string | null>(null);
  readonly isCutOff = signal(false);
  #saving = Promise.resolve(true);

  constructor(overview: Overview) {
    const papers = this.papers = new Papers(overview);
    this.proofs = new Proofs(papers);
    this.editor = new Editor(this);
    const { lastOpen } = papers.drawer, paths = [...papers.texts.value.keys()];
    this.path.value = paths.find((path) => path === lastOpen) ?? null;
    effect(() => {
      const path = this.path.value;
      if (path !== null && !papers.texts.value.has(path)) this.path.value = null;
    });
  }

  open(path: string, at?: { line: number } | { from: number; to: number }): void {
    if (!this.papers.texts.value.has(path)) return;
    this.complaint.value = null;
    this.path.value = path;
    this.papers.drawer.keepOpen(path);
    // The editor is on the page, and no dialog holds the focus, only after the next drawing.
    setTimeout(() => this.editor.goTo(at));
  }

  /** Says whether the file is now saved. Saves take turns, or one would conflict with the last. */
  save(path: string | null = this.path.value): Promise<boolean> {
    return this.#saving = this.#saving.then(() => {
      const draft = path === null ? undefined : this.papers.drafts.value.get(path);
      return path === null || !draft || this.#change(path, draft.text);
    });
  }

  async delete(path: string): Promise<void> {
    if (this.papers.files.value.has(path)) await this.#change(path, null);
    else this.papers.setDraft(path, null);
  }

  /** Shows the server's file beside the writer's own text. */
  compare(path: string): void {
    const rival = this.papers.files.value.get(path) ??
      { text: null, revision: null, by: null, at: Date.now() };
    this.dialog.value = { is: "conflict", path, rival };
  }

  tidy(): void {
    const path = this.path.value;
    if (path === null || this.papers.files.value.get(path)?.lock) return;
    this.papers.edit(path, this.proofs.service.formatted(path));
    this.editor.goTo();
  }

  async #change(path: string, text: string | null): Promise<boolean> {
    this.complaint.value = null;
    const answer = await this.papers.change(path, text);
    if (answer.ok) return true;
    if (answer.rival && text !== null) {
      this.dialog.value = { is: "conflict", path, rival: answer.rival };
    } else this.complaint.value = `Not ${text === null ? "deleted" : "saved"}. ${answer.error}`;
    return false;
  }
}
