import { batch, signal } from "@preact/signals";
import type { Dialogue, Line, Request, Speaker } from "../../../sim/game/messages.ts";
import type { Press } from "../../input/controls.ts";
import { digitOf, isConfirm, stepOf } from "../../input/meanings.ts";
import { playSound } from "../../sound/mod.ts";
import { Browsing } from "./browsing.ts";

/** How far a player has read through one turn of a dialogue. */
export class Reading {
  readonly picked = signal(0);
  /** True once the player has left, which hides the dialogue before the server has heard. */
  readonly left = signal(false);
  readonly #lineIndex = signal(0);
  readonly #typed = signal(0);
  readonly #dialogue: Dialogue;
  readonly #ask: (request: Request) => void;
  readonly #browsing: Browsing | null;

  constructor(dialogue: Dialogue, ask: (request: Request) => void) {
    this.#dialogue = dialogue;
    this.#ask = ask;
    const { menu, turn } = dialogue;
    this.#browsing = !menu || menu.form === "aside" ? null : new Browsing(menu, {
      ask: (topic, name) => ask({ kind: "ask", turn, topic, ...name && { name } }),
      leave: () => this.leave(),
    });
  }

  get line(): Line {
    return this.#dialogue.lines[this.#lineIndex.value] ?? { speaker: null, text: "" };
  }

  get carving(): Dialogue["carving"] {
    return this.#dialogue.carving;
  }

  get menu(): Dialogue["menu"] {
    return this.#dialogue.menu;
  }

  /** Topics come up with the last line, so that nobody waits on a greeting to ask the way. */
  get browsing(): Browsing | null {
    return this.isLastLine ? this.#browsing : null;
  }

  /** Whoever is speaking or, while the narrator is, the first who speaks in this turn. */
  get partner(): Speaker | null {
    return this.line.speaker ?? this.#dialogue.lines.find(({ speaker }) => speaker)?.speaker ??
      null;
  }

  /** The line's text, split where the typing has reached. */
  get parts(): [typed: string, waiting: string] {
    const letters = [...this.line.text], typed = this.#typed.value;
    return [letters.slice(0, typed).join(""), letters.slice(typed).join("")];
  }

  get isTyping(): boolean {
    return this.parts[1] !== "";
  }

  get isLastLine(): boolean {
    return this.#lineIndex.value >= this.#dialogue.lines.length - 1;
  }

  /** None until the last line is out, so that nobody answers what they have not been asked. */
  get choices(): string[] {
    const { choices, menu } = this.#dialogue, asides = menu?.form === "aside" ? menu.topics : [];
    return this.isLastLine && !this.isTyping
      ? [...choices, ...asides.map(({ label }) => label)]
      : [];
  }

  type(letters: number): void {
    this.#typed.value += letters;
  }

  /** Completes the line, or else turns to the next, or else leaves. It never answers. */
  readOn(): void {
    if (this.isTyping) this.type(Infinity);
    else if (!this.isLastLine) {
      batch(() => {
        this.#lineIndex.value++;
        this.#typed.value = 0;
      });
    } else if (this.choices.length === 0 && this.menu?.form !== "list") this.leave();
  }

  choose(choice: number): void {
    if (choice >= this.choices.length) return;
    this.picked.value = choice;
    const { turn, choices: { length } } = this.#dialogue;
    this.#ask(
      choice < length
        ? { kind: "choose", turn, choice }
        : { kind: "ask", turn, topic: choice - length },
    );
  }

  leave(): void {
    this.left.value = true;
    this.#ask({ kind: "leave" });
  }

  /** Says whether the key is one of a dialogue's. */
  press({ code, repeat }: Press): boolean {
    const step = stepOf(code), digit = digitOf(code), { length } = this.choices;
    if (!isConfirm(code) && step === 0 && digit === null && code !== "Backspace") return false;
    // The key that opened the dialogue, or one that walked up to it, may still be down.
    if (repeat) return true;
    if (step === 0 && (length > 0 || this.browsing)) playSound("menuPick");
    if (this.browsing && !(this.isTyping && isConfirm(code))) this.browsing.press(code);
    else if (code === "Backspace") return false;
    else if (digit !== null) this.choose(digit - 1);
    else if (step !== 0) this.picked.value = length && (this.picked.value + step + length) % length;
    else if (length > 0) this.choose(this.picked.value);
    else this.readOn();
    return true;
  }
}
