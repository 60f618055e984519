import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { DeskFile, DeskFolder, InPlay } from "../../content/language/desk/mod.ts";
import { deskApi, type Overview } from "./api.ts";
import type { Answer } from "./ask.ts";
import { type Draft, Drawer } from "./drawer.ts";

/** The files as the server has them, with the writer's unsaved text laid over them. */
export class Papers {
  readonly writer: string;
  readonly folders: DeskFolder[];
  readonly drawer: Drawer;
  readonly files = signal(new Map<string, Required<DeskFile>>());
  readonly drafts = signal(new Map<string, Draft>());
  readonly deleted = signal<string[]>([]);
  readonly inPlay: Signal<InPlay>;
  /** Whether all unsaved text would survive the closing of this page. */
  readonly isKept = signal(true);
  readonly texts: ReadonlySignal<Map<string, string>> = computed(() =>
    new Map([...this.files.value, ...this.drafts.value].map(([path, { text }]) => [path, text]))
  );
  /** A listing that was asked for before a change ended may be older than what is known here. */
  #changes = { begun: 0, ended: 0 };

  constructor(overview: Overview) {
    this.writer = overview.writer;
    this.folders = overview.folders;
    this.drawer = new Drawer(overview.writer);
    this.inPlay = signal(overview.inPlay);
    this.#take(overview);
    this.takeDrafts();
  }

  /** The one folder that new files go in. */
  get home(): string {
    return this.folders.find(({ isWritable }) => isWritable)?.id ?? "";
  }

  /** Whether the file has changed on the server since its unsaved text was begun. */
  isOvertaken(path: string): boolean {
    const draft = this.drafts.value.get(path);
    return !!draft && draft.base !== this.revisionOf(path);
  }

  revisionOf(path: string): string | null {
    return this.files.value.get(path)?.revision ?? null;
  }

  isInPlay(path: string): boolean {
    return !this.drafts.value.has(path) &&
      this.inPlay.value.revisions[path] === this.revisionOf(path);
  }

  /** Reads the drawer, which another tab may have written to. */
  takeDrafts(): void {
    const own = [...this.drawer.drafts].filter(([path]) => path.startsWith(`${this.home}/`));
    this.drafts.value = new Map(own);
    this.#dropSavedDrafts();
  }

  edit(path: string, text: string): void {
    const draft = this.drafts.value.get(path), base = draft ? draft.base : this.revisionOf(path);
    this.setDraft(path, text === this.files.value.get(path)?.text ? null : { text, base });
  }

  setDraft(path: string, draft: Draft | null): void {
    const drafts = new Map(this.drafts.value);
    if (draft) drafts.set(path, draft);
    else drafts.delete(path);
    this.isKept.value = this.drawer.keep(path, draft);
    this.drafts.value = drafts;
  }

  async refresh(): Promise<Answer<unknown>> {
    const { ended } = this.#changes;
    const answer = await deskApi.files([...this.files.value.values()].map((file) => file.revision));
    if (answer.ok && this.#changes.begun === ended) this.#take(answer.value);
    return answer;
  }

  /** Saves a text, or with null deletes the file. What is typed meanwhile stays unsaved. */
  async change(path: string, text: string | null): Promise<Answer<unknown>> {
    const draft = this.drafts.value.get(path), base = draft ? draft.base : this.revisionOf(path);
    this.#changes.begun++;
    const answer = await deskApi.change({ path, text, base });
    this.#changes.ended++;
    if (answer.ok) {
      batch(() => {
        const { revision, inPlay } = answer.value, files = new Map(this.files.value);
        const typed = text === null ? undefined : this.texts.value.get(path);
        if (text === null || revision === null) files.delete(path);
        else files.set(path, { path, text, revision, by: this.writer, at: Date.now(), lock: null });
        this.files.value = files;
        this.inPlay.value = inPlay;
        const isSaved = typed === undefined || typed === text;
        this.setDraft(path, isSaved ? null : { text: typed, base: revision });
      });
    }
    if (text === null || !answer.ok && answer.rival) await this.refresh();
    return answer;
  }

  #take({ files, deleted, inPlay }: Overview): void {
    const known = [...this.files.value.values()];
    const texts = new Map(known.map(({ revision, text }) => [revision, text]));
    const markOf = (some: DeskFile[]): string =>
      JSON.stringify(some.map(({ path, revision, by, lock }) => [path, revision, by, lock]));
    batch(() => {
      // Most listings bring nothing new, and must not set off a check and a preview.
      if (markOf(files) !== markOf(known)) {
        this.files.value = new Map(
          files.map((
            file,
          ) => [file.path, { ...file, text: file.text ?? texts.get(file.revision) ?? "" }]),
        );
      }
      if (deleted.join() !== this.deleted.value.join()) this.deleted.value = deleted;
      if (JSON.stringify(inPlay) !== JSON.stringify(this.inPlay.value)) this.inPlay.value = inPlay;
      this.#dropSavedDrafts();
    });
  }

  #dropSavedDrafts(): void {
    for (const [path, { text }] of this.drafts.value) {
      if (text === this.files.value.get(path)?.text) this.setDraft(path, null);
    }
  }
}
