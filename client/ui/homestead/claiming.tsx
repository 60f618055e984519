import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { PLOT_TILES } from "../../../sim/game/homestead/plot.ts";
import { controlOf } from "../../input/bindings.ts";
import { ButtonCap } from "../kit/cap.tsx";
import { useInterval, useKeys } from "../kit/hooks.ts";
import type { Play } from "../play_state.ts";
import { askAtHome, wayTo } from "./asking.ts";

const SURVEY_MS = 200;

/** For a player who has no plot: whether the land that they stand on will do. */
export function Claiming({ play }: { play: Play }): VNode {
  const { survey } = play.state.home.holding.value, spot = play.state.spot.value;
  const look = (): void => askAtHome(play, { to: "survey" });
  useEffect(look, []);
  useInterval(look, SURVEY_MS);
  const claim = (): void => {
    if (survey && !survey.hindrance) {
      askAtHome(play, { to: "claim", x: survey.centre[0], y: survey.centre[1] });
    }
  };
  useKeys(({ code, repeat }) => {
    if (controlOf(code) === "talk" && !repeat) claim();
    return controlOf(code) === "talk";
  });
  const free = survey?.free;
  return (
    <>
      <p>
        Claim {PLOT_TILES.width} by {PLOT_TILES.height}{" "}
        paces of open country, to build on and to sow. It costs nothing.
      </p>
      {survey && (
        <div class="well verdict" role="status">
          <p class={survey.hindrance ? "fault" : "good"}>
            {survey.hindrance ?? "This land is free."}
          </p>
          {free && spot && (
            <p>
              {free.isSure ? "A free plot lies" : "There may be room"}{" "}
              {wayTo(free.centre, spot)}. Follow the arrow.
            </p>
          )}
        </div>
      )}
      {survey && !survey.hindrance
        ? (
          <button type="button" class="button primary" onClick={claim}>
            <ButtonCap of="talk" /> Claim this plot
          </button>
        )
        : <p class="faint">The bounds go with you as you walk.</p>}
    </>
  );
}
