export interface Manner {
  /** From 0 to 1. */
  loudness?: number;
  /** From -1 at the left to 1 at the right. */
  pan?: number;
  /** 2 is an octave up, and twice as quick. */
  rate?: number;
  afterSeconds?: number;
}

/** Plays a sample once, and leaves no node behind. */
export function shoot(
  buffer: AudioBuffer,
  to: AudioNode,
  { loudness = 1, pan = 0, rate = 1, afterSeconds = 0 }: Manner,
): void {
  const { context } = to, side = new StereoPannerNode(context, { pan });
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
  source.connect(new GainNode(context, { gain: loudness })).connect(side).connect(to);
  source.onended = () => side.disconnect();
  source.start(context.currentTime + afterSeconds);
}
