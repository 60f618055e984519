import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Plot } from "../../../sim/story/destiny/plots.ts";
import { Chart, Legend } from "./chart.tsx";
import { Decisions } from "./decisions.tsx";
import { Gauges } from "./gauges.tsx";
import type { Picking } from "./picking.ts";
import { clockOf, entriesOf, SPANS, stretchOf } from "./timeline.ts";

/** All that the director has on one player. */
export function PlayerPlot({ plot }: { plot: Plot }): VNode {
  const [pickedId, setPickedId] = useState<string | null>(null);
  const [wanted, setWanted] = useState<number>(SPANS[2].seconds);
  const whole = stretchOf(plot, Infinity), stretch = stretchOf(plot, wanted);
  const spans = SPANS.filter(({ seconds }) =>
    seconds < whole.to - whole.from || seconds === Infinity
  );
  const span = spans.find(({ seconds }) => seconds >= wanted);
  const entries = entriesOf(plot.decisions);
  const picking: Picking = {
    entries,
    picked: entries.find(({ id }) => id === pickedId),
    pick({ id, at }): void {
      setPickedId(id);
      if (at >= stretch.from) return;
      setWanted(SPANS.find(({ seconds }) => plot.playedSeconds - seconds <= at)?.seconds ?? wanted);
    },
  };
  return (
    <>
      <header>
        <h3>
          <bdi>{plot.name}</bdi>
        </h3>
        <p class="faint">
          {plot.title ?? "No destiny yet"} · {clockOf(plot.playedSeconds)} played ·{" "}
          {plot.isPlaying ? "playing now" : "away"}
        </p>
      </header>
      <figure>
        <figcaption>
          <Legend peak={plot.peak} />
          {spans.length > 1 && (
            <div class="spans" role="group" aria-label="How much play to show">
              {spans.map((each) => (
                <button
                  key={each.label}
                  type="button"
                  aria-pressed={each === span}
                  onClick={() => setWanted(each.seconds)}
                >
                  {each.label}
                </button>
              ))}
            </div>
          )}
        </figcaption>
        <Chart plot={plot} stretch={stretch} picking={picking} />
      </figure>
      <Gauges plot={plot} />
      <Decisions {...picking} />
    </>
  );
}
