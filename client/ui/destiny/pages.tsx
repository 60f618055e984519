import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import type { Part } from "../../../sim/core/deeds/destiny.ts";
import type { DestinyPage, SagaView } from "../../../sim/story/destiny/page.ts";
import { DeedButton } from "../fellows/deeds.tsx";
import { Aim } from "../hud/tracker.tsx";
import { Capped } from "../kit/cap.tsx";
import type { Play } from "../play_state.ts";
import { Rest } from "./rest.tsx";

const ACT_NUMERALS = ["I", "II", "III"];

const PART_WORDS: Readonly<Record<Part, string>> = {
  rival: "Another player can cross swords with you, in place of",
  witness: "Another player can bear witness, in place of",
  rescuer: "Another player can come to the rescue, in place of",
};

function Tale({ saga: { prophecy, fulfilment, acts } }: { saga: SagaView }): VNode {
  return (
    <>
      {acts.map(({ name, passages }, act) =>
        passages.length > 0 && (
          <section key={name} class="act">
            <h4 class="label">Act {ACT_NUMERALS[act]}. {name}</h4>
            {/* Focusable, so that the keys can scroll down to each. */}
            {passages.map(({ text }) => (
              <p key={text} tabIndex={0}>
                <Capped text={text} />
              </p>
            ))}
          </section>
        )
      )}
      {fulfilment && <p class="prophecy" tabIndex={0}>“{prophecy}” {fulfilment}</p>}
    </>
  );
}

function Casting({ play, part }: { play: Play; part: NonNullable<DestinyPage["part"]> }): VNode {
  const { neighbours, fellows } = play.state, { guest, understudy } = part;
  const names = new Set([...fellows.value.mates, ...neighbours.value].map(({ name }) => name));
  return (
    <div class="buttons casting">
      <p class="faint">
        {guest
          ? (
            <>
              <bdi class="mate">{guest}</bdi> is your {part.part}. {understudy}{" "}
              stands in while they are away.
            </>
          )
          : `${PART_WORDS[part.part]} ${understudy}.${
            names.size > 0 ? "" : " Nobody is in sight."
          }`}
      </p>
      {!guest &&
        [...names].slice(0, 4).map((name) => (
          <DeedButton key={name} play={play} deed={{ to: "invite", name, occasion: "part" }}>
            Ask <bdi>{name}</bdi>
          </DeedButton>
        ))}
    </div>
  );
}

function PresentAim({ play }: { play: Play }): VNode {
  const { journal, guide, destiny } = play.state, { isSetAside, part } = destiny.page.value;
  const chapter = journal.value.find(({ isChapter }) => isChapter),
    [isAsking, setAsking] = useState(false);
  const isTracked = guide.value.tracked === chapter?.id && !guide.value.waymark;
  const button = (label: string, onClick: () => void, key = label): VNode => (
    <button key={key} type="button" class="button" onClick={onClick}>{label}</button>
  );
  const lull = isSetAside
    ? "You have put it aside. No messenger or dream will come until you take it up."
    : journal.value.some(({ isPrologue, state }) => isPrologue && state === "open")
    ? "It has only been foretold. It will begin as soon as your lessons are done."
    : <Rest state={play.state} />;
  return (
    <article class="quest well">
      {chapter
        ? (
          <>
            <h3>{chapter.title} {isTracked && <span class="state open">Tracked</span>}</h3>
            <p class="faint">{chapter.about}</p>
            <p>
              <Aim quest={chapter} />
            </p>
            {part && <Casting play={play} part={part} />}
            {isSetAside && <p class="faint">{lull}</p>}
          </>
        )
        : <p class="faint">{lull}</p>}
      <div class="buttons">
        {isAsking && chapter && (
          <p class="terms fault" role="alert">
            Drop it? In a minute it comes afresh, or another does.
          </p>
        )}
        {isAsking && chapter && button("Yes, drop it", () => {
          play.ask({ kind: "give_up", quest: chapter.id });
          setAsking(false);
        })}
        {!isAsking && chapter && !isTracked && !isSetAside &&
          button("Track", () => play.ask({ kind: "quests", to: "track", quest: chapter.id }))}
        {chapter &&
          button(isAsking ? "Keep it" : "Begin again", () => setAsking(!isAsking), "again")}
        {!isAsking && button(
          isSetAside ? "Take it up" : "Leave me be",
          () => play.ask({ kind: "set_aside", isSetAside: !isSetAside }),
          "aside",
        )}
      </div>
    </article>
  );
}

/** The journal's page for a player's destiny: the prophecy, the present aim and the story so far. */
export function DestinyPages({ play }: { play: Play }): VNode {
  const { saga, told, titles, letter } = play.state.destiny.page.value;
  return (
    <div class="destiny">
      {titles.length > 0 && <p class="good">You are called {titles.join(", and ")}.</p>}
      {saga
        ? (
          <>
            <h3 class="saga-title">{saga.title}</h3>
            {saga.prophecy && <p class="prophecy">“{saga.prophecy}”</p>}
            <PresentAim play={play} />
            <Tale saga={saga} />
          </>
        )
        : (
          <p class="empty faint">
            {told.length > 0
              ? "In time, a new thread will begin."
              : "Your destiny has yet to find you."}
          </p>
        )}
      {letter.length > 0 && (
        <section class="act faint">
          <h4 class="label">The last letter from home</h4>
          {letter.map((text) => (
            <p key={text} tabIndex={0}>
              <Capped text={text} />
            </p>
          ))}
        </section>
      )}
      {told.map((each, at) => (
        <Fragment key={told.length - at}>
          <h3 class="saga-title">{each.title}</h3>
          <Tale saga={each} />
        </Fragment>
      ))}
    </div>
  );
}
