import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { unpackLook } from "../../../sim/folk/look.ts";
import type { BoardPage, NoticeView } from "../../../sim/game/boards/messages.ts";
import type { Shape } from "../../../sim/story/stage.ts";
import { paintPortrait } from "../../paint/figures/mod.ts";
import { TimeLeft } from "../hud/tracker.tsx";
import { ButtonCap } from "../kit/cap.tsx";
import { Picture } from "../kit/picture.tsx";
import { Panel, type PanelProps } from "../panels/panel.tsx";
import type { PlayState } from "../play_state.ts";
import { Reasons, Reward } from "./reward.tsx";

const HEADINGS: Readonly<Record<Shape, string>> = {
  supply: "Goods wanted",
  hunt: "A hunt",
  escort: "Escort wanted",
  deliver: "To be carried",
  find: "Missing",
  rescue: "A rescue",
  cure: "Sickness",
  debt: "A debt",
  court: "Of the heart",
  feud: "A quarrel",
  inheritance: "An estate",
  crime: "A crime",
  heirloom: "An heirloom",
  delve: "A descent",
};

export function NoticeBoard({ play, page, onClose }: PanelProps & { page: BoardPage }): VNode {
  const [picked, pick] = useState(0), notice = page.notices[picked];
  const seek = (notice: number): void => {
    play.ask({ kind: "quests", to: "seek_giver", notice });
    onClose();
  };
  return (
    <Panel title="Notices" onClose={onClose}>
      {!notice && (
        <p class="empty">
          Only old nails. Nobody in {page.settlement}{" "}
          has work for you now. Try the next settlement along the road, or come back tomorrow.
        </p>
      )}
      {notice && (
        <>
          <ul class="slips" aria-label={`Work in ${page.settlement}`}>
            {page.notices.map(({ title, shape }, place) => (
              <li key={place}>
                <button
                  type="button"
                  class={place === picked ? "paper picked" : "paper"}
                  onFocus={() => pick(place)}
                  // A key has no need to pick first, since the focus has done that.
                  onClick={({ detail }) => detail === 1 ? pick(place) : seek(place)}
                >
                  <span class="label">{shape ? HEADINGS[shape] : "Help wanted"}</span>
                  <span>{title}</span>
                </button>
              </li>
            ))}
          </ul>
          <Sheet state={play.state} notice={notice} onSeek={() => seek(picked)} />
        </>
      )}
    </Panel>
  );
}

/** Work that is further off than this is not a stroll from the village. */
const JOURNEY_PACES = 200;

function wordsForDistance({ paces, journeyPaces }: NoticeView): string {
  return journeyPaces >= JOURNEY_PACES
    ? `A journey of over ${Math.floor(journeyPaces / 100) * 100} paces.`
    : `${paces} ${paces === 1 ? "pace" : "paces"} off.`;
}

function Sheet(
  { state, notice, onSeek }: { state: PlayState; notice: NoticeView; onSeek(): void },
): VNode {
  const { giver, title, hoursLeft, reward } = notice;
  const portrait = useMemo(() => paintPortrait(unpackLook(giver.look)), [giver.look]);
  return (
    <article class="paper posted" aria-live="polite">
      <header>
        <div class="portrait">
          <Picture sprite={portrait} />
        </div>
        <div>
          <h3>{title}</h3>
          <p>{giver.name}</p>
          <p class="label capital">{[giver.title, giver.tie].filter(Boolean).join(", ")}</p>
        </div>
      </header>
      <div class="story">
        <Reasons {...notice} />
      </div>
      <footer>
        <p class="terms">
          <span class="label">Pay</span> <Reward state={state} reward={reward} />
        </p>
        <div class="buttons">
          <p>
            <span class="label">{wordsForDistance(notice)}</span>{" "}
            {hoursLeft !== null && <TimeLeft hours={hoursLeft} />}
            {notice.isContested && <span class="fault">Another is seeing to it.</span>}
          </p>
          <button type="button" class="button primary" onClick={onSeek}>
            <ButtonCap of="confirm" /> Show the way
          </button>
        </div>
      </footer>
    </article>
  );
}
