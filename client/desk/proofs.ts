import { effect, signal } from "@preact/signals";
import { LanguageService } from "../../content/language/service/mod.ts";
import type { Papers } from "./papers.ts";

/** Long enough that a word half typed is not yet called wrong. */
const PAUSE_MS = 350;

export type Problem = ReturnType<LanguageService["problemsIn"]>[number] & {
  path: string;
  line: number;
};

/** Keeps the language service up with every file, and gathers what it finds wrong. */
export class Proofs {
  readonly service = new LanguageService();
  /** Errors first. */
  readonly problems = signal<Problem[]>([]);
  #given = new Map<string, string>();

  constructor(papers: Papers) {
    let pauseMs = 0;
    effect(() => {
      this.#give(papers.texts.value);
      const timer = setTimeout(() => this.check(), pauseMs);
      pauseMs = PAUSE_MS;
      return () => clearTimeout(timer);
    });
  }

  check(): void {
    const problems = [...this.#given].flatMap(([path, text]) =>
      this.service.problemsIn(path).map((problem) => (
        { ...problem, path, line: text.slice(0, problem.from).split("\n").length }
      ))
    );
    this.problems.value = problems.sort((a, b) => a.severity.localeCompare(b.severity));
  }

  #give(texts: Map<string, string>): void {
    for (const path of this.#given.keys()) if (!texts.has(path)) this.service.remove(path);
    for (const [path, text] of texts) {
      if (this.#given.get(path) !== text) this.service.set(path, text);
    }
    this.#given = texts;
  }
}
