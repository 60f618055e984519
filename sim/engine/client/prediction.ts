import type { Place } from "../protocol.ts";
import type { Schema } from "../schema.ts";
import { unwrap16 } from "../wire/bits.ts";

export interface Predictor<State, Input> {
  /** The state after one more input, as a new object. It is `replaying` after a correction. */
  gameLoop(input: Input, state: State, at: { replaying: boolean }): State;
  /**
   * Called when the server's state is not the one predicted. It may return the state to go on from;
   * by default the inputs that the server has yet to use are replayed on `newState`.
   */
  reconcilePlayerState?(newState: State, stateTime: number): State | void;
}

/** The server's word on the player, after the input whose tick ends in `inputTick`. */
export interface Verdict<State> {
  state: State;
  inputTick: number;
  time: number;
  jumped: boolean;
}

/** The player's own state, run ahead of the server by the inputs that it has yet to confirm. */
export class Prediction<State extends Place, Input> {
  state: State;
  confirmed: State;
  /** The tick of the newest input. */
  tick: number;
  readonly #game: Predictor<State, Input>;
  readonly #schema: Schema;
  readonly #pending: { input: Input; state: State }[] = [];
  /** What was predicted for the last input confirmed. */
  #expected: State;
  /** The last tick's movement, and how far from the truth the player is still drawn. */
  #step = { x: 0, y: 0 };
  #error = { x: 0, y: 0 };

  constructor(game: Predictor<State, Input>, schema: Schema, first: Verdict<State>) {
    this.#game = game;
    this.#schema = schema;
    this.state = this.confirmed = this.#expected = first.state;
    this.tick = first.inputTick;
  }

  get pendingTicks(): number {
    return this.#pending.length;
  }

  advance(input: Input): void {
    const before = this.state;
    this.state = this.#game.gameLoop(input, before, { replaying: false });
    this.#pending.push({ input, state: this.state });
    this.tick++;
    const x = this.state.x - before.x, y = this.state.y - before.y;
    if (this.state.space === before.space && this.#isShort(x, y)) this.#step = { x, y };
    else this.#settle();
  }

  /** Gives up the inputs not yet confirmed, as the server does when it is held. */
  abandon(): void {
    this.#pending.length = 0;
    this.state = this.#expected = this.confirmed;
    this.#settle();
  }

  /** Returns whether the prediction was wrong. A teleport is not counted as that. */
  reconcile({ state, inputTick, time, jumped }: Verdict<State>): boolean {
    const unconfirmed = Math.max(this.tick - unwrap16(inputTick, this.tick), 0);
    const done = this.#pending.splice(0, this.#pending.length - unconfirmed);
    const expected = done.at(-1)?.state ?? this.#expected;
    this.confirmed = this.#expected = state;
    if (jumped) this.#settle();
    if (this.#agree(expected, state)) return false;

    const before = this.state;
    this.state = this.#game.reconcilePlayerState?.(state, time) ?? this.#replay(state);
    const x = this.#error.x + before.x - this.state.x, y = this.#error.y + before.y - this.state.y;
    if (jumped || before.space !== this.state.space || !this.#isShort(x, y)) this.#settle();
    else this.#error = { x, y };
    return !jumped;
  }

  fade(elapsedMs: number): void {
    const kept = 1 / (1 + elapsedMs / this.#schema.settings.smoothingMs);
    this.#error = { x: this.#error.x * kept, y: this.#error.y * kept };
  }

  /** The state to draw, `share` of the way through the newest tick. */
  drawn({ share, smoothing }: { share: number; smoothing: boolean }): State {
    const error = smoothing ? this.#error : { x: 0, y: 0 };
    const x = Math.round(this.state.x - this.#step.x * (1 - share) + error.x);
    const y = Math.round(this.state.y - this.#step.y * (1 - share) + error.y);
    return { ...this.state, x, y };
  }

  #replay(state: State): State {
    for (const pending of this.#pending) {
      state = pending.state = this.#game.gameLoop(pending.input, state, { replaying: true });
    }
    return state;
  }

  #agree(a: State, b: State): boolean {
    const layout = this.#schema.player;
    return a.space === b.space && a.x === b.x && a.y === b.y &&
      layout.matches(a, layout.valuesOf(b));
  }

  #isShort(x: number, y: number): boolean {
    const { maxSmoothedDistance } = this.#schema.settings;
    return x * x + y * y <= maxSmoothedDistance * maxSmoothedDistance;
  }

  #settle(): void {
    this.#step = this.#error = { x: 0, y: 0 };
  }
}
