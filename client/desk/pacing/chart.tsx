import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Plot, Sample } from "../../../sim/story/destiny/plots.ts";
import { LANES, Mark, MarkIcon, MARKS } from "./marks.tsx";
import { type Picking, stepFocus, tabIndexOf } from "./picking.ts";
import { clockOf, spreadOut, type Stretch, ticksIn } from "./timeline.ts";

// In CSS pixels. The chart is drawn at its real width, so that its text is never stretched.
const LEFT = 66, RIGHT = 16, TOP = 22, BOTTOM = 202, LANE = 19, MARKER_GAP = 12;
const LANES_TOP = BOTTOM + 24, HEIGHT = LANES_TOP + LANE * Object.keys(LANES).length + 2;
const LEAST_WIDTH = 260;
const LEVELS = [0, 25, 50, 75, 100];
/** With more samples than this, a dot on each would only thicken the line. */
const MOST_DOTS = 40;

type Scale = (seconds: number) => number;

const yOf = (level: number): number => BOTTOM - (BOTTOM - TOP) * level / 100;

function useWidth(): [RefObject<HTMLDivElement | null>, number] {
  const box = useRef<HTMLDivElement>(null), [width, setWidth] = useState(LEAST_WIDTH);
  useLayoutEffect(() => {
    const measure = (): void => setWidth(Math.max(LEAST_WIDTH, box.current?.clientWidth ?? 0));
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return [box, width];
}

function Axes({ stretch, xOf }: { stretch: Stretch; xOf: Scale }): VNode {
  const right = xOf(stretch.to);
  return (
    <g class="axes" aria-hidden="true">
      <rect x={LEFT} y={TOP} width={right - LEFT} height={BOTTOM - TOP} />
      {LEVELS.map((level) => (
        <g key={level}>
          <path d={`M${LEFT} ${yOf(level)}H${right}`} />
          <text x={LEFT - 10} y={yOf(level) + 4} text-anchor="end">{level}</text>
        </g>
      ))}
      <text x={LEFT - 16} y={BOTTOM + 17} text-anchor="end">minute</text>
      {ticksIn(stretch, right - LEFT).map((at) => (
        <g key={at}>
          <path d={`M${xOf(at)} ${TOP}V${BOTTOM + 4}`} />
          <text x={xOf(at)} y={BOTTOM + 17} text-anchor="middle">{at / 60}</text>
        </g>
      ))}
      {Object.keys(LANES).map((lane, row) => (
        <g key={lane} transform={`translate(0 ${LANES_TOP + LANE * row})`}>
          <rect x={LEFT} y={1} width={right - LEFT} height={LANE - 2} />
          <text x={LEFT - 10} y={LANE / 2 + 4} text-anchor="end">{lane}</text>
        </g>
      ))}
    </g>
  );
}

function Curves({ samples, xOf }: { samples: Sample[]; xOf: Scale }): VNode | null {
  const [first] = samples, last = samples.at(-1);
  if (!first || !last) return null;
  const pointsOf = (gauge: 1 | 2): string =>
    samples.map((sample) => `${xOf(sample[0]).toFixed(1)},${yOf(sample[gauge]).toFixed(1)}`)
      .join(" ");
  const under = `${xOf(first[0])},${BOTTOM} ${pointsOf(1)} ${xOf(last[0])},${BOTTOM}`;
  return (
    <g aria-hidden="true">
      <polygon class="under" points={under} />
      <polyline class="tension" points={pointsOf(1)} />
      <polyline class="involvement" points={pointsOf(2)} />
      {samples.length <= MOST_DOTS &&
        samples.map((sample) => <Dots key={sample[0]} sample={sample} xOf={xOf} radius={2.5} />)}
    </g>
  );
}

function Dots(
  { sample: [at, tension, involvement], xOf, radius }: {
    sample: Sample;
    xOf: Scale;
    radius: number;
  },
): VNode {
  return (
    <>
      <circle class="tension" cx={xOf(at)} cy={yOf(tension)} r={radius} />
      <circle class="involvement" cx={xOf(at)} cy={yOf(involvement)} r={radius} />
    </>
  );
}

function Markers(
  { picking, xOf, right }: { picking: Picking; xOf: Scale; right: number },
): VNode {
  const { entries, picked, pick } = picking, bounds = { gap: MARKER_GAP, from: LEFT, to: right };
  const places = new Map(
    Object.keys(LANES).flatMap((lane, row) => {
      const own = entries.filter(({ kind }) => MARKS[kind].lane === lane);
      const xs = spreadOut(own.map(({ at }) => xOf(at)), bounds);
      return own.map((entry, place) => [entry, `${xs[place]} ${LANES_TOP + LANE * (row + 0.5)}`]);
    }),
  );
  return (
    <g role="group" aria-label="Decisions" onKeyDown={stepFocus}>
      {picked && places.has(picked) && (
        <path class="guide" d={`M${xOf(picked.at)} ${TOP}V${LANES_TOP}L${places.get(picked)}`} />
      )}
      {entries.map((entry) => (
        <g
          key={entry.id}
          class="marker"
          transform={`translate(${places.get(entry)})`}
          role="button"
          data-entry={entry.id}
          // An SVG element's attributes are case-sensitive, so `tabIndex` would do nothing.
          tabindex={tabIndexOf(entry, picking)}
          aria-pressed={entry === picked}
          onFocus={() => pick(entry)}
          onClick={() => pick(entry)}
        >
          <title>{`${clockOf(entry.at)} ${entry.what}. ${entry.why}`}</title>
          <rect x={-MARKER_GAP / 2} y={-LANE / 2} width={MARKER_GAP} height={LANE} />
          <circle r={9} />
          <Mark kind={entry.kind} />
        </g>
      ))}
    </g>
  );
}

/** Tension and involvement over a stretch of play, above a marker for each decision in it. */
export function Chart(
  { plot, stretch, picking }: { plot: Plot; stretch: Stretch; picking: Picking },
): VNode {
  const [box, width] = useWidth(), right = width - RIGHT, { from, to } = stretch;
  const [pointerX, setPointerX] = useState<number | null>(null);
  const xOf: Scale = (at) => LEFT + (right - LEFT) * (at - from) / (to - from);
  const samples = plot.samples.filter(([at]) => at >= from), { picked } = picking;
  const entries = picking.entries.filter(({ at }) => at >= from);
  const readX = pointerX ?? (picked ? xOf(picked.at) : right);
  const away = ([at]: Sample): number => Math.abs(xOf(at) - readX);
  const [read] = samples.toSorted((a, b) => away(a) - away(b));

  function follow({ clientX, clientY }: PointerEvent): void {
    const { left = 0, top = 0 } = box.current?.getBoundingClientRect() ?? {};
    setPointerX(clientY - top < LANES_TOP ? clientX - left : null);
  }

  return (
    <div
      class="chart"
      ref={box}
      onPointerMove={follow}
      onPointerLeave={() => setPointerX(null)}
    >
      <svg
        width={width}
        height={HEIGHT}
        role="group"
        aria-label={`Tension and involvement from ${clockOf(from)} to ${clockOf(to)} of play`}
      >
        <Axes stretch={stretch} xOf={xOf} />
        <Curves samples={samples} xOf={xOf} />
        <path class="threshold" d={`M${LEFT} ${yOf(plot.peak)}H${right}`} />
        {read && <Dots sample={read} xOf={xOf} radius={4.5} />}
        <text class="readout" x={right} y={TOP - 8} text-anchor="end">
          {read
            ? `At ${clockOf(read[0])}: tension ${read[1]}, involvement ${read[2]}`
            : "No samples yet"}
        </text>
        <Markers picking={{ ...picking, entries }} xOf={xOf} right={right} />
      </svg>
    </div>
  );
}

export function Legend({ peak }: Pick<Plot, "peak">): VNode {
  const lines = { tension: "Tension", involvement: "Involvement", threshold: `Peak at ${peak}` };
  return (
    <ul class="legend" aria-label="Key">
      {Object.entries(lines).map(([line, label]) => (
        <li key={line}>
          <svg class="key" width="26" height="10" aria-hidden="true">
            <polyline class={line} points="0,5 26,5" />
          </svg>
          {label}
        </li>
      ))}
      <li>
        <MarkIcon kind="rest" /> Hollow: holds back
      </li>
    </ul>
  );
}
