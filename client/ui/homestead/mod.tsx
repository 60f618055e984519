import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { countOf } from "../../../sim/core/mod.ts";
import { bearerIn } from "../goods.ts";
import { Cap } from "../kit/cap.tsx";
import { keepFocus, useElapsed } from "../kit/hooks.ts";
import { Building, Chest, Claiming } from "../late_panels.tsx";
import { recall, remember } from "../memory.ts";
import type { Overlays } from "../overlays.ts";
import { CloseButton } from "../panels/panel.tsx";
import type { Play, PlayState } from "../play_state.ts";
import { askAtHome, wayTo } from "./asking.ts";
import { Slumber } from "./slumber.tsx";

/** A newcomer has enough to learn before this. */
const HINT_AFTER_MS = 45_000;
const HINT_MS = 14_000;

/** All that the interface shows of a player's home. */
export function Homestead({ play, overlays }: { play: Play; overlays: Overlays }): VNode {
  const { state } = play,
    { home } = state,
    { chest } = home.holding.value,
    open = overlays.open.value;
  useLayoutEffect(() => {
    home.isOpen.value = open === "home";
    if (open === "home") remember("knows_homes", "yes");
    if (open === "chest") return () => askAtHome(play, { to: "shut" });
  }, [open]);
  useLayoutEffect(() => {
    if (chest) overlays.open.value = "chest";
    else if (open === "chest") overlays.close();
  }, [chest?.opening]);
  const panel = { play, onClose: (): void => overlays.close() };
  return (
    <>
      <Slumber play={play} hasKeys={!play.keysTaken.value} />
      {open === null && !overlays.reading.value && <Hint state={state} />}
      {open === "home" && <HomePanel {...panel} />}
      {open === "chest" && chest && <Chest {...panel} chest={chest} />}
    </>
  );
}

/** It lies beside the land and not over it, and the hero can still walk. */
function HomePanel({ play, onClose }: { play: Play; onClose(): void }): VNode {
  const { home, spot } = play.state, own = home.holding.value.helping ?? home.holding.value.own;
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      // On an upright screen it lies above the land, and the camera has no need to make room.
      const isAbove = innerHeight > innerWidth;
      home.panelEdge = isAbove ? 0 : frame.current?.getBoundingClientRect().right ?? 0;
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return (
    <section
      ref={frame}
      class="frame panel homestead"
      aria-labelledby="home-title"
      onMouseDown={keepFocus}
    >
      <h2 id="home-title" class="plaque">Home</h2>
      <div class="panel-body">
        {!own
          ? <Claiming play={play} />
          : home.isAtPlot.value
          ? <Building play={play} centre={own} />
          : (
            <p>
              Your plot lies{" "}
              {spot.value && wayTo(own, spot.value)}. Follow the arrow, and build when you are
              there.
            </p>
          )}
      </div>
      <CloseButton onClose={onClose} />
    </section>
  );
}

/** Once, to a player who has no plot and carries something to build with. */
function Hint({ state }: { state: PlayState }): VNode | null {
  const [isShown, show] = useState(false), isSettled = useElapsed(HINT_AFTER_MS);
  const { designs, own } = state.home.holding.value, { stock } = bearerIn(state);
  const hasMakings = designs.some(({ growing, costs }) =>
    !growing && costs.length > 0 && costs.every(({ good, count }) => countOf(stock, good) >= count)
  );
  // What a quest has asked for is not theirs to build with.
  const isBusy = state.journal.value.some(({ state, isPrologue, good }) =>
    state === "open" && (isPrologue || good)
  );
  useEffect(() => {
    if (!isSettled || isBusy || !hasMakings || own || recall("knows_homes")) return;
    remember("knows_homes", "yes");
    show(true);
    setTimeout(() => show(false), HINT_MS);
  }, [isSettled, isBusy, hasMakings]);
  return !isShown ? null : (
    <p class="hint slip">
      <span>
        You could build with what you carry. Press <Cap of="home" /> to find land of your own.
      </span>
    </p>
  );
}
