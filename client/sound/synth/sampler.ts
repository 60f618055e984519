import type { Order, Sample } from "./samples.ts";

/** Has a worker make every sample, since one may take several frames' time. */
export class Sampler {
  readonly #awaited = new Map<number, (sample: Sample) => void>();
  readonly #kept = new Map<string, Promise<AudioBuffer>>();
  readonly #lent = new Map<string, WeakRef<AudioBuffer>>();
  #lastId = 0;

  constructor(private readonly worker: Worker) {
    worker.onmessage = ({ data: { id, sample } }: MessageEvent<{ id: number; sample: Sample }>) => {
      this.#awaited.get(id)?.(sample);
      this.#awaited.delete(id);
    };
  }

  /** For what is large, and is let go of once it has been played. */
  async make(order: Order): Promise<AudioBuffer> {
    const id = ++this.#lastId;
    const { channels, rate } = await new Promise<Sample>((resolve) => {
      this.#awaited.set(id, resolve);
      this.worker.postMessage({ id, order });
    });
    const length = channels[0]?.length ?? 1;
    const buffer = new AudioBuffer({ length, numberOfChannels: channels.length, sampleRate: rate });
    channels.forEach((wave, channel) => buffer.copyToChannel(wave, channel));
    return buffer;
  }

  /** For notes. While one piece still has them, the next need not wait, as a boss's may not. */
  async lend(order: Order & { is: "note" }): Promise<AudioBuffer> {
    const key = `${order.name} ${order.pitch}`;
    const sample = this.#lent.get(key)?.deref() ?? await this.make(order);
    this.#lent.set(key, new WeakRef(sample));
    return sample;
  }

  /** For what is short, and comes again and again. */
  keep(order: Order & { is: "effect" | "call" }): Promise<AudioBuffer> {
    const key = `${order.is} ${order.name}`, sample = this.#kept.get(key) ?? this.make(order);
    this.#kept.set(key, sample);
    return sample;
  }
}
