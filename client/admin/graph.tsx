import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import type { Vital } from "../../sim/game/hosting/console_messages.ts";

const HEIGHT = 130;
const COLOURS = ["#78c4ec", "#ffa088"];
const AXIS = { stroke: "#b4b4cc", grid: { stroke: "#3a3850", width: 1 }, ticks: { show: false } };

export interface GraphProps {
  title: string;
  lines: [label: string, figure: keyof Vital][];
  /** The scale reaches this at least, so that a quiet realm's noise stays small. */
  least: number;
  show(value: number): string;
}

/** A figure or two over time. Its legend gives the latest, or whatever the pointer is over. */
export function Graph(
  { title, lines, least, show, vitals }: GraphProps & { vitals: Vital[] },
): VNode {
  const frame = useRef<HTMLDivElement>(null), plot = useRef<uPlot | null>(null);
  useLayoutEffect(() => {
    const within = frame.current as HTMLDivElement;
    const shown = plot.current = new uPlot(
      {
        width: within.clientWidth,
        height: HEIGHT,
        cursor: { y: false, drag: { x: false }, sync: { key: "vitals" } },
        scales: { y: { range: (_, __, most) => [0, Math.max(least, 1.1 * most)] } },
        axes: [{
          ...AXIS,
          size: 26,
          space: 80,
          values: (_, times) => times.map((time) => new Date(1000 * time).toLocaleTimeString("sv")),
        }, { ...AXIS, size: 74, space: 24, values: (_, all) => all.map(show) }],
        series: [
          { class: "unseen" },
          ...lines.map(([label], at): uPlot.Series => ({
            label,
            stroke: COLOURS[at],
            width: 1.5,
            points: { show: false },
            value: ({ data }, value, series) => show(value ?? data[series]?.at(-1) ?? 0),
          })),
        ],
      },
      [[], ...lines.map(() => [])],
      within,
    );
    const resizing = new ResizeObserver(() =>
      requestAnimationFrame(() => shown.setSize({ width: within.clientWidth, height: HEIGHT }))
    );
    resizing.observe(within);
    return () => (resizing.disconnect(), shown.destroy());
  }, []);
  useLayoutEffect(() => {
    plot.current?.setData([
      vitals.map(({ time }) => time / 1000),
      ...lines.map(([, figure]) => vitals.map((vital) => vital[figure])),
    ]);
  }, [vitals]);
  return (
    <section class="graph" aria-label={title}>
      <h3>{title}</h3>
      <div ref={frame} />
    </section>
  );
}
