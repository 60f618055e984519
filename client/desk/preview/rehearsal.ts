import { effect, signal } from "@preact/signals";
import {
  DESK_LIMITS,
  type Move,
  type Preview,
  type PreviewRequest,
  TOO_LONG,
} from "../../../content/language/desk/mod.ts";
import { deskApi } from "../api.ts";
import type { Desk } from "../desk.ts";
import { nameOf } from "../wording.tsx";

const PAUSE_MS = 200;

/** What the writer has picked and clicked in the preview of one declaration. */
type Take = Pick<PreviewRequest, "person" | "moves" | "draw">;

const FIRST_TAKE: Take = { person: null, moves: [], draw: 0 };

/** Keeps a preview up with the text and the cursor. The moves are played again after each edit. */
export class Rehearsal {
  readonly shown = signal<{ path: string; preview: Preview } | null>(null);
  /** Why what is shown is out of date, if it is. */
  readonly trouble = signal<"broken" | { error: string } | null>(null);
  readonly #desk: Desk;
  readonly #takes = new Map<string, Take>();
  #name = "";
  #isAsking = false;
  #isStale = false;

  constructor(desk: Desk) {
    this.#desk = desk;
    effect(() => {
      const { papers: { texts, inPlay }, path, editor, isCutOff } = desk;
      for (const watched of [texts, inPlay, path, editor.line, isCutOff]) watched.value;
      const timer = setTimeout(() => this.#refresh(), PAUSE_MS);
      return () => clearTimeout(timer);
    });
  }

  pick(person: number): void {
    this.#retake({ person });
  }

  /** Keeps the first `kept` moves, and then makes any others. */
  move(kept: number, ...more: Move[]): void {
    this.#retake({ moves: [...this.#take.moves.slice(0, kept), ...more] });
  }

  drawAgain(): void {
    this.#retake({ draw: this.#take.draw + 1, moves: [] });
  }

  get #take(): Take {
    return this.#takes.get(this.#name) ?? FIRST_TAKE;
  }

  #retake(change: Partial<Take>): void {
    this.#takes.set(this.#name, { ...this.#take, ...change });
    this.#refresh();
  }

  async #refresh(): Promise<void> {
    this.#isStale = true;
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.#isStale) {
      this.#isStale = false;
      await this.#ask();
    }
    this.#isAsking = false;
  }

  async #ask(): Promise<void> {
    const { papers, editor, path: { value: path } } = this.#desk, take = this.#take;
    if (path === null) return;
    const drafts = [...papers.texts.value].filter(([each]) => !papers.isInPlay(each))
      .map(([path, text]) => ({ path, text }));
    const long = drafts.find(({ text }) => new Blob([text]).size > DESK_LIMITS.fileBytes);
    if (long) return void (this.trouble.value = { error: `${nameOf(long.path)}: ${TOO_LONG}` });
    const answer = await deskApi.preview({ drafts, path, line: editor.line.value, ...take });
    if (!answer.ok) return void (this.trouble.value = answer);
    const preview = answer.value;
    if (preview.kind === "broken") return void (this.trouble.value = "broken");
    this.#name = "name" in preview ? preview.name : "";
    // Only the server knows what is under the cursor, so it may have been sent another's moves.
    if (this.#take !== take) return void (this.#isStale = true);
    this.trouble.value = null;
    this.shown.value = { path, preview };
  }
}
