import type { Signal } from "@preact/signals";
import { Ending } from "../../sim/engine/mod.ts";
import { CLOSINGS } from "../../sim/game/hosting/closings.ts";
import { PlayerView, type Viewer } from "../../sim/game/player_view.ts";
import { pageSetting } from "../page.ts";
import type { LinkState } from "../ui/play_state.ts";
import { Unpacker } from "./unpacker.ts";

const RETRY_MS = { least: 250, most: 2000 };

/** A socket whose far end has vanished may not close for minutes, so silence counts as lost. */
const SILENCE_MS = 5000;
const WATCH_MS = 1000;

const FINAL_STATES: Readonly<Record<number, LinkState>> = {
  [Ending.replaced]: "replaced",
  [Ending.outdated]: "outdated",
  [CLOSINGS.signedOut]: "signed_out",
  [CLOSINGS.kicked]: "kicked",
  [CLOSINGS.crowded]: "crowded",
};

/** The socket to the server. It comes back by itself, with a fresh view each time. */
export class Link {
  /** The view over the open socket, if there is one. */
  view: PlayerView | null = null;
  readonly #viewer: Viewer;
  readonly #state: Signal<LinkState>;
  readonly #place: Signal<number>;
  #socket: WebSocket | null = null;
  #retry: number | undefined;
  #retryMs = RETRY_MS.least;
  #silentMs = 0;

  constructor(
    viewer: Viewer,
    { state, place, signal }: {
      state: Signal<LinkState>;
      place: Signal<number>;
      signal: AbortSignal;
    },
  ) {
    this.#viewer = viewer;
    this.#state = state;
    this.#place = place;
    // Counted in beats, not by the clock, so that a machine waking from sleep gets a fair chance.
    const watch = setInterval(() => {
      if (this.#socket && (this.#silentMs += WATCH_MS) > SILENCE_MS) this.#lose(0);
    }, WATCH_MS);
    signal.addEventListener("abort", () => {
      clearInterval(watch);
      this.#hangUp();
    });
    this.open();
  }

  open(): void {
    this.#hangUp();
    if (this.#state.peek() !== "lost") this.#state.value = "connecting";
    const socket = this.#socket = new WebSocket(
      `${location.origin.replace(/^http/, "ws")}/ws?deflate`,
    );
    socket.binaryType = "arraybuffer";
    this.#silentMs = 0;
    socket.onopen = () => {
      const transport = { send: (bytes: Uint8Array): void => socket.send(bytes.slice()) };
      this.view = new PlayerView(this.#viewer, { build: pageSetting("build"), transport });
      // A hidden tab draws no frame, but must still say hello.
      this.view.net.update(performance.now());
    };
    const unpacker = new Unpacker();
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer | string>) => {
      const read = unpacker.read(typeof data === "string" ? data : new Uint8Array(data));
      if (read instanceof Uint8Array) this.#hear(read);
      else if (read) this.#wait(read.place);
    };
    socket.onclose = ({ code }) => code === CLOSINGS.yourTurn ? this.open() : this.#lose(code);
  }

  #wait(place: number): void {
    this.#silentMs = 0;
    // No realm is listening, so there is nothing to say.
    this.view = null;
    this.#place.value = place;
    this.#state.value = "queued";
  }

  #hear(bytes: Uint8Array): void {
    this.#silentMs = 0;
    try {
      this.view?.net.receive(bytes, performance.now());
    } catch (error) {
      // Each snapshot builds on the last, so after a bad one only a new link can be trusted.
      this.#lose(0);
      throw error;
    }
    if (!this.view?.net.playerState) return;
    this.#retryMs = RETRY_MS.least;
    this.#state.value = "playing";
  }

  #lose(code: number): void {
    const wasRefused = !this.view;
    this.#hangUp();
    this.#state.value = FINAL_STATES[code] ?? "lost";
    if (FINAL_STATES[code]) return;
    this.#retry = setTimeout(() => this.open(), this.#retryMs * (0.75 + Math.random() / 2));
    this.#retryMs = Math.min(RETRY_MS.most, this.#retryMs * 2);
    if (wasRefused) void this.#checkSignIn();
  }

  /** A browser is never told why a handshake failed. */
  async #checkSignIn(): Promise<void> {
    const response = await fetch("/api/me").catch(() => null);
    const me = response?.ok ? await response.json().catch(() => null) : null;
    if (response?.status !== 401 && me?.character !== null) return;
    this.#hangUp();
    this.#state.value = "signed_out";
  }

  #hangUp(): void {
    clearTimeout(this.#retry);
    const socket = this.#socket;
    this.#socket = this.view = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
}
