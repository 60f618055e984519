import { writeError } from "./mod.ts";

const CLEAR_LINE = "\r\x1b[K";

/** One line that is redrawn on a terminal, and that grows by a stage at a time anywhere else. */
export class ProgressLine {
  readonly #redraws = Deno.stderr.isTerminal();
  #stage: string | null = null;

  constructor(readonly title: string) {}

  show(stage: string, share: number): void {
    if (this.#redraws) {
      writeError(`${CLEAR_LINE}${this.title}: ${stage} ${Math.round(share * 100)}%`);
    } else if (stage !== this.#stage) {
      writeError(this.#stage === null ? `${this.title}: ${stage}` : `, ${stage}`);
    }
    this.#stage = stage;
  }

  end(): void {
    if (this.#stage !== null) writeError(this.#redraws ? CLEAR_LINE : "\n");
    this.#stage = null;
  }
}
