import type { VNode } from "preact";
import { bearingOf, pacesBetween } from "../../../sim/core/bearings.ts";
import type { Spot } from "../../../sim/core/mod.ts";
import type { Verdict } from "../../../sim/game/fellows/messages.ts";
import { ButtonCap, Cap } from "../kit/cap.tsx";
import { keepFocus, useElapsed } from "../kit/hooks.ts";
import type { Play, PlayState } from "../play_state.ts";
import { askTo } from "./deeds.tsx";
import { Asking, SmallHearts } from "./tokens.tsx";

const SIGHT_PACES = 12;
const CRY_MS = { start: 800, end: 3000 };
const VERDICTS: Readonly<Record<Verdict, string>> = {
  won: "Victory!",
  lost: "Defeat",
  none: "No winner",
};

export function PartyHearts({ state }: { state: PlayState }): VNode | null {
  const { party, mates } = state.fellows.value;
  return party && (
    <ul class="party-hearts slip" aria-label="Party">
      {party.others.map((name) => {
        const mate = mates.find((each) => each.name === name);
        return (
          <li key={name}>
            <bdi class={mate ? "mate" : "faint"}>{name}</bdi>
            {mate?.health
              ? <SmallHearts {...mate} />
              : <span class={mate ? "fault" : "faint"}>{mate ? "fallen" : "away"}</span>}
            {mate && <Whereabouts state={state} spot={mate.spot} />}
          </li>
        );
      })}
    </ul>
  );
}

/** On its own, since it changes with every pace. */
function Whereabouts({ state, spot }: { state: PlayState; spot: Spot }): VNode | null {
  const here = state.spot.value, paces = here ? pacesBetween(here, spot) : 0;
  return here && paces > SIGHT_PACES
    ? <span class="faint">{paces} {bearingOf(here, spot)}</span>
    : null;
}

/** The oldest invitation. It takes no keys but its own two, so a fight can go on under it. */
export function InvitationCard({ play }: { play: Play }): VNode | null {
  const [first, ...rest] = play.state.fellows.value.invitations;
  if (!first) return null;
  const answer = (to: "accept" | "decline", label: string): VNode => (
    <button
      type="button"
      class={to === "accept" ? "button primary" : "button"}
      tabIndex={-1}
      onClick={() => askTo(play, { to, invitation: first.id })}
    >
      <ButtonCap of={to} /> {label}
    </button>
  );
  return (
    <section class="frame asked" role="status" aria-label="Invitation" onMouseDown={keepFocus}>
      <Asking {...first} />
      <div class="buttons">
        {answer("accept", "Accept")}
        {answer("decline", "Decline")}
        {rest.length > 0 && <span class="faint">+{rest.length}</span>}
      </div>
    </section>
  );
}

/** A duel's countdown and verdict, and the wait before a journey. */
export function Herald({ state }: { state: PlayState }): VNode {
  const { duel, journey } = state.fellows.value, ending = state.duelEnding.value;
  return (
    <>
      {duel && (
        <p class="duelling slip">
          Duel with <bdi class="fault">{duel.rival}</bdi> <SmallHearts {...duel} />{" "}
          <Cap of="fellows" /> to yield
        </p>
      )}
      <div class="herald" role="status">
        {duel && duel.countdown > 0 && <p class="band large">{duel.countdown}</p>}
        {duel?.countdown === 0 && <Cry text="Fight!" ms={CRY_MS.start} />}
        {!duel && ending && <Cry key={ending} text={VERDICTS[ending.verdict]} ms={CRY_MS.end} />}
        {journey && (
          <p class="band">
            {journey.towards
              ? (
                <>
                  Travelling to <bdi class="mate">{journey.towards}</bdi>
                </>
              )
              : "Going back"} in {journey.secondsLeft}. <span class="faint">Stand still.</span>
          </p>
        )}
      </div>
    </>
  );
}

function Cry({ text, ms }: { text: string; ms: number }): VNode | null {
  return useElapsed(ms) ? null : <p class="band large">{text}</p>;
}
