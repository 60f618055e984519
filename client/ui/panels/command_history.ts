const MOST_COMMANDS = 100;

/** The commands typed so far, to step back through as a shell does. */
export class CommandHistory {
  #commands: string[] = [];
  #stepsBack = 0;
  #unsent = "";

  add(command: string): void {
    if (command !== this.#commands.at(-1)) {
      this.#commands = [...this.#commands, command].slice(-MOST_COMMANDS);
    }
    this.#stepsBack = 0;
  }

  /** What the line should hold after a step. Coming back to the present restores what was typed. */
  step(way: "older" | "newer", line: string): string {
    if (this.#stepsBack === 0) this.#unsent = line;
    this.#stepsBack = way === "older"
      ? Math.min(this.#commands.length, this.#stepsBack + 1)
      : Math.max(0, this.#stepsBack - 1);
    return this.#commands[this.#commands.length - this.#stepsBack] ?? this.#unsent;
  }
}
