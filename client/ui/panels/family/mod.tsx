import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Asking, FamilyView, Who } from "../../../../sim/game/family_pages.ts";
import { Panel, type PanelProps } from "../panel.tsx";
import { Invitation } from "./invitation.tsx";
import { Founders, TieChart, Tree } from "./views.tsx";

const TABS: Record<FamilyView, string> = {
  tree: "Tree",
  founders: "Back to the founders",
  tie: "How you are kin",
};

export function Family({ play, asking, onClose }: PanelProps & { asking: Signal<Asking> }): VNode {
  const { family, link } = play.state, { view, of } = asking.value;
  // What was shown when the panel last closed is about someone else.
  const [stale] = useState(family.peek()), page = family.value === stale ? null : family.value;
  const sheet = useRef<HTMLDivElement>(null);
  useEffect(() => play.ask({ kind: "family", view, of }), [asking.value, link.value]);
  useLayoutEffect(() => sheet.current?.querySelector<HTMLElement>(".picked")?.focus(), [page]);

  const onPick = ({ kind, id }: Who): void => {
    asking.value = { view: "tree", of: { kind, id } };
  };
  const isSelf = page ? page.subject.tie === "you" : of === null;
  return (
    <Panel title="Family" isSpread onClose={onClose}>
      <nav class="buttons" aria-label="Views">
        {(Object.keys(TABS) as FamilyView[]).filter((tab) => tab !== "tie" || !isSelf).map((
          tab,
        ) => (
          <button
            key={tab}
            type="button"
            class="button"
            aria-pressed={tab === view}
            onClick={() => asking.value = { view: tab, of }}
          >
            {TABS[tab]}
          </button>
        ))}
        {!isSelf && (
          <button
            type="button"
            class="button home"
            onClick={() => asking.value = { view: "tree", of: null }}
          >
            Back to you
          </button>
        )}
      </nav>
      <div class="sheet" ref={sheet}>
        {page?.view === "tree" && <Tree page={page} onPick={onPick} />}
        {page?.view === "founders" && <Founders page={page} onPick={onPick} />}
        {page?.view === "tie" && <TieChart page={page} onPick={onPick} />}
      </div>
      <Invitation />
    </Panel>
  );
}
