import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { JournalEntry } from "../../../sim/story/stage.ts";
import { kindOf, wordsForAmount } from "../goods.ts";
import { Aim, type Tracking } from "../hud/tracker.tsx";
import { GoodIcon } from "../kit/picture.tsx";
import type { Play } from "../play_state.ts";
import { Panel, type PanelProps } from "./panel.tsx";

const STATES = { open: "Open", done: "Done", failed: "Failed", ended: "Ended" };

export function Journal({ play, tracking, onClose }: PanelProps & { tracking: Tracking }): VNode {
  const quests = play.state.journal.value.toSorted((a, b) => b.id - a.id);
  const open = quests.filter(({ state }) => state === "open");
  const ended = quests.filter(({ state }) => state !== "open");
  return (
    <Panel title="Journal" onClose={onClose}>
      {open.length === 0 && (
        <p class="empty faint">
          You have no quest. A villager with a mark over their head has need of you.
        </p>
      )}
      {open.map((quest) => (
        <OpenQuest key={quest.id} quest={quest} play={play} tracking={tracking} />
      ))}
      {ended.map(({ id, title, state, aim }) => (
        // Focusable, so that the keys can scroll down to it.
        <article key={id} class="quest ended" tabIndex={0}>
          <h3>
            {title} <span class={`state ${state}`}>{STATES[state]}</span>
          </h3>
          <p class="faint">{aim}</p>
        </article>
      ))}
    </Panel>
  );
}

function OpenQuest(
  { quest, play, tracking }: { quest: JournalEntry; play: Play; tracking: Tracking },
): VNode {
  const [isAsking, setAsking] = useState(false);
  const isTracked = tracking.quest.value?.id === quest.id;
  return (
    <article class="quest well">
      <h3>{quest.title} {isTracked && <span class="state open">Tracked</span>}</h3>
      <p class="faint">{quest.about}</p>
      <p>
        <Aim quest={quest} />
      </p>
      <div class="buttons">
        <p class="reward">
          {isAsking && <span class="fault" role="alert">Give up this quest?</span>}
          {!isAsking && quest.reward.length > 0 && <span class="faint">Reward</span>}
          {!isAsking && quest.reward.map((amount) => (
            <span key={amount.good}>
              <GoodIcon icon={kindOf(play.state, amount.good).icon} />
              {wordsForAmount(play.state, amount)}
            </span>
          ))}
        </p>
        {!isAsking && !isTracked && (
          <button
            key="track"
            type="button"
            class="button"
            onClick={() => tracking.track(quest.id)}
          >
            Track
          </button>
        )}
        {isAsking && (
          <button
            key="confirm"
            type="button"
            class="button danger"
            onClick={() => play.ask({ kind: "give_up", quest: quest.id })}
          >
            Yes, give up
          </button>
        )}
        {/* One button asks and takes back, so that a double press keeps the quest. */}
        <button key="ask" type="button" class="button" onClick={() => setAsking(!isAsking)}>
          {isAsking ? "Keep it" : "Give up"}
        </button>
      </div>
    </article>
  );
}
