import type { QuestId, Spot } from "../../sim/core/mod.ts";

/** What the bots have been told, and so what no crash may take back. */
export class Claims {
  readonly accounts = new Set<string>();
  readonly characters = new Set<string>();
  readonly pairs: Pair[] = [];
  /** The most of each good that each gatherer has been shown in their pack. */
  readonly packs = new Map<string, Map<string, number>>();
  readonly questsDone = new Map<string, Set<QuestId>>();
  /** Where each bot last stood, as the server told it. */
  readonly spots = new Map<string, Spot>();
  trades = 0;
  pickups = 0;

  get rewards(): number {
    return this.questsDone.values().reduce((sum, { size }) => sum + size, 0);
  }

  get confirmed(): number {
    return this.accounts.size + this.trades + this.pickups + this.rewards;
  }
}

/** Two players who pass the same coin to and fro, never to a balance that they have just had. */
export interface Pair {
  names: [string, string];
  coin: number;
  /** The first one's share, as last confirmed and, before that, the latest last. */
  balances: number[];
  /** What a trade under way would make it. It may have been stored, though nobody was told. */
  pending: number | null;
}
