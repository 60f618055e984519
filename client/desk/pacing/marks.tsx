import type { VNode } from "preact";
import type { DecisionKind } from "../../../sim/story/destiny/plots.ts";

/** The rows of markers under the chart. Each has a shape, so that none depends on its colour. */
export const LANES = {
  Destiny: "M0-6 6 0 0 6-6 0Z",
  Chapter: "M-4.5-4.5h9v9h-9Z",
  Peak: "M0-5.5 5.5 4.5h-11Z",
  Call: "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0Z",
  Aid: "M-2-5.5h4v3.5h3.5v4h-3.5v3.5h-4v-3.5h-3.5v-4h3.5Z",
} as const;

export type Lane = keyof typeof LANES;

/** A hollow mark is the director holding back. */
export const MARKS: Record<DecisionKind, { lane: Lane; isHollow?: true }> = {
  destiny: { lane: "Destiny" },
  recast: { lane: "Destiny" },
  stall: { lane: "Destiny", isHollow: true },
  chapter: { lane: "Chapter" },
  rest: { lane: "Chapter", isHollow: true },
  peak: { lane: "Peak" },
  hook: { lane: "Call" },
  letter: { lane: "Call" },
  back_off: { lane: "Call", isHollow: true },
  aid: { lane: "Aid" },
};

/** Drawn about the origin of whatever holds it. */
export function Mark({ kind }: { kind: DecisionKind }): VNode {
  const { lane, isHollow } = MARKS[kind];
  return <path class={`mark ${lane.toLowerCase()}${isHollow ? " hollow" : ""}`} d={LANES[lane]} />;
}

export function MarkIcon({ kind }: { kind: DecisionKind }): VNode {
  return (
    <svg class="key" viewBox="-8 -8 16 16" width="16" height="16" aria-hidden="true">
      <Mark kind={kind} />
    </svg>
  );
}
