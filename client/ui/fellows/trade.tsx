import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Amount, COIN, countOf, stockFrom } from "../../../sim/core/mod.ts";
import { spareOf, sparesOf } from "../../../sim/folk/kit.ts";
import {
  MOST_LAID_AT_ONCE,
  type Offer,
  type TradeView,
} from "../../../sim/game/fellows/messages.ts";
import { digitOf, isShortcut } from "../../input/meanings.ts";
import { bearerIn, coinOf, kindOf } from "../goods.ts";
import { ButtonCap, howToPick } from "../kit/cap.tsx";
import { keepFocus, useKeys } from "../kit/hooks.ts";
import { GoodIcon } from "../kit/picture.tsx";
import { Panel, type PanelProps } from "../panels/panel.tsx";
import { About } from "../panels/things/about.tsx";
import { Footnote } from "../panels/things/footnote.tsx";
import type { PlayState } from "../play_state.ts";
import { askTo, ignoreRepeats } from "./deeds.tsx";

const STEPS = [1, 10, 100, MOST_LAID_AT_ONCE];

/** A click that was meant for the old offer must not land on the new. */
const SECOND_LOOK_MS = 1200;

export function Trade(
  { play, trade, onClose, onSay }: PanelProps & { trade: TradeView; onSay(): void },
): VNode {
  const { state } = play, { partner, yours, theirs, hitch, version } = trade;
  const [count, setCount] = useState(1), [picked, pick] = useState<string | null>(null);
  const isFresh = useFreshness(JSON.stringify(theirs.goods));
  const laid = stockFrom(yours.goods), footer = useRef<HTMLDivElement>(null);
  // What is all laid out keeps its row, so that nothing slides under the pointer.
  const spares = [{ good: COIN, count: coinOf(state) }, ...sparesOf(bearerIn(state))]
    .map(({ good }) => ({ good, count: spareOf(bearerIn(state), good) }))
    .filter(({ good, count }) => good === COIN || count > 0)
    .map(({ good, count }) => ({ good, count: Math.max(0, count - countOf(laid, good)) }));
  const canAgree = !isFresh && !yours.hasAgreed && !hitch;
  const agree = (): void => canAgree ? askTo(play, { to: "agree", version }) : undefined;
  useKeys(({ code, repeat }) => {
    const step = STEPS[(digitOf(code) ?? 0) - 1];
    if (step) setCount(step);
    else if (isShortcut("say", code)) onSay();
    else if (!isShortcut("agree", code)) return false;
    else if (!repeat) agree();
    return true;
  });
  // A row that is taken back takes the focus with it.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    footer.current?.parentElement?.querySelector<HTMLElement>(".row")?.focus();
  });
  const list = { state, onPick: pick };
  return (
    <Panel title="Trade" isSpread onClose={onClose}>
      <section class="spares" aria-label="Your pack">
        <h3>Your pack</h3>
        <Goods
          {...list}
          goods={spares}
          onPress={(good) => askTo(play, { to: "lay", good, count })}
        />
        <Steps count={count} onChange={setCount} />
      </section>
      <section class="yours" aria-label="You give">
        <Heading state={state} title="You give" offer={yours} />
        <Goods
          {...list}
          goods={yours.goods}
          onPress={(good) => askTo(play, { to: "take_back", good, count })}
        />
      </section>
      <section class={isFresh ? "theirs fresh" : "theirs"} aria-label="You get">
        <Heading state={state} title={`${partner} gives`} offer={theirs} />
        <Goods {...list} goods={theirs.goods} />
      </section>
      {picked
        ? <About thing={kindOf(state, picked)} state={state} />
        : <p class="about faint">Point at anything to see its numbers.</p>}
      <div class="settling" ref={footer}>
        <div>
          <LastWord state={state} partner={partner} />
          <Footnote state={state} hint={hintFor(trade, isFresh)} />
        </div>
        <button type="button" class="button" onClick={onSay}>
          <ButtonCap of="say" /> Talk
        </button>
        <button
          type="button"
          class={canAgree ? "button primary" : "button"}
          aria-disabled={!canAgree}
          onKeyDown={ignoreRepeats}
          onClick={agree}
        >
          <ButtonCap of="agree" /> Confirm
        </button>
      </div>
    </Panel>
  );
}

function hintFor({ hitch, partner, yours, theirs }: TradeView, isFresh: boolean): string {
  if (hitch) return hitch;
  if (isFresh) return `${partner} has changed the offer.`;
  if (yours.hasAgreed) return `Waiting for ${partner} to confirm.`;
  return theirs.hasAgreed ? `${partner} has confirmed.` : `${howToPick()} to lay out or take back.`;
}

/** True from the very render in which the text changes, and for a moment after. */
function useFreshness(text: string): boolean {
  const [settled, settle] = useState<string | null>(text);
  useEffect(() => {
    if (settled === text) return;
    settle(null);
    const timer = setTimeout(() => settle(text), SECOND_LOOK_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled !== text;
}

function Heading(
  { state, title, offer }: { state: PlayState; title: string; offer: Offer },
): VNode {
  const worth = offer.goods.reduce(
    (sum, { good, count }) => sum + count * (good === COIN ? 1 : kindOf(state, good).worthCoin),
    0,
  );
  return (
    <header class={offer.hasAgreed ? "agreed" : ""}>
      <h3>{title}</h3>
      <span class={offer.hasAgreed ? "good" : "faint"}>
        {offer.hasAgreed ? "Confirmed" : `worth ${worth}`}
      </span>
    </header>
  );
}

function Goods(
  { state, goods, onPick, onPress }: {
    state: PlayState;
    goods: Amount[];
    onPick(good: string): void;
    onPress?(good: string): void;
  },
): VNode {
  return (
    <ul class="well">
      {goods.map(({ good, count }) => {
        const { icon, name, plural, virtue } = kindOf(state, good);
        return (
          <li key={good}>
            <button
              type="button"
              class={`row${virtue ? " rare" : ""}${count === 0 ? " spent" : ""}`}
              onFocus={() => onPick(good)}
              onMouseMove={() => onPick(good)}
              onKeyDown={ignoreRepeats}
              onClick={() => onPress?.(good)}
            >
              <GoodIcon icon={icon} />
              <span class="capital">{count === 1 ? name : plural}</span>{" "}
              <span class="count">{count}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function Steps({ count, onChange }: { count: number; onChange(count: number): void }): VNode {
  return (
    <div class="steps" role="group" aria-label="How many at a time" onMouseDown={keepFocus}>
      <span class="faint">Move</span>
      {STEPS.map((step, index) => (
        <button
          key={step}
          type="button"
          class={step === count ? "button primary" : "button"}
          aria-pressed={step === count}
          aria-keyshortcuts={`${index + 1}`}
          onClick={() => onChange(step)}
        >
          {step === MOST_LAID_AT_ONCE ? "all" : step}
        </button>
      ))}
    </div>
  );
}

/** The window lies over the chat, and a bargain needs words. */
function LastWord({ state, partner }: { state: PlayState; partner: string }): VNode | null {
  const line = state.chat.value
    .findLast(({ from, channel }) => from === partner && channel !== "whispered");
  return !line ? null : (
    <p class="last-word">
      <bdi>{partner}</bdi>: <bdi>{line.text}</bdi>
    </p>
  );
}
