import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { COIN } from "../../../sim/core/mod.ts";
import { coinOf, type Held, packOf, wordsForAmount, wordsForHearts } from "../goods.ts";
import { GoodIcon } from "../kit/picture.tsx";
import type { Play } from "../play_state.ts";
import { Panel, type PanelProps } from "./panel.tsx";

export function Pack({ play, onClose }: PanelProps): VNode {
  const pack = packOf(play.state);
  const [pickedId, pick] = useState<string | null>(null);
  const picked = pack.find(({ kind }) => kind.id === pickedId) ?? pack[0];
  return (
    <Panel title="Pack" onClose={onClose}>
      {!picked && <p class="empty faint">Your pack is empty.</p>}
      {picked && (
        <ul class="list well">
          {pack.map((held) => (
            <li key={held.kind.id}>
              <button
                type="button"
                class={held === picked ? "row picked" : "row"}
                aria-current={held === picked}
                onFocus={() => pick(held.kind.id)}
                onClick={() => pick(held.kind.id)}
              >
                <GoodIcon icon={held.kind.icon} />
                <span class="capital">{held.kind.name}</span>{" "}
                <span class="count">{held.count}</span>
              </button>
              {held === picked && held.kind.heals > 0 && (
                <button
                  type="button"
                  class="button primary"
                  onClick={() => play.ask({ kind: "eat", good: held.kind.id })}
                >
                  Eat
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      {picked && <About held={picked} play={play} />}
      <p class="purse">
        <GoodIcon icon="coin" /> {inCoin(play, coinOf(play.state))}
        {play.state.lostPurse.value && <span class="fault">Your purse lies where you fell.</span>}
      </p>
    </Panel>
  );
}

function About({ held: { kind }, play }: { held: Held; play: Play }): VNode {
  const isHale = play.state.health.value >= (play.state.rules.value?.maxHealth ?? 0);
  return (
    <div class="about" aria-live="polite">
      <h3>
        <GoodIcon icon={kind.icon} /> <span class="capital">{kind.name}</span>
      </h3>
      <p>{kind.about}</p>
      {kind.heals > 0 && (
        <p class="good">Heals {wordsForHearts(kind.heals)}.{isHale && " You are not hurt."}</p>
      )}
      {kind.worthCoin > 0 && <p class="faint">Worth {inCoin(play, kind.worthCoin)}.</p>}
    </div>
  );
}

function inCoin(play: Play, count: number): string {
  return wordsForAmount(play.state, { good: COIN, count });
}
