/** What both ends of a game agree on. Distances are in the game's own units. */
export interface Settings {
  tickRate: number;
  /** It must divide the tick rate. */
  snapshotRate: number;
  /** How far behind the snapshots a client draws the world. */
  interpolationOffsetMs: number;
  /** How long the server keeps past states, to judge blows in. */
  serverHistoryMs: number;
  /** How far a client predicts past the server's last word. Beyond that its player waits. */
  playerHistoryMs: number;
  /** How long a client keeps snapshots. */
  worldHistoryMs: number;
  maxRewindMs: number;
  maxExtrapolationMs: number;
  /** How long an avatar waits for late inputs before it is stepped with the idle one. */
  maxStarvationMs: number;
  /** How many unchanged inputs may wait to share a packet. */
  inputBatchTicks: number;
  /** The time in which a correction shrinks to about a third. */
  smoothingMs: number;
  /** A longer correction is shown at once. */
  maxSmoothedDistance: number;
  /** A player is sent what lies from this far to their left to just short of this far right. */
  viewHalfWidth: number;
  viewHalfHeight: number;
  /** For the objects in one snapshot. Messages and the player's own state are never held back. */
  snapshotBudgetBytes: number;
  /** Clients past this many are sent their snapshot on the round's later ticks. */
  clientsPerTick: number;
  /** An object far from every view is read only once in this many rounds. It must not jump unannounced. */
  farRounds: number;
  /** A link that has acknowledged nothing newer than this is closed. */
  stallMs: number;
  maxFakeLagMs: number;
  maxClientMessageBytes: number;
  maxServerMessageBytes: number;
  clientMessagesPerSecond: number;
}

const MINUTE_MS = 60_000;

const RULES: Record<keyof Settings, [initial: number, least: number, most: number]> = {
  tickRate: [60, 1, 240],
  snapshotRate: [20, 1, 240],
  interpolationOffsetMs: [100, 1, 2000],
  serverHistoryMs: [500, 1, 10_000],
  playerHistoryMs: [2000, 1, 10_000],
  worldHistoryMs: [500, 1, 10_000],
  maxRewindMs: [300, 0, 5000],
  maxExtrapolationMs: [100, 0, 1000],
  maxStarvationMs: [250, 1, 1000],
  inputBatchTicks: [3, 1, 16],
  smoothingMs: [100, 1, 2000],
  maxSmoothedDistance: [1024, 0, 1 << 21],
  viewHalfWidth: [6144, 1, 1 << 22],
  viewHalfHeight: [4096, 1, 1 << 22],
  snapshotBudgetBytes: [4096, 16, 1 << 20],
  clientsPerTick: [256, 1, 1 << 20],
  farRounds: [1, 1, 64],
  stallMs: [9000, 2000, MINUTE_MS],
  maxFakeLagMs: [1000, 0, 5000],
  maxClientMessageBytes: [2048, 16, 1 << 16],
  maxServerMessageBytes: [1 << 18, 16, 1 << 24],
  clientMessagesPerSecond: [30, 1, 1000],
};

/** Fills in the defaults. Throws, naming the setting, if one is out of range or two disagree. */
export function resolveSettings(chosen: Partial<Settings> = {}): Settings {
  const stranger = Object.keys(chosen).find((name) => !Object.hasOwn(RULES, name));
  if (stranger) throw new RangeError(`There is no setting called ${stranger}.`);
  const settings = {} as Settings;
  for (const name of Object.keys(RULES) as (keyof Settings)[]) {
    const [initial, least, most] = RULES[name];
    const value = settings[name] = chosen[name] ?? initial;
    if (!Number.isInteger(value) || value < least || value > most) {
      throw new RangeError(`${name} is ${value}, not a whole number from ${least} to ${most}.`);
    }
  }
  checkAgreement(settings);
  return settings;
}

function checkAgreement(settings: Settings): void {
  const { tickRate, snapshotRate, interpolationOffsetMs, maxRewindMs, maxFakeLagMs } = settings;
  if (tickRate % snapshotRate !== 0) {
    throw new RangeError(`snapshotRate (${snapshotRate}) must divide tickRate (${tickRate}).`);
  }
  const roundMs = Math.ceil(1000 / snapshotRate);
  const floors: [name: keyof Settings, least: number, why: string][] = [
    ["interpolationOffsetMs", roundMs, "to span the gap between two snapshots"],
    ["worldHistoryMs", interpolationOffsetMs + roundMs, "to hold the snapshots being drawn"],
    ["serverHistoryMs", interpolationOffsetMs + roundMs, "to hold what clients are drawing"],
    ["serverHistoryMs", maxRewindMs + roundMs, "to reach back by maxRewindMs"],
    ["playerHistoryMs", maxRewindMs + roundMs, "to predict across the lag that maxRewindMs allows"],
    ["stallMs", 2 * maxFakeLagMs, "so that maxFakeLagMs cannot close a link"],
  ];
  for (const [name, least, why] of floors) {
    if (settings[name] >= least) continue;
    throw new RangeError(`${name} is ${settings[name]}, but must be at least ${least} ${why}.`);
  }
}
