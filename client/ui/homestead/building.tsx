import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Design, type Group, groupOf, GROUPS } from "../../../sim/action/homestead/designs.ts";
import type { Tile } from "../../../sim/core/mod.ts";
import { spareOf } from "../../../sim/folk/kit.ts";
import { durationText } from "../../../sim/lore/basics.ts";
import { capOf } from "../../input/caps.ts";
import { device } from "../../input/device.ts";
import { digitOf, isShortcut } from "../../input/meanings.ts";
import { paintSample } from "../../paint/scenery/homestead/mod.ts";
import { bearerIn, kindOf, wordsForAmount } from "../goods.ts";
import { ButtonCap, Cap, DigitCap } from "../kit/cap.tsx";
import { useKeys } from "../kit/hooks.ts";
import { GoodIcon, Picture } from "../kit/picture.tsx";
import type { Play, PlayState } from "../play_state.ts";
import { askAtHome } from "./asking.ts";
import { useHands } from "./hands.ts";

const TITLES: Readonly<Record<Group, string>> = {
  walls: "Walls",
  floors: "Floors",
  furniture: "Furniture",
  crops: "Crops",
};

const LEGEND = [
  ["arrows", "Aim"],
  ["next group", "Kind"],
  ["next design", "Next"],
  ["raze", "Take down"],
] as const;

/** For a player at their plot: what to build, what it costs, and why it cannot go where it would. */
export function Building({ play, centre }: { play: Play; centre: Tile }): VNode {
  const { state } = play,
    { home } = state,
    { designs, helping } = home.holding.value,
    picked = home.picked.value;
  const [group, setGroup] = useState(picked ? groupOf(picked.shape) : "walls");
  const [isLeaving, setLeaving] = useState(false);
  const offered = designs.filter(({ shape }) => groupOf(shape) === group);
  const show = (next: Group): void => {
    setGroup(next);
    home.picked.value = designs.find(({ shape }) => groupOf(shape) === next) ?? null;
  };
  useLayoutEffect(() => {
    home.picked.value = offered.find(({ id }) => id === picked?.id) ?? offered[0] ?? null;
  }, [designs]);
  useHands(play, { centre, isBusy: isLeaving });
  useKeys(({ code, shiftKey, repeat }) => {
    const next = isShortcut("next group", code)
      ? GROUPS[(GROUPS.indexOf(group) + 1) % GROUPS.length]
      : GROUPS[(digitOf(code) ?? 0) - 1];
    const tools = [...offered, null], isSure = isLeaving && isShortcut("yes", code);
    if (isSure) askAtHome(play, { to: "give_up" });
    if (isSure || !helping && isShortcut("give up", code)) repeat || setLeaving(!isLeaving);
    else if (next) show(next);
    else if (!isShortcut("next design", code)) return false;
    else {
      const step = shiftKey ? -1 : 1;
      home.picked.value = tools.at((tools.indexOf(picked) + step) % tools.length) ?? null;
    }
    return true;
  });
  if (isLeaving) return <Leaving play={play} onStay={() => setLeaving(false)} />;
  const hindrance = home.hindrance.value, under = home.under.value;
  const how = {
    keyboard: `Click, or press ${capOf("talk")},`,
    pad: `Press ${capOf("talk")}`,
    touch: "Tap the land",
  }[device.value];
  return (
    <>
      <div class="groups" role="group" aria-label="Kinds of work">
        {GROUPS.map((each, index) => (
          <button
            key={each}
            type="button"
            class={each === group ? "row picked" : "row"}
            aria-pressed={each === group}
            onClick={() => show(each)}
          >
            <DigitCap index={index} /> {TITLES[each]}
          </button>
        ))}
      </div>
      <div class="samples" role="group" aria-label={TITLES[group]}>
        {offered.map((design) => <Sample key={design.id} design={design} state={state} />)}
        <button
          type="button"
          class="well razing"
          aria-label="Take down"
          aria-pressed={!picked}
          onClick={() => home.picked.value = null}
        >
          <GoodIcon icon="pickaxe" />
        </button>
      </div>
      <div class="particulars">
        {picked ? <Particulars design={picked} state={state} /> : (
          <>
            <h3>Take down</h3>
            <p class="faint">All that it cost comes back.</p>
          </>
        )}
      </div>
      <p class={hindrance ? "well verdict fault" : "well verdict good"} role="status">
        {hindrance ??
          `${how} to ${!picked ? `take down the ${under}` : picked.growing ? "sow" : "build"}.`}
      </p>
      <p class="legend slip">
        {LEGEND.filter(([name]) => capOf(name)).map(([name, does]) => (
          <span key={name}>
            <Cap of={name} /> {does}
          </span>
        ))}
        {helping
          ? <span>What you build is your friend's.</span>
          : (
            <button type="button" onClick={() => setLeaving(true)}>
              <ButtonCap of="give up" /> Give up plot
            </button>
          )}
      </p>
    </>
  );
}

function Sample({ design, state }: { design: Design; state: PlayState }): VNode {
  const { picked } = state.home, bearer = bearerIn(state);
  const isDear = design.costs.some(({ good, count }) => spareOf(bearer, good) < count);
  return (
    <button
      type="button"
      class={isDear ? "well dear" : "well"}
      aria-label={design.name}
      aria-pressed={design === picked.value}
      onClick={() => picked.value = design}
    >
      <Picture sprite={useMemo(() => paintSample(design.shape), [design.shape])} />
    </button>
  );
}

function Particulars(
  { design: { name, about, costs, growing }, state }: { design: Design; state: PlayState },
): VNode {
  const bearer = bearerIn(state);
  return (
    <>
      <h3 class="capital">{name}</h3>
      {costs.map((cost) => (
        <p key={cost.good} class={spareOf(bearer, cost.good) < cost.count ? "cost fault" : "cost"}>
          <GoodIcon icon={kindOf(state, cost.good).icon} /> {wordsForAmount(state, cost)}
          <span class="faint">have {spareOf(bearer, cost.good)}</span>
        </p>
      ))}
      {growing && <p>Ripens in {durationText(growing.ripeTicks)}: {growing.seasons.join(", ")}.</p>}
      <p class="faint">{about}</p>
    </>
  );
}

function Leaving({ play, onStay }: { play: Play; onStay(): void }): VNode {
  return (
    <>
      <h3>Give up this plot?</h3>
      <p>
        Everything comes down. You get back all that it cost and all that is in your chests. What
        your pack cannot hold waits for you on the ground.
      </p>
      <button
        type="button"
        class="button danger"
        onClick={() => askAtHome(play, { to: "give_up" })}
      >
        <ButtonCap of="yes" /> Give it up
      </button>
      <button type="button" class="button" onClick={onStay}>
        <ButtonCap of="give up" /> Keep it
      </button>
    </>
  );
}
