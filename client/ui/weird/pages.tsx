import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { HUE_RAMPS } from "../../../content/art/weird.ts";
import { type Lesson, LESSONS } from "../../../sim/core/deeds/weird.ts";
import type { WeirdNote } from "../../../sim/game/weird/messages.ts";
import { useElapsed } from "../kit/hooks.ts";
import type { PlayState } from "../play_state.ts";

/** Long enough to read two lines in the gaps of a fight. */
const FRESH_MS = 14_000;

const LABELS: Record<Lesson, string> = { sign: "Sign", rule: "Rule", knack: "Knack" };
const BLANKS: Record<Lesson, string> = {
  sign: "",
  rule: "I have not yet seen what it does.",
  knack: "There must be a use for it.",
};

/** The journal's pages on the weird, the latest first. */
export function WeirdPages({ state }: { state: PlayState }): VNode {
  return (
    <>
      {state.weirdNotes.value.map(({ weird, name, lessons }) => (
        // Focusable, so that the keys can scroll down to it.
        <article key={weird} class="quest well weird-page" tabIndex={0}>
          <h3>
            {name} <span class="state">{lessons.knack ? "Mastered" : "Weird"}</span>
          </h3>
          {LESSONS.map((lesson) => (
            <p key={lesson}>
              <span class="label">{LABELS[lesson]}</span>
              <span class={lessons[lesson] ? undefined : "faint"}>
                {lessons[lesson] ?? BLANKS[lesson]}
              </span>
            </p>
          ))}
        </article>
      ))}
    </>
  );
}

interface Learnt {
  name: string;
  text: string;
}

/** The rule or knack that a page has gained. A sign is not announced: that would be no hint. */
function learntBetween(before: WeirdNote[], [page]: WeirdNote[]): Learnt | null {
  const old = before.find(({ weird }) => weird === page?.weird);
  if (!page || !old) return null;
  const lesson = (["knack", "rule"] as const).find((is) => page.lessons[is] && !old.lessons[is]);
  return lesson ? { name: page.name, text: page.lessons[lesson] ?? "" } : null;
}

/** Names what has hold of the player, once it is past hinting, and shows what they have just learnt. */
export function SpellPlaque({ state }: { state: PlayState }): VNode {
  const [learnt, setLearnt] = useState<Learnt | null>(null), spell = state.spell.value;
  useLayoutEffect(() => {
    let before = state.weirdNotes.peek();
    return state.weirdNotes.subscribe((notes) => {
      const fresh = learntBetween(before, notes);
      if (fresh) setLearnt(fresh);
      before = notes;
    });
  }, []);
  const colour = spell && `#${HUE_RAMPS[spell.hue][3].toString(16)}`;
  return (
    <div class="spell" role="status" style={{ "--hue": colour ?? "var(--gold)" }}>
      {spell && spell.stage !== "hint" && spell.stage !== "carried" && (
        <p class="slip name">
          <span class="faint">Weird here:</span> {spell.name}
        </p>
      )}
      {learnt && (
        <Fresh key={learnt.text} {...learnt} isApt={(spell ?? learnt).name === learnt.name} />
      )}
    </div>
  );
}

/** It stays mounted under another weird, or its time would begin again whenever that let go. */
function Fresh({ text, isApt }: Learnt & { isApt: boolean }): VNode | null {
  return useElapsed(FRESH_MS) || !isApt ? null : (
    <p class="slip">
      <span class="label">You note:</span> {text}
    </p>
  );
}
