import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../../sim/core/mod.ts";
import type { Find, Task } from "../../../sim/game/sites/messages.ts";
import { capitalised } from "../../../sim/lore/capitals.ts";
import { controlOf } from "../../input/bindings.ts";
import { device } from "../../input/device.ts";
import { kindOf, wordsForAmount } from "../goods.ts";
import { Cap, Capped } from "../kit/cap.tsx";
import { Progress } from "../kit/controls.tsx";
import { keepFocus, useKeys } from "../kit/hooks.ts";
import { GoodIcon, Picture } from "../kit/picture.tsx";
import type { Play, PlayState } from "../play_state.ts";
import { spriteOfKey } from "./marks.ts";

/** As long as the `find` animation in sites.css. */
const FIND_MS = 7000;

/** Where in a site the hero is, the keys that they hold, and what the room asks of them. */
export function SitePlaque({ play }: { play: Play }): VNode | null {
  const view = play.state.site.view.value;
  return view && (
    <section class="site-plaque slip" aria-label="Site">
      <h3>{capitalised(view.roomName)}</h3>
      {view.task && <Asked task={view.task} state={play.state} />}
      {view.keys.map(({ name, key }) => (
        <p key={name} class="key">
          <Picture sprite={spriteOfKey(key)} /> {capitalised(name)}
        </p>
      ))}
      {view.isShutIn && <WayOut play={play} />}
    </section>
  );
}

function Asked({ task: { text, done, clock }, state }: { task: Task; state: PlayState }): VNode {
  return (
    <p class="task">
      <Capped text={text} /> {done && done[1] > 0 && <Progress have={done[0]} need={done[1]} />}
      {clock && <Fuse key={clock[1]} clock={clock} state={state} />}
    </p>
  );
}

/** The page's own animation burns it down, so that nothing is drawn again as it does. */
function Fuse(
  { clock: [from, until], state }: { clock: [number, number]; state: PlayState },
): VNode {
  const [spent] = useState(Math.max(0, state.time.peek() - from));
  const seconds = (ticks: number): string => `${ticks / TICKS_PER_SECOND}s`;
  const style = { animationDuration: seconds(until - from), animationDelay: seconds(-spent) };
  return <span class="fuse" role="timer" aria-label="Time left" style={style} />;
}

function WayOut({ play }: { play: Play }): VNode {
  const climb = (): void => play.ask({ kind: "site", to: "escape" });
  useKeys(({ code }) => controlOf(code) === "climb" && !play.keysTaken.peek() && (climb(), true));
  return (
    <p>
      You are shut in.{" "}
      <button type="button" tabIndex={-1} onMouseDown={keepFocus} onClick={climb}>
        {device.value !== "touch" && <Cap of="climb" />} Climb back to the door
      </button>
    </p>
  );
}

export function FindCard({ state }: { state: PlayState }): VNode | null {
  const find = state.site.find.value;
  return find && <HeldUp key={find.id} find={find} state={state} />;
}

function HeldUp({ find, state }: { find: Find; state: PlayState }): VNode {
  const { title, text, goods, key, isRelic } = find;
  useEffect(() => {
    const timer = setTimeout(() => state.site.find.value = null, FIND_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section class="find frame" role="status">
      <h3>{key && <Picture sprite={spriteOfKey(key.key)} />} {capitalised(title)}</h3>
      {text && (
        <p>
          <Capped text={text} />
        </p>
      )}
      {isRelic && (
        <p class="faint">
          A relic is kept in your journal (<Cap of="journal" />), and not in the pack.
        </p>
      )}
      <ul>
        {goods.map((amount, index) => (
          <li key={index}>
            <GoodIcon icon={kindOf(state, amount.good).icon} /> {wordsForAmount(state, amount)}
          </li>
        ))}
      </ul>
    </section>
  );
}
