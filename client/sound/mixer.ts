import type { Surroundings } from "./surroundings.ts";
import type { Sampler } from "./synth/sampler.ts";
import type { volumes } from "./volumes.ts";

export type Volumes = typeof volumes;
type Bus = keyof Volumes;

/** Each bus's gain with its volume at the top. */
const FULL: Readonly<Record<Bus, number>> = { master: 1.5, music: 1, ambience: 2, effects: 2 };
const STINGS_GAIN = 0.5;
const DUCKED = 0.2;

/** The highest pitches that come through a wall, and through the open air. */
const CUTOFF_HERTZ = { music: 1500, weather: 650, open: 16_000 } as const;

/** How much of a sound comes back from the walls. Music has the same hall everywhere. */
const ECHOES = { music: 0.55, outdoors: 0.08, room: 0.18, site: 0.6 } as const;

/** Eases, since a sudden change clicks. */
export function glide(
  knob: AudioParam,
  { context }: AudioNode,
  [to, seconds]: [number, number],
): void {
  knob.setTargetAtTime(to, context.currentTime, seconds / 3);
}

/** Everything that is heard goes through one of its inputs, a volume, a hall and a limiter. */
export class Mixer {
  readonly music: GainNode;
  readonly stings: GainNode;
  readonly effects: GainNode;
  /** Ambience that shares the hero's roof or sky, and ambience that a roof muffles. */
  readonly near: GainNode;
  readonly outside: BiquadFilterNode;
  readonly #wall: BiquadFilterNode;
  readonly #echo: GainNode;
  #room: "outdoors" | "room" | "site" = "outdoors";
  #isDucked = false;
  readonly ready: Promise<void>;

  constructor(
    readonly context: BaseAudioContext,
    private readonly volumes: Volumes,
    sampler: Sampler,
  ) {
    const gain = (gain: number): GainNode => new GainNode(context, { gain });
    const wall = (): BiquadFilterNode =>
      new BiquadFilterNode(context, { frequency: this.#openHertz, Q: -3 });
    const bus = (name: Bus): GainNode => {
      const node = gain(0);
      // The ear hears a square law as an even slide.
      volumes[name].subscribe((volume) => glide(node.gain, node, [FULL[name] * volume ** 2, 0.05]));
      return node;
    };
    const master = bus("master"), music = bus("music");
    this.near = bus("ambience");
    this.effects = bus("effects");
    this.music = gain(1);
    this.stings = gain(STINGS_GAIN);
    this.outside = wall();
    this.#wall = wall();
    this.#echo = gain(ECHOES.outdoors);
    const hall = new ConvolverNode(context, { disableNormalization: true, channelCount: 1 });
    const limiter = new DynamicsCompressorNode(
      context,
      { threshold: -7, knee: 3, ratio: 20, attack: 0.001, release: 0.15 },
    );
    this.music.connect(this.#wall).connect(music).connect(master);
    music.connect(gain(ECHOES.music)).connect(hall).connect(master);
    this.stings.connect(this.effects);
    this.outside.connect(this.near);
    for (const node of [this.near, this.effects]) {
      node.connect(master);
      node.connect(this.#echo);
    }
    this.#echo.connect(hall);
    // A compressor adds gain of its own, to make up for what it takes from the peaks.
    master.connect(limiter).connect(gain(0.8)).connect(context.destination);
    this.ready = sampler.make({ is: "echo", rate: context.sampleRate }).then((echo) => {
      hall.buffer = echo;
    });
  }

  get #openHertz(): number {
    return Math.min(CUTOFF_HERTZ.open, this.context.sampleRate * 0.45);
  }

  isHeard(bus: Bus): boolean {
    return this.volumes.master.peek() > 0 && this.volumes[bus].peek() > 0;
  }

  follow(around: Surroundings | null): void {
    const room = around?.site ? "site" : around?.shelter ? "room" : "outdoors";
    if (room === this.#room) return;
    this.#room = room;
    const through = (
      hertz: number,
    ): [number, number] => [room === "room" ? hertz : this.#openHertz, 0.4];
    glide(this.#wall.frequency, this.#wall, through(CUTOFF_HERTZ.music));
    glide(this.outside.frequency, this.outside, through(CUTOFF_HERTZ.weather));
    glide(this.#echo.gain, this.#echo, [ECHOES[room], 0.4]);
  }

  /** Whether the music gives way, as it does to a sting. */
  duck(isDucked: boolean): void {
    if (isDucked === this.#isDucked) return;
    this.#isDucked = isDucked;
    glide(this.music.gain, this.music, isDucked ? [DUCKED, 0.15] : [1, 4]);
  }
}
