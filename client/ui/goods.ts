import { holdablesIn, ringIn } from "../../sim/action/things/holding.ts";
import type { Catalogue } from "../../sim/action/things/kinds.ts";
import { type Thing, thingOf, wordsFor } from "../../sim/action/things/things.ts";
import { type Amount, COIN, countOf, stockFrom } from "../../sim/core/mod.ts";
import { HEART } from "../../sim/folk/harm.ts";
import type { Bearer } from "../../sim/folk/kit.ts";
import type { PlayState } from "./play_state.ts";

export interface Held {
  kind: Thing;
  count: number;
}

/** The rules come first on every link, and nothing that names a good is shown before them. */
export function catalogueIn({ rules }: PlayState): Catalogue {
  if (!rules.value) throw new Error("The rules have not come yet.");
  return rules.value.catalogue;
}

export function kindOf(state: PlayState, good: string): Thing {
  return thingOf(catalogueIn(state), good);
}

/** The hero's goods and kit, in the shape that the server reckons with. */
export function bearerIn({ goods, kit }: PlayState): Required<Bearer> {
  return { stock: stockFrom(goods.value ?? []), kit: kit.value };
}

export function coinOf(state: PlayState): number {
  return countOf(bearerIn(state).stock, COIN);
}

export function heldIn(state: PlayState): Held | null {
  const { stock, kit: { held } } = bearerIn(state);
  return held === null ? null : { kind: kindOf(state, held), count: countOf(stock, held) };
}

/** What the weapon in hand would shoot next, or has run out of. */
export function quiverIn(state: PlayState): Held | null {
  const { stock } = bearerIn(state), goods = state.rules.value?.ammunition ?? [];
  const good = goods.find((each) => countOf(stock, each) > 0) ?? goods[0];
  return good === undefined ? null : { kind: kindOf(state, good), count: countOf(stock, good) };
}

export function holdablesOf(state: PlayState): string[] {
  return state.rules.value ? holdablesIn(catalogueIn(state), bearerIn(state).stock) : [];
}

/** What the next-item key goes round. */
export function ringOf(state: PlayState): string[] {
  return state.rules.value ? ringIn(catalogueIn(state), bearerIn(state)) : [];
}

export function canSwap(state: PlayState): boolean {
  return ringOf(state).some((good) => good !== state.kit.value.held);
}

export function wordsForAmount(state: PlayState, { good, count }: Amount): string {
  return wordsFor(kindOf(state, good), count);
}

export function wordsForHearts(health: number): string {
  const quarters = Math.round(4 * health / HEART);
  const whole = Math.floor(quarters / 4), part = ["", "¼", "½", "¾"][quarters % 4];
  return `${whole === 0 && part ? "" : whole}${part} ${
    quarters > 4 || quarters === 0 ? "hearts" : "heart"
  }`;
}

/** Where a good can be got, in words, the likeliest first. */
export function sourcesOf(state: PlayState, good: string): readonly string[] {
  return catalogueIn(state).sources.find(({ item }) => item === good)?.from ?? [];
}
