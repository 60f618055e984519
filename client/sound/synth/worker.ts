import { type Order, sampleOf } from "./samples.ts";

addEventListener(
  "message",
  ({ data: { id, order } }: MessageEvent<{ id: number; order: Order }>) => {
    const sample = sampleOf(order);
    postMessage({ id, sample }, { transfer: sample.channels.map(({ buffer }) => buffer) });
  },
);
