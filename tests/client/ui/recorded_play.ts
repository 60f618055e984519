import { signal } from "@preact/signals";
import { type Play, PlayState } from "../../../client/ui/play_state.ts";
import type { Dialogue, Request } from "../../../sim/game/messages.ts";

/** A game that only notes what it is asked. */
export function recordedPlay() {
  const asked: Request[] = [];
  const play: Play = {
    state: new PlayState(),
    keysTaken: signal(false),
    switches: signal({ prediction: true, smoothing: true, ghosts: false, fakeLagMs: 0 }),
    aim: signal(null),
    ask: (request) => asked.push(request),
    use() {},
    reclaim() {},
    drawMap() {},
    stop() {},
  };
  play.state.link.value = "playing";
  return { play, state: play.state, asked };
}

export function dialogueOf(lines: string[], choices: string[] = []): Dialogue {
  return { turn: 7, lines: lines.map((text) => ({ speaker: null, text })), choices };
}

export const tap = (code: string) => ({ code, repeat: false });
export const held = (code: string) => ({ code, repeat: true });
