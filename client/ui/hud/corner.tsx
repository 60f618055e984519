import type { VNode } from "preact";
import { hourOf } from "../../../sim/core/mod.ts";
import { canSwap, coinOf, type Held, heldIn, quiverIn } from "../goods.ts";
import { ButtonCap } from "../kit/cap.tsx";
import { keepFocus, useElapsed } from "../kit/hooks.ts";
import { GoodIcon } from "../kit/picture.tsx";
import type { Play, PlayState } from "../play_state.ts";
import { SiteChart } from "../sites/chart.tsx";
import { LandMap } from "./land_map.tsx";

const MINIMAP = { width: 64, height: 52 };

/** The top right of the screen: the held item, coin, the minimap and the hour. */
export function Corner(
  { play, onOpenMap }: { play: Play; onOpenMap(): void },
): VNode {
  const { state } = play, held = heldIn(state), quiver = quiverIn(state);
  return (
    <div class="top-right">
      {held && <Named key={held.kind.id} name={held.kind.name} />}
      <div class="holdings slip">
        <p>
          {coinOf(state)}
          <span class="unseen">coin</span>
          <GoodIcon icon="coin" />
        </p>
        {quiver && <Supply control="attack" {...quiver} />}
        {held && <Supply control="item" {...held} />}
        {canSwap(state) && (
          <p class="faint next">
            <ButtonCap of="next item" /> Swap
          </p>
        )}
      </div>
      <div>
        <button
          type="button"
          class="frame minimap"
          aria-label="Minimap"
          tabIndex={-1}
          onMouseDown={keepFocus}
          onClick={onOpenMap}
        >
          {state.site.view.value
            ? <NearRooms state={state} />
            : <LandMap {...MINIMAP} play={play} pixelsPerTile={1} />}
        </button>
        <Clock state={state} />
      </div>
    </div>
  );
}

const NAMED_MS = 2000;

/** Icons are much alike at a glance, so what has just come into the hand is named. */
function Named({ name }: { name: string }): VNode | null {
  return useElapsed(NAMED_MS)
    ? null
    : <p class="in-hand slip capital" aria-hidden="true">{name}</p>;
}

/** On its own, since it changes with every pace. */
function NearRooms({ state }: { state: PlayState }): VNode {
  const { site } = state, floor = site.view.value?.floor ?? 0;
  return (
    <SiteChart
      {...MINIMAP}
      state={state}
      floor={floor}
      centre={site.tile.value}
      pixelsPerTile={1}
    />
  );
}

function Supply({ control, kind, count }: Held & { control: "attack" | "item" }): VNode {
  return (
    <p class={count === 0 ? "fault" : undefined}>
      <ButtonCap of={control} />
      {count}
      <span class="unseen">{count === 1 ? kind.name : kind.plural}</span>
      <GoodIcon icon={kind.icon} />
    </p>
  );
}

/** A game minute is a second, so it shows tens of minutes and stays calm. */
function Clock({ state }: { state: PlayState }): VNode {
  const hour = hourOf(state.time.value);
  return <p class="clock slip">{Math.floor(hour)}:{Math.floor(hour * 6) % 6}0</p>;
}
