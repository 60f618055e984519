import type { Settings } from "../settings.ts";

/** Room for pings and the odd request for fake lag. */
const SPARE_PACKETS_PER_SECOND = 30;
const MESSAGE_BURST_SECONDS = 4;

/** A stall bunches up all that an honest client sent during it, so a burst must hold that much. */
export function packetAllowance(
  { tickRate, clientMessagesPerSecond, stallMs }: Settings,
): Allowance {
  const perSecond = 2 * tickRate + clientMessagesPerSecond + SPARE_PACKETS_PER_SECOND;
  return new Allowance({ perTick: perSecond / tickRate, burst: perSecond * stallMs / 1000 });
}

export function messageAllowance({ tickRate, clientMessagesPerSecond }: Settings): Allowance {
  const burst = MESSAGE_BURST_SECONDS * clientMessagesPerSecond;
  return new Allowance({ perTick: clientMessagesPerSecond / tickRate, burst });
}

/** A token bucket that is filled by ticks. */
export class Allowance {
  readonly #perTick: number;
  readonly #burst: number;
  /** The tick by which all that has been spent will have been earned back. */
  #repaidAt = 0;

  constructor({ perTick, burst }: { perTick: number; burst: number }) {
    this.#perTick = perTick;
    this.#burst = burst;
  }

  /** Spends one token. Returns false if there was none. */
  spend(pulse: number): boolean {
    this.#repaidAt = Math.max(this.#repaidAt, pulse) + 1 / this.#perTick;
    return (this.#repaidAt - pulse) * this.#perTick <= this.#burst;
  }
}
