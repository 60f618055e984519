import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pointsToSpend } from "../../../sim/action/things/growth.ts";
import { CONTROLS, type PanelName } from "../../input/controls.ts";
import { ButtonCap } from "../kit/cap.tsx";
import { Panel, type PanelProps } from "./panel.tsx";

type Entry = PanelName | "chat";

const ENTRIES: Readonly<Record<Entry, string>> = {
  pack: "Your gear, goods and attributes.",
  journal: "Your quests, and your destiny.",
  map: "The land that you have seen.",
  family: "Your kin, back to the founders.",
  fellows: "Other players: party, trade and duel.",
  factions: "Houses, guilds, war and the law.",
  faith: "The gods, and what they ask.",
  home: "Claim a plot, build and sow.",
  chat: "Speak to the players who are near.",
  settings: "Sound, text, controls and account.",
};

/** The way to every panel for a pad or a finger, and for whoever does not know its key. */
export function Menu(
  { play, onClose, onOpen }: PanelProps & { onOpen(entry: Entry): void },
): VNode {
  const [picked, pick] = useState<Entry>("pack"), points = pointsToSpend(play.state.kit.value);
  const climb = (): void => {
    play.ask({ kind: "site", to: "escape" });
    onClose();
  };
  return (
    <Panel title="Menu" isSpread onClose={onClose}>
      <nav aria-label="Panels">
        {(Object.keys(ENTRIES) as Entry[]).map((entry) => (
          <button
            key={entry}
            type="button"
            class={entry === picked ? "button picked" : "button"}
            aria-description={ENTRIES[entry]}
            onFocus={() => pick(entry)}
            onMouseEnter={() => pick(entry)}
            onClick={() => onOpen(entry)}
          >
            <span>
              {CONTROLS[entry].title}
              {entry === "pack" && points > 0 && <span class="points">+{points}</span>}
            </span>
            <ButtonCap of={entry} />
          </button>
        ))}
      </nav>
      {play.state.site.view.value?.isShutIn && (
        <button type="button" class="button" onClick={climb}>Climb back to the door</button>
      )}
      <p class="faint about-entry" aria-hidden="true">{ENTRIES[picked]}</p>
    </Panel>
  );
}
