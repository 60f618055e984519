import type { Signal } from "@preact/signals";
import type { NetStats } from "../../sim/engine/mod.ts";
import type { NetworkSample } from "../ui/play_state.ts";

const SAMPLE_MS = 100;
const SAMPLES_KEPT = 100;

/** Rates are taken over this many samples, since one holds only two snapshots. */
const RATE_SAMPLES = 5;

/** Turns the engine's running totals into the network panel's readings. */
export class Gauges {
  #recent: { atMs: number; stats: NetStats }[] = [];

  constructor(private readonly samples: Signal<NetworkSample[]>) {}

  read(net: { readonly stats: NetStats }, atMs: number): void {
    const last = this.#recent.at(-1);
    if (last && atMs - last.atMs < SAMPLE_MS) return;
    const { stats } = net, isNewLink = last && stats.bytesIn < last.stats.bytesIn;
    const [first] = this.#recent;
    this.#recent = [...isNewLink ? [] : this.#recent.slice(1 - RATE_SAMPLES), { atMs, stats }];
    if (!last || !first || isNewLink) return;
    const perSecond = (total: "bytesIn" | "bytesOut"): number =>
      (stats[total] - first.stats[total]) * 1000 / (atMs - first.atMs);
    this.samples.value = [...this.samples.peek().slice(1 - SAMPLES_KEPT), {
      roundTripMs: stats.roundTripMs,
      jitterMs: stats.jitterMs,
      bytesInPerSecond: perSecond("bytesIn"),
      bytesOutPerSecond: perSecond("bytesOut"),
      corrections: stats.corrections - last.stats.corrections,
      inputBufferTicks: stats.inputBufferTicks,
      snapshotBufferMs: stats.snapshotBufferMs,
    }];
  }
}
