import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { unpackLook } from "../../../sim/folk/look.ts";
import type { ShopView } from "../../../sim/game/market/messages.ts";
import { paintPortrait } from "../../paint/figures/mod.ts";
import { coinOf, kindOf } from "../goods.ts";
import { useElapsed } from "../kit/hooks.ts";
import { GoodIcon, Picture } from "../kit/picture.tsx";
import { Panel, type PanelProps } from "../panels/panel.tsx";
import { About } from "../panels/things/about.tsx";
import { Footnote } from "../panels/things/footnote.tsx";
import { type Choice, dealOf, pickedIn } from "./deals.ts";
import { Reason, Shelf } from "./shelf.tsx";
import { Robbery } from "./robbery.tsx";
import { Till } from "./till.tsx";

/** The key that opened the shop may be pressed twice, and must not buy the first thing on the shelf. */
const SETTLING_MS = 400;

export function Shop({ play, shop, onClose }: PanelProps & { shop: ShopView }): VNode {
  const { state } = play, isSettled = useElapsed(SETTLING_MS);
  const [choice, choose] = useState<Choice | null>(null), [wanted, want] = useState(1);
  const picked = pickedIn(shop, choice), deal = picked && dealOf(state, { shop, picked, wanted });
  const close = (): void => {
    if (deal?.request && isSettled) play.ask(deal.request);
  };
  const onPick = (next: Choice): void => {
    if (next.good !== picked?.listing.good || next.to !== picked.to) want(1);
    choose(next);
  };
  const header = useRef<HTMLElement>(null);
  // A row that has sold out takes the focus with it. It goes to the frame, where E buys nothing.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    header.current?.closest<HTMLElement>(".panel")?.focus();
  });
  const { keeper, cart } = shop, shelf = { state, shop, picked, onPick, onDeal: close };
  const portrait = useMemo(() => paintPortrait(unpackLook(keeper.look)), [keeper.look]);
  return (
    <Panel title={cart ? "Caravan" : "Shop"} isSpread onClose={onClose}>
      <header class="keeper" ref={header}>
        <div class="portrait">
          <Picture sprite={portrait} />
        </div>
        <div>
          <h3>
            <bdi>{keeper.name}</bdi>{" "}
            <span class="faint">{cart ? `bound for ${cart.boundFor}` : keeper.title}</span>
          </h3>
          <p>{shop.greeting}</p>
          {shop.dealer && <p class="faint">For your other things, try {shop.dealer}.</p>}
        </div>
      </header>
      <Shelf {...shelf} to="buy" title="For sale">
        <Purse label="You" coin={coinOf(state)} />
      </Shelf>
      <Shelf {...shelf} to="sell" title="Will buy">
        {!cart && <Purse label="They" coin={shop.purse} />}
      </Shelf>
      {deal && <Till deal={deal} onCount={want} onDeal={close} />}
      {picked && (
        <About thing={kindOf(state, picked.listing.good)} state={state}>
          <Reason {...picked} />
        </About>
      )}
      <footer>
        <Footnote state={state} hint={deal?.hindrance ?? deal?.hint ?? ""} />
        {cart && <Robbery play={play} keeper={keeper.name} boundFor={cart.boundFor} />}
      </footer>
    </Panel>
  );
}

function Purse({ label, coin }: { label: string; coin: number }): VNode {
  return (
    <span class="purse">
      <span class="faint">{label} have</span> {coin} <GoodIcon icon="coin" />
    </span>
  );
}
