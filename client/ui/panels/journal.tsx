import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { JournalEntry } from "../../../sim/story/stage.ts";
import { Reasons, Reward } from "../boards/reward.tsx";
import { DestinyPages } from "../destiny/pages.tsx";
import { Aim, waitingChapterOf } from "../hud/tracker.tsx";
import { Capped } from "../kit/cap.tsx";
import { Progress } from "../kit/controls.tsx";
import type { Play } from "../play_state.ts";
import { WeirdPages } from "../weird/pages.tsx";
import { Panel, type PanelProps } from "./panel.tsx";
import { SiteLore } from "./site_lore.tsx";

const STATES = { open: "Open", done: "Done", failed: "Failed", ended: "Ended" };

const PAGES = ["Quests", "Destiny"] as const;

export function Journal({ play, onClose }: PanelProps): VNode {
  const { journal, guide, destiny } = play.state, { saga, told } = destiny.page.value;
  const hasDestiny = saga !== null || told.length > 0;
  // It opens at whatever the player is in the middle of, or has just been told.
  const [page, setPage] = useState<typeof PAGES[number]>(() => {
    const tracked = journal.value.find(({ id }) => id === guide.value.tracked);
    const isFollowed = !guide.value.waymark && (!tracked || tracked.isChapter);
    return hasDestiny && (destiny.isUnread || isFollowed) ? "Destiny" : "Quests";
  });
  if (page === "Destiny") destiny.isUnread = false;
  return (
    <Panel title="Journal" onClose={onClose}>
      {hasDestiny && (
        <nav class="buttons pages" aria-label="Pages">
          {PAGES.map((each) => (
            <button
              key={each}
              type="button"
              class="button"
              aria-current={each === page}
              onClick={() => setPage(each)}
            >
              {each}
            </button>
          ))}
        </nav>
      )}
      {page === "Destiny" ? <DestinyPages play={play} /> : <Quests play={play} />}
    </Panel>
  );
}

function Quests({ play }: { play: Play }): VNode {
  const quests = play.state.journal.value.filter(({ isChapter }) => !isChapter),
    { waymark } = play.state.guide.value;
  const open = quests.filter(({ state }) => state === "open").sort((a, b) => b.id - a.id);
  const ended = quests.filter(({ state }) => state !== "open");
  const { plaques } = play.state.society.allegiance.value;
  return (
    <>
      {waymark && (
        <div class="waymark buttons well">
          <p>The pointer leads to {waymark}.</p>
          <button
            type="button"
            class="button"
            onClick={() => play.ask({ kind: "quests", to: "drop_waymark" })}
          >
            Never mind
          </button>
        </div>
      )}
      <WaitingChapter play={play} />
      {plaques.map(({ title, text, progress }) => (
        <article key={title} class="quest well" tabIndex={0}>
          <h3>{title}</h3>
          <p>
            <Capped text={text} /> {progress && <Progress {...progress} />}
          </p>
        </article>
      ))}
      {open.length === 0 && plaques.length === 0 && (
        <p class="empty faint">
          You have no quest. Read the notice board in any square, or speak to a villager with a mark
          over their head.
        </p>
      )}
      {open.map((quest) => <OpenQuest key={quest.id} quest={quest} play={play} />)}
      <SiteLore play={play} />
      <WeirdPages state={play.state} />
      {ended.length > 0 && play.state.siteLore.value.marks.length > 0 && (
        <h3 class="label">Past quests</h3>
      )}
      {ended.map(({ id, title, state, aim, reward }) => (
        // Focusable, so that the keys can scroll down to it.
        <article key={id} class="quest ended" tabIndex={0}>
          <h3>
            {title} <span class={`state ${state}`}>{STATES[state]}</span>
          </h3>
          <p class="faint">
            <Capped text={aim} />
          </p>
          {reward.length > 0 && (
            <p class="terms faint">
              Paid <Reward state={play.state} reward={reward} />
            </p>
          )}
        </article>
      ))}
    </>
  );
}

/** The tracker sends a player here for it, and the journal opens at the quest in hand. */
function WaitingChapter({ play }: { play: Play }): VNode | null {
  const chapter = waitingChapterOf(play.state);
  if (!chapter) return null;
  return (
    <div class="waymark buttons well">
      <p>Your destiny waits: {chapter.title}.</p>
      <button
        type="button"
        class="button"
        onClick={() => play.ask({ kind: "quests", to: "track", quest: chapter.id })}
      >
        Follow it
      </button>
    </div>
  );
}

function OpenQuest({ quest, play }: { quest: JournalEntry; play: Play }): VNode {
  const [isAsking, setAsking] = useState(false), { id, sharers } = quest, { state } = play;
  const { tracked, waymark } = state.guide.value, isTracked = tracked === id && !waymark;
  const canShare = state.fellows.value.mates.some(({ name }) => !sharers.includes(name));
  const button = (label: string, onClick: () => void, look = "button"): VNode => (
    <button key={label} type="button" class={look} onClick={onClick}>{label}</button>
  );
  return (
    <article class="quest well">
      <h3>{quest.title} {isTracked && <span class="state open">Tracked</span>}</h3>
      <div class="faint">
        <Reasons {...quest} />
      </div>
      <p>
        <Aim quest={quest} />
        {quest.hoursLeft === null && <span class="time-left faint">No time limit.</span>}
      </p>
      {sharers.length > 0 && (
        <p>
          <span class="label">Shared with</span> <bdi class="mate">{sharers.join(", ")}</bdi>
        </p>
      )}
      <div class="buttons">
        <p class="terms">
          {isAsking
            ? (
              <span class="fault" role="alert">
                {sharers.length > 0
                  ? "Leave this quest to the others?"
                  : quest.isPrologue
                  ? "Give up all the lessons?"
                  : "Give up this quest?"}
              </span>
            )
            : (!quest.isPrologue || quest.reward.length > 0) && (
              <>
                <span class="label">
                  {sharers.length > 0 ? "Your share" : `${quest.giver} promised`}
                </span>
                <Reward state={state} reward={quest.reward} />
              </>
            )}
        </p>
        {!isAsking && !isTracked &&
          button("Track", () => play.ask({ kind: "quests", to: "track", quest: id }))}
        {!isAsking && canShare &&
          button("Share", () => play.ask({ kind: "fellows", to: "share", quest: id }))}
        {isAsking &&
          button("Yes, give up", () => play.ask({ kind: "give_up", quest: id }), "button danger")}
        {/* One button asks and takes back, so that a double press keeps the quest. */}
        <button key="ask" type="button" class="button" onClick={() => setAsking(!isAsking)}>
          {isAsking ? "Keep it" : "Give up"}
        </button>
      </div>
    </article>
  );
}
