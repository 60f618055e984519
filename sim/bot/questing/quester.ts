import { type Amount, hashText, Random } from "../../core/mod.ts";
import type { JournalEntry } from "../../story/stage.ts";
import type { Bot } from "../bot.ts";
import { Traveller } from "./traveller.ts";

/** How often each answer has been given, by its words. It can outlive a bot, as a player's does. */
export type Answered = Map<string, number>;

/** A bot, and what it has learnt by playing. It knows no quest by name. */
export class Quester {
  readonly traveller: Traveller;
  readonly whim: Random;
  readonly answered: Answered;
  /** By their bodies: loot and creatures that it could not get at, and villagers whose wares it has seen. */
  readonly passedOver = new Set<number>();
  /** Trees and the like that it could not get at, by their spots. */
  readonly spared = new Set<string>();
  /** What it last found in its way, for whoever asks why it is stuck. */
  hindrance: string | null = null;
  /** Goods that its aim asks for, and that it has found no way to get. */
  lack: Amount | null = null;

  constructor(
    readonly bot: Bot,
    { whim = "", answered = new Map() }: { whim?: string; answered?: Answered } = {},
  ) {
    this.traveller = new Traveller(bot);
    this.whim = new Random(hashText(whim));
    this.answered = answered;
  }

  /** The server's tick, as of the last snapshot. */
  get now(): number {
    return this.bot.view.net.latest.time;
  }

  get openQuests(): JournalEntry[] {
    return this.bot.view.journal.filter(({ state, isChapter }) => state === "open" && !isChapter);
  }
}
