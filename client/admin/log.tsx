import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  LEVELS,
  type Source,
  SOURCES,
  type StoredRecord,
} from "../../sim/game/hosting/log_records.ts";
import { useLogFeed } from "./log_feed.ts";
import { type SectionProps, timeText } from "./section.ts";

export function LogSection({ onShutOut, only }: SectionProps & { only?: Source }): VNode {
  const [query, setQuery] = useState({
      since: "",
      until: "",
      level: "",
      source: only ?? "",
      player: "",
    }),
    [isLive, setLive] = useState(true);
  const [{ records, earlier, error, isRead }, readEarlier] = useLogFeed(query, {
    isLive,
    onShutOut,
  });
  const set = (name: keyof typeof query, value: string): void =>
    setQuery((before) => ({ ...before, [name]: value }));
  const choice = (label: string, name: "level" | "source", all: readonly string[]): VNode => (
    <label>
      {label}
      <select onChange={(event) => set(name, event.currentTarget.value)}>
        <option value="">any</option>
        {all.map((each) => <option key={each}>{each}</option>)}
      </select>
    </label>
  );
  const moment = (label: string, name: "since" | "until"): VNode => (
    <label>
      {label}
      <input
        type="datetime-local"
        class="text-box"
        onChange={({ currentTarget: { value } }) =>
          set(name, value && new Date(value).toISOString())}
      />
    </label>
  );
  return (
    <>
      <div class="tools">
        {moment("From", "since")}
        {moment("To", "until")}
        {!only && choice("Level", "level", LEVELS)}
        {!only && choice("Source", "source", SOURCES)}
        <label class="wide">
          Player<input
            class="text-box"
            maxLength={100}
            onInput={(event) => set("player", event.currentTarget.value)}
          />
        </label>
        <button
          type="button"
          role="switch"
          class="switch"
          aria-checked={isLive}
          onClick={() => setLive(!isLive)}
        >
          Follow
        </button>
      </div>
      <p class="fault" role="alert">{error}</p>
      <div class="log" role="log" aria-live="off" tabIndex={0}>
        <table>
          <tbody>
            {records.toReversed().map((record) => <Entry key={record.number} record={record} />)}
          </tbody>
        </table>
        {isRead && records.length === 0 && (
          <p class="faint">
            {only ? "No reports. A player makes one with /report NAME REASON." : "Nothing matches."}
          </p>
        )}
        {earlier !== null && (
          <button type="button" class="link" onClick={readEarlier}>Look further back</button>
        )}
      </div>
    </>
  );
}

function Entry(
  { record: { time, level, source, text, fields = {}, stack, realm } }: { record: StoredRecord },
): VNode {
  return (
    <tr class={level}>
      <td class="faint">{timeText(time)}</td>
      <td class="level">{level}</td>
      <td class="faint">{source}{realm !== "main" && realm && ` (${realm})`}</td>
      <td>
        <bdi>{text}</bdi>
        {Object.entries(fields).map(([name, value]) =>
          value !== "" && (
            <span key={name} class="pair">
              {name} <bdi>{value}</bdi>
            </span>
          )
        )}
        {stack && (
          <details>
            <summary>Stack</summary>
            <pre>{stack}</pre>
          </details>
        )}
      </td>
    </tr>
  );
}
