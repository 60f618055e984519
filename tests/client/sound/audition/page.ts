/** Runs in the browser: renders one take through the game's own mixer, at the usual volumes. */
import { Air } from "../../../../client/sound/ambience/air.ts";
import { Mixer } from "../../../../client/sound/mixer.ts";
import { Performance } from "../../../../client/sound/music/performance.ts";
import { readScore } from "../../../../client/sound/music/score.ts";
import { shoot } from "../../../../client/sound/shot.ts";
import type { Surroundings } from "../../../../client/sound/surroundings.ts";
import { Sampler } from "../../../../client/sound/synth/sampler.ts";
import { volumes } from "../../../../client/sound/volumes.ts";
import type { EffectName } from "../../../../content/art/sounds.ts";

export type Take =
  & { name: string; seconds: number }
  & (
    | { score: string; bus: "music" | "stings"; phase: number }
    | { around: Surroundings }
    | { effects: EffectName[]; master?: number }
  );

const STEP_SECONDS = 0.5;
const sampler = new Sampler(new Worker("/worker.js", { type: "module" }));

function playerOf(take: Take, mixer: Mixer): (now: number) => unknown {
  if ("score" in take) {
    const piece = new Performance(readScore(take.score), { turn: 0, sampler, to: mixer[take.bus] });
    return async (now) => {
      await piece.ready;
      piece.advance({ from: now, until: now + 2 * STEP_SECONDS }, { phase: take.phase, unease: 0 });
    };
  }
  if ("around" in take) {
    const air = new Air(mixer, sampler);
    return () => {
      mixer.follow(take.around);
      air.follow(take.around);
      // The worker answers in order, so by then it has made what the air asked for.
      return sampler.make({ is: "effect", name: "menuMove" });
    };
  }
  return async (now) => {
    for (const name of now === STEP_SECONDS ? take.effects : []) {
      shoot(await sampler.keep({ is: "effect", name }), mixer.effects, {});
    }
  };
}

/** Gives 16-bit stereo samples, in base 64. */
async function render(take: Take, rate: number) {
  const context = new OfflineAudioContext(2, Math.ceil(take.seconds * rate), rate);
  const usual = volumes.master.value;
  if ("master" in take && take.master) volumes.master.value = take.master;
  const mixer = new Mixer(context, volumes, sampler), play = playerOf(take, mixer);
  await mixer.ready;
  for (let now = STEP_SECONDS; now < take.seconds - 0.01; now += STEP_SECONDS) {
    context.suspend(now).then(() => play(now)).then(() => context.resume());
  }
  const heard = await context.startRendering(), samples = new Int16Array(2 * heard.length);
  volumes.master.value = usual;
  for (const side of [0, 1]) {
    heard.getChannelData(side).forEach((sample, at) => {
      samples[2 * at + side] = Math.max(-1, Math.min(1, sample)) * 32767;
    });
  }
  return new Uint8Array(samples.buffer).toBase64();
}

Object.assign(globalThis, { render });
