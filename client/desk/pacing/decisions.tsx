import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Message } from "../wording.tsx";
import { MarkIcon } from "./marks.tsx";
import { type Picking, stepFocus, tabIndexOf } from "./picking.ts";
import { clockOf } from "./timeline.ts";

/** What the director decided and why, the latest first. */
export function Decisions(picking: Picking): VNode {
  const { entries, picked, pick } = picking, box = useRef<HTMLDivElement>(null);

  // `scrollIntoView` would move the page too, and take the chart from under the pointer.
  useEffect(() => {
    const list = box.current, row = list?.querySelector<HTMLElement>("tr.picked");
    if (!list || !row) return;
    const head = list.querySelector("thead")?.offsetHeight ?? 0;
    const least = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, least), row.offsetTop - head);
  }, [picked?.id]);

  if (entries.length === 0) {
    return (
      <p class="decisions vacant">
        No decisions yet. The director lets a newcomer play for a while before a destiny begins.
      </p>
    );
  }
  return (
    <div class="decisions" ref={box}>
      <table aria-label="Decisions" onKeyDown={stepFocus}>
        <thead>
          <tr>
            <th scope="col">Time</th>
            <th scope="col">What</th>
            <th scope="col">Why</th>
          </tr>
        </thead>
        <tbody>
          {entries.toReversed().map((entry) => (
            <tr
              key={entry.id}
              class={entry === picked ? "picked" : ""}
              onClick={() => pick(entry)}
            >
              <th scope="row">
                <button
                  type="button"
                  data-entry={entry.id}
                  tabIndex={tabIndexOf(entry, picking)}
                  aria-pressed={entry === picked}
                  onFocus={() => pick(entry)}
                >
                  <MarkIcon kind={entry.kind} />
                  {clockOf(entry.at)}
                </button>
              </th>
              <td>{entry.what}</td>
              <td>
                <Message text={entry.why} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
