import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Amount, COIN, stockFrom } from "../../../sim/core/mod.ts";
import { PACK_PLACES, placesUsedBy, sparesOf } from "../../../sim/folk/kit.ts";
import { NAME_LETTERS } from "../../../sim/game/credentials.ts";
import {
  CHEST_PLACES,
  type ChestView,
  MOST_KEYHOLDERS,
  MOST_MOVED,
} from "../../../sim/game/homestead/messages.ts";
import { digitOf } from "../../input/meanings.ts";
import { ignoreRepeats } from "../fellows/deeds.tsx";
import { bearerIn, coinOf, kindOf } from "../goods.ts";
import { howToPick } from "../kit/cap.tsx";
import { isForTextBox, keepFocus, useKeys } from "../kit/hooks.ts";
import { GoodIcon } from "../kit/picture.tsx";
import { Panel, type PanelProps } from "../panels/panel.tsx";
import { Footnote } from "../panels/things/footnote.tsx";
import type { Play, PlayState } from "../play_state.ts";
import { askAtHome } from "./asking.ts";

const STEPS = [1, 10, MOST_MOVED];

export function Chest({ play, chest, onClose }: PanelProps & { chest: ChestView }): VNode {
  const { state } = play, bearer = bearerIn(state), [count, setCount] = useState(MOST_MOVED);
  const spares = [{ good: COIN, count: coinOf(state) }, ...sparesOf(bearer)].filter(({ count }) =>
    count > 0
  );
  useKeys((event) => {
    const step = !isForTextBox(event) && STEPS[(digitOf(event.code) ?? 0) - 1];
    if (step) setCount(step);
    return Boolean(step);
  });
  return (
    <Panel title="Chest" isSpread onClose={onClose}>
      <Goods
        state={state}
        title="Your pack"
        room={`${placesUsedBy(bearer)}/${PACK_PLACES}`}
        goods={spares}
        onPress={(good) => askAtHome(play, { to: "put", good, count })}
      />
      <Goods
        state={state}
        title={chest.isOwn ? "Your chest" : `${chest.owner}'s chest`}
        room={`${placesUsedBy({ stock: stockFrom(chest.goods) })}/${CHEST_PLACES}`}
        goods={chest.goods}
        onPress={(good) => askAtHome(play, { to: "take", good, count })}
      />
      <Keyholders play={play} chest={chest} />
      <div class="buttons foot">
        <span class="faint">Move</span>
        {STEPS.map((step, index) => (
          <button
            key={step}
            type="button"
            class={step === count ? "button primary" : "button"}
            aria-pressed={step === count}
            aria-keyshortcuts={`${index + 1}`}
            onMouseDown={keepFocus}
            onClick={() => setCount(step)}
          >
            {step === MOST_MOVED ? "all" : step}
          </button>
        ))}
        <Footnote state={state} hint={`${howToPick()} to put in or take out.`} />
      </div>
    </Panel>
  );
}

function Goods(
  { state, title, room, goods, onPress }: {
    state: PlayState;
    title: string;
    room: string;
    goods: Amount[];
    onPress(good: string): void;
  },
): VNode {
  // What has all been moved keeps its row, so that nothing slides under the pointer or the focus.
  const rows = useRef(new Set<string>()).current;
  for (const { good } of goods) rows.add(good);
  return (
    <section aria-label={title}>
      <h3>
        <bdi>{title}</bdi> <span class="faint">{room}</span>
      </h3>
      <ul class="well">
        {[...rows].map((good) => {
          const { icon, name, plural } = kindOf(state, good);
          const count = goods.find((amount) => amount.good === good)?.count ?? 0;
          return (
            <li key={good}>
              <button
                type="button"
                class={count > 0 ? "row" : "row gone"}
                onKeyDown={ignoreRepeats}
                onClick={() => onPress(good)}
              >
                <GoodIcon icon={icon} />
                <span class="capital">{count === 1 ? name : plural}</span>{" "}
                <span class="count">{count}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Keyholders(
  { play, chest: { isOwn, owner, keyholders } }: { play: Play; chest: ChestView },
): VNode {
  const [name, setName] = useState("");
  const give = (event: Event): void => {
    event.preventDefault();
    if (name.trim()) askAtHome(play, { to: "name", name });
    setName("");
  };
  return (
    <section class="keyholders" aria-label="Who may open it">
      <h3>
        Who may open it <span class="faint">{keyholders.length}/{MOST_KEYHOLDERS}</span>
      </h3>
      <ul class="well">
        <li>
          <bdi>{owner}</bdi> <span class="faint">owner</span>
        </li>
        {keyholders.map((name) => (
          <li key={name}>
            <bdi>{name}</bdi>
            {isOwn && (
              <button
                type="button"
                class="fault"
                aria-label={`Take back ${name}'s key`}
                onClick={() => askAtHome(play, { to: "unname", name })}
              >
                Remove
              </button>
            )}
          </li>
        ))}
      </ul>
      {isOwn && (
        <form class="buttons" onSubmit={give}>
          <input
            type="text"
            class="text-box"
            aria-label="A player's name"
            placeholder="A player's name"
            maxLength={4 * NAME_LETTERS.most}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <button type="submit" class="button">Add</button>
        </form>
      )}
    </section>
  );
}
