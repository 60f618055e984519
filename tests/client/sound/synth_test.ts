import assert from "node:assert/strict";
import { noiseOf } from "../../../client/sound/synth/noises.ts";
import { LOOP, noteOf } from "../../../client/sound/synth/notes.ts";
import { sampleOf } from "../../../client/sound/synth/samples.ts";
import { powerOf, RATE, TURN } from "../../../client/sound/synth/wave.ts";
import { BEDS, CALLS } from "../../../content/art/ambience.ts";
import { type Instrument, INSTRUMENTS } from "../../../content/art/instruments.ts";
import { SOUNDS } from "../../../content/art/sounds.ts";

function strengthAt(wave: Float32Array, hertz: number) {
  let across = 0, up = 0;
  for (let at = 0; at < RATE / 8; at++) {
    across += wave[at] * Math.cos(TURN * hertz * at / RATE);
    up += wave[at] * Math.sin(TURN * hertz * at / RATE);
  }
  return Math.hypot(across, up);
}

Deno.test("every instrument is in tune, and ends in silence or loops without a click", () => {
  for (const [name, instrument] of Object.entries<Instrument>(INSTRUMENTS)) {
    const wave = noteOf(instrument, 69);
    if (instrument.is === "struck") assert.ok(Math.abs(wave.at(-1)!) < 1e-4, name);
    else {
      const bare = noteOf({ ...instrument, breath: 0 }, 61);
      assert.ok(Math.abs(bare[LOOP.from * RATE] - bare[LOOP.to * RATE]) < 1e-4, name);
    }
    if (instrument.is === "struck" && instrument.skin) continue;
    for (const off of [427, 453]) {
      assert.ok(strengthAt(wave, 440) > 2 * strengthAt(wave, off), name);
    }
  }
});

Deno.test("every noise can be heard, and none is near to clipping", () => {
  for (const [name, noise] of Object.entries({ ...BEDS, ...CALLS })) {
    const wave = noiseOf({ ...noise, seconds: Math.min(noise.seconds, 2) }, name in BEDS);
    assert.ok(powerOf(wave) > 0.002, name);
    assert.ok(wave.every((sample) => Math.abs(sample) < 1), name);
  }
});

Deno.test("every effect can be heard, and is over within five seconds", () => {
  for (const name of Object.keys(SOUNDS)) {
    const { channels: [wave], rate } = sampleOf({ is: "effect", name });
    const peak = wave.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    assert.ok(peak > 0.01 && peak < 1.5 && wave.length < 5 * rate, `${name} ${peak}`);
  }
});
