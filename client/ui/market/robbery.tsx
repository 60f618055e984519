import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ignoreRepeats } from "../fellows/deeds.tsx";
import { useFocus } from "../kit/hooks.ts";
import type { Play } from "../play_state.ts";

interface Victim {
  keeper: string;
  boundFor: string;
}

/** Nobody robs a cart by a slip of the finger: it is asked twice, and the second answer starts at no. */
export function Robbery({ play, ...victim }: Victim & { play: Play }): VNode {
  const [isAsking, ask] = useState(false);
  if (!isAsking) {
    return (
      <button
        type="button"
        class="button danger"
        onKeyDown={ignoreRepeats}
        onClick={() => ask(true)}
      >
        Rob the cart…
      </button>
    );
  }
  const onRob = (): void => {
    ask(false);
    play.ask({ kind: "market", to: "rob" });
  };
  return <SecondThought {...victim} onRob={onRob} onSpare={() => ask(false)} />;
}

function SecondThought(
  { keeper, boundFor, onRob, onSpare }: Victim & { onRob(): void; onSpare(): void },
): VNode {
  const spare = useFocus<HTMLButtonElement>();
  return (
    <div class="second-thought well" role="alertdialog" aria-label="Rob the cart?">
      <p>
        <bdi>{keeper}</bdi> will fight for it. {boundFor}{" "}
        will go short, and people will hear who did it.
      </p>
      <button type="button" class="button danger" onKeyDown={ignoreRepeats} onClick={onRob}>
        Rob it
      </button>
      <button type="button" class="button" ref={spare} onKeyDown={ignoreRepeats} onClick={onSpare}>
        Think better of it
      </button>
    </div>
  );
}
