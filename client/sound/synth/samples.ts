import "./no_audio.ts";
// @ts-types="./zzfx.d.ts"
import { ZZFX } from "zzfx";
import { type BedName, BEDS, type CallName, CALLS } from "../../../content/art/ambience.ts";
import { type InstrumentName, INSTRUMENTS } from "../../../content/art/instruments.ts";
import { type EffectName, SOUNDS } from "../../../content/art/sounds.ts";
import { START } from "../../../content/art/voices.ts";
import { echoOf, noiseOf } from "./noises.ts";
import { noteOf } from "./notes.ts";
import { add, RATE, type Wave } from "./wave.ts";

export type Order =
  | { is: "effect"; name: EffectName }
  | { is: "note"; name: InstrumentName; pitch: number }
  | { is: "bed"; name: BedName }
  | { is: "call"; name: CallName }
  | { is: "echo"; rate: number };

export interface Sample {
  channels: Wave[];
  rate: number;
}

const ECHO_SECONDS = 1.7;

function effectOf(sound: readonly (number | number[])[]): Wave {
  const chord = sound.filter((voice) => typeof voice !== "number");
  const tracks = (chord.length > 0 ? chord : [sound.flat()]).map((voice) => ({
    start: Math.round((voice[START] ?? 0) * ZZFX.sampleRate),
    samples: ZZFX.buildSamples(...voice),
  }));
  const wave = new Float32Array(
    Math.max(...tracks.map(({ start, samples }) => start + samples.length)),
  );
  for (const { start, samples } of tracks) {
    samples.forEach((sample, at) => add(wave, start + at, sample));
  }
  return wave;
}

export function sampleOf(order: Order): Sample {
  switch (order.is) {
    case "effect":
      return { channels: [effectOf(SOUNDS[order.name])], rate: ZZFX.sampleRate };
    case "note":
      return { channels: [noteOf(INSTRUMENTS[order.name], order.pitch)], rate: RATE };
    case "bed":
      return { channels: [noiseOf(BEDS[order.name], true)], rate: RATE };
    case "call":
      return { channels: [noiseOf(CALLS[order.name], false)], rate: RATE };
    case "echo":
      return { channels: [0, 1].map(() => echoOf(ECHO_SECONDS, order.rate)), rate: order.rate };
  }
}
