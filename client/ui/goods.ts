import { HEART } from "../../sim/folk/harm.ts";
import { type Amount, COIN } from "../../sim/core/mod.ts";
import type { ItemKind } from "../../sim/folk/kinds.ts";
import type { PlayState } from "./play_state.ts";

export interface Held {
  kind: ItemKind;
  count: number;
}

/** A good that the lore no longer declares is still held, and so is still shown. */
export function kindOf(state: PlayState, good: string): ItemKind {
  return state.rules.value?.items.find(({ id }) => id === good) ?? {
    id: good,
    name: good,
    plural: good,
    about: "",
    icon: good === COIN ? "coin" : "bundle",
    worthCoin: 0,
    heals: 0,
    swing: null,
  };
}

export function coinOf(state: PlayState): number {
  return state.goods.value?.find(({ good }) => good === COIN)?.count ?? 0;
}

/** All that the hero holds but coin. */
export function packOf(state: PlayState): Held[] {
  return (state.goods.value ?? []).filter(({ good }) => good !== COIN)
    .map(({ good, count }) => ({ kind: kindOf(state, good), count }));
}

export function firstFoodOf(state: PlayState): Held | null {
  return packOf(state).find(({ kind }) => kind.heals > 0) ?? null;
}

export function wordsForAmount(state: PlayState, { good, count }: Amount): string {
  const { name, plural } = kindOf(state, good);
  return `${count} ${count === 1 ? name : plural}`;
}

export function wordsForHearts(health: number): string {
  const quarters = Math.ceil(health * 4 / HEART);
  const whole = Math.floor(quarters / 4), part = ["", "¼", "½", "¾"][quarters % 4];
  return `${whole === 0 && part ? "" : whole}${part} ${
    quarters > 4 || quarters === 0 ? "hearts" : "heart"
  }`;
}
