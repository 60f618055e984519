import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Listing, ShopView } from "../../../sim/game/market/messages.ts";
import { ignoreRepeats } from "../fellows/deeds.tsx";
import { kindOf } from "../goods.ts";
import { GoodIcon } from "../kit/picture.tsx";
import type { PlayState } from "../play_state.ts";
import { type Choice, limitOf, listingsOf, type Picked, type Side } from "./deals.ts";

const CUES: Readonly<Record<Side, Record<Listing["cue"], { word: string; tone: string }>>> = {
  buy: {
    cheap: { word: "Cheap", tone: "good" },
    fair: { word: "The usual price", tone: "faint" },
    dear: { word: "Dear", tone: "fault" },
  },
  sell: {
    cheap: { word: "A poor price", tone: "fault" },
    fair: { word: "The usual price", tone: "faint" },
    dear: { word: "A good price", tone: "good" },
  },
};

const BARE: Readonly<Record<Side, string>> = {
  buy: "Nothing to spare today.",
  sell: "Nothing is wanted today.",
};

/** One side of the counter. `children` stand beside its title. */
export function Shelf(
  { state, shop, to, title, picked, onPick, onDeal, children }: {
    state: PlayState;
    shop: ShopView;
    to: Side;
    title: string;
    picked: Picked | null;
    onPick(choice: Choice): void;
    onDeal(): void;
    children: ComponentChildren;
  },
): VNode {
  const listings = listingsOf(shop, to);
  // A row keeps its place for the whole visit, or the next click would fall on its neighbour.
  const [rows] = useState(() => new Set<string>());
  for (const { good } of listings) rows.add(good);
  return (
    <section class={`shelf ${to}`} aria-label={title}>
      <header>
        <h3>{title}</h3>
        {children}
      </header>
      <ul class="well">
        {rows.size === 0 && (
          <li class="bare faint">
            {shop.cart && to === "sell" ? "A carter buys nothing on the road." : BARE[to]}
          </li>
        )}
        {[...rows].map((good) => {
          const listing = listings.find((each) => each.good === good);
          const { icon, name, virtue } = kindOf(state, good);
          if (!listing) {
            return (
              <li key={good} class="row gone faint">
                <GoodIcon icon={icon} />
                <span class="name capital">{name}</span>
                <span class="price">none</span>
              </li>
            );
          }
          const { stock, totals, cue } = listing, { word, tone } = CUES[to][cue];
          const isPicked = listing === picked?.listing;
          const isOut = limitOf(state, { shop, picked: { to, listing } }).most === 0;
          return (
            <li key={good}>
              <button
                type="button"
                class={`row${isPicked ? " picked" : ""}${isOut ? " out" : ""}`}
                aria-current={isPicked}
                onFocus={() => onPick({ to, good })}
                onKeyDown={ignoreRepeats}
                onClick={({ detail }) =>
                  isPicked && (detail === 0 || detail === 2) ? onDeal() : onPick({ to, good })}
              >
                <GoodIcon icon={icon} />
                <span class={virtue ? "name capital rare" : "name capital"}>{name}</span>
                {stock > 0 && <span class="faint">×{stock}</span>}
                <span class={cue === "fair" ? "price" : `price ${tone}`}>
                  <span class={`cue ${cue}`} role="img" aria-label={word} />
                  {totals[0] || "<1"}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Reason({ to, listing: { cue, why } }: Picked): VNode {
  const { word, tone } = CUES[to][cue];
  return (
    <p class="reason">
      <span class={tone}>{word}.</span> {why}
    </p>
  );
}
