import type { VNode } from "preact";
import { pointsToSpend } from "../../../sim/action/things/growth.ts";
import { CONTROLS } from "../../input/controls.ts";
import { device } from "../../input/device.ts";
import { Call, Cards } from "../destiny/cards.tsx";
import { Herald, InvitationCard, PartyHearts } from "../fellows/hud.tsx";
import { ButtonCap } from "../kit/cap.tsx";
import { keepFocus } from "../kit/hooks.ts";
import type { Overlays } from "../overlays.ts";
import type { Play } from "../play_state.ts";
import { FindCard, SitePlaque } from "../sites/hud.tsx";
import { SpellPlaque } from "../weird/pages.tsx";
import { LeakPlaque } from "../sites/leaks.tsx";
import { AllegiancePlaques, PowerBar } from "../scrolls/hud.tsx";
import { Corner } from "./corner.tsx";
import { EliteBar } from "./elite_bar.tsx";
import { useGivingWay } from "./giving_way.ts";
import { PursePlaque } from "./purse.tsx";
import { Tidings } from "./tidings.tsx";
import { Tracker } from "./tracker.tsx";
import { Vitals } from "./vitals.tsx";
import { WalkHint } from "./walk_hint.tsx";

const COMMON_PANELS = ["pack", "journal", "map"] as const;
const SOCIAL_PANELS = ["fellows", "chat"] as const;

export function Hud(
  { play, overlays }: { play: Play; overlays: Overlays },
): VNode {
  const { state } = play;
  useGivingWay();
  return (
    <>
      {state.fallen.value && <Fallen hasLostPurse={play.state.lostPurse.value !== null} />}
      <h2 class="unseen">Your hero</h2>
      <div class="top-left">
        <Vitals state={state} />
        <PartyHearts state={state} />
        <SitePlaque play={play} />
        <SpellPlaque state={state} />
        <Tracker play={play} />
        <PursePlaque state={state} />
        <AllegiancePlaques state={state} />
        {!state.site.view.value && <LeakPlaque state={state} />}
        {/* The first journal comes with the first pack, and what is in it is not news. */}
        {state.goods.value && <Tidings state={state} />}
      </div>
      <Corner play={play} onOpenMap={() => overlays.toggle("map")} />
      <Herald state={state} />
      <div class="news">
        <WalkHint state={state} isHidden={play.keysTaken.value} />
        <Call destiny={state.destiny} />
        {!overlays.reading.value && !overlays.open.value && state.hasRoomForCard && (
          <Cards destiny={state.destiny} />
        )}
        <FindCard state={state} />
        {overlays.open.value !== "fellows" && <InvitationCard play={play} />}
        <EliteBar state={state} />
      </div>
      {!overlays.reading.value && overlays.open.value !== "chat" && (
        <div class="bars">
          <KeyBar
            overlays={overlays}
            points={pointsToSpend(state.kit.value)}
            hasCompany={state.neighbours.value.length > 0 || !!state.fellows.value.party}
          />
          <PowerBar play={play} onOrder={() => overlays.orderNext()} />
        </div>
      )}
    </>
  );
}

/** Each button has its key, so none takes the focus: a focused one would answer to Space. */
function KeyBar(
  { overlays, points, hasCompany }: { overlays: Overlays; points: number; hasCompany: boolean },
): VNode {
  const keyed = [...COMMON_PANELS, ...hasCompany ? SOCIAL_PANELS : []];
  const panels = [...device.value === "keyboard" ? keyed : [], "menu"] as const;
  return (
    <nav class="key-bar slip" aria-label="Shortcuts" onMouseDown={keepFocus}>
      {panels.map((panel) => (
        <button
          key={panel}
          type="button"
          tabIndex={-1}
          aria-expanded={overlays.open.value === panel}
          onClick={() => overlays.toggle(panel)}
        >
          <ButtonCap of={panel} />
          <span>{CONTROLS[panel].title}</span>
          {panel === panels[0] && points > 0 && <span class="good">+{points}</span>}
        </button>
      ))}
    </nav>
  );
}

function Fallen({ hasLostPurse }: { hasLostPurse: boolean }): VNode {
  return (
    <div class="fallen" role="alert">
      <div class="band">
        <p class="large">You fell...</p>
        <p>You will wake at home.{hasLostPurse && " Your purse stays where you fell."}</p>
      </div>
    </div>
  );
}
