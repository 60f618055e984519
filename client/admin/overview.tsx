import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_ANNOUNCEMENT_LENGTH, type Overview } from "../../sim/game/hosting/console_messages.ts";
import { usePolled } from "../desk/polling.ts";
import { useErrand } from "./errand.tsx";
import { Graph, type GraphProps } from "./graph.tsx";
import { bytesText, type SectionProps } from "./section.ts";

const SPANS = [["3 minutes", 180], ["15 minutes", 900], ["An hour", 3600]] as const;

const plain = (value: number): string => String(Number(value.toFixed(1)));

const GRAPHS: GraphProps[] = [
  {
    title: "Players",
    lines: [["Playing", "players"], ["Queueing", "waiting"]],
    least: 4,
    show: plain,
  },
  {
    title: "Tick time",
    lines: [["Mean", "tickMeanMs"], ["Worst", "tickP99Ms"]],
    least: 16.7,
    show: (ms) => `${plain(ms)} ms`,
  },
  {
    title: "Bandwidth",
    lines: [["Out", "bytesOutPerSecond"], ["In", "bytesInPerSecond"]],
    least: 2000,
    show: (bytes) => `${bytesText(bytes)}/s`,
  },
  {
    title: "Saves",
    lines: [["Stored", "savesPerSecond"]],
    least: 4,
    show: (count) => `${plain(count)}/s`,
  },
  {
    title: "Time to save",
    lines: [["Longest", "saveMs"]],
    least: 50,
    show: (ms) => `${plain(ms)} ms`,
  },
  {
    title: "Memory",
    lines: [["Resident", "memoryMb"]],
    least: 500,
    show: (mb) => `${Math.round(mb)} MB`,
  },
];

function Verdict({ overview: { trouble, vitals, maxPlayers } }: { overview: Overview }): VNode {
  const { players = 0, slack = 1 } = vitals.at(-1) ?? {},
    seats = `${players} of ${maxPlayers} seats are taken.`;
  if (trouble) return <p class="fault" role="alert">{trouble} The log has the cause.</p>;
  if (slack > 1) {
    return (
      <p class="pending">
        The realm is busy, and does routine work {slack} times less often. {seats}
      </p>
    );
  }
  return <p class="good">The realm ticks and saves. {seats}</p>;
}

export function RealmOverview({ onShutOut }: SectionProps): VNode {
  const [seconds, setSeconds] = useState<number>(SPANS[0][1]);
  const { value, error } = usePolled<Overview>("admin/overview", { body: { seconds }, onShutOut });
  return (
    <>
      <div class="tools">
        {error
          ? <p class="fault" role="alert">{error}</p>
          : value
          ? <Verdict overview={value} />
          : <p />}
        {SPANS.map(([label, span]) => (
          <button
            key={span}
            type="button"
            class="link"
            aria-pressed={span === seconds}
            onClick={() => setSeconds(span)}
          >
            {label}
          </button>
        ))}
      </div>
      <div class="graphs">
        {GRAPHS.map((graph) => <Graph key={graph.title} {...graph} vitals={value?.vitals ?? []} />)}
      </div>
      <Announcing />
    </>
  );
}

function Announcing(): VNode {
  const [text, setText] = useState(""), { isBusy, run, outcome } = useErrand();
  function send(event: Event): void {
    event.preventDefault();
    run<{ heardBy: number }>(
      "announce",
      { text },
      ({ heardBy }) => (setText(""), `Announced to ${heardBy} playing.`),
    );
  }
  return (
    <form class="tools" onSubmit={send}>
      <label class="wide">
        Tell everyone
        <input
          class="text-box"
          value={text}
          maxLength={MAX_ANNOUNCEMENT_LENGTH}
          placeholder="The server restarts in five minutes."
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button" disabled={isBusy}>Announce</button>
      {outcome}
    </form>
  );
}
