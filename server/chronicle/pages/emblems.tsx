import type { VNode } from "preact";
import { type Emblem, hangingOf, roundelOf } from "../../../content/art/heraldry.ts";
import type { Banner } from "../../../sim/society/banners.ts";

/** For each colour, a path that strokes its runs of pixels. */
function strokesOf({ width, height, at }: Emblem): Map<number, string> {
  const strokes = new Map<number, string>();
  for (let v = 0; v < height; v++) {
    const row = Array.from({ length: width }, (_, u) => at(u, v));
    for (let from = 0, to = 1; from < width; from = to++) {
      const colour = row[from];
      while (to < width && row[to] === colour) to++;
      if (colour === undefined) continue;
      strokes.set(colour, `${strokes.get(colour) ?? ""}M${from} ${v}h${to - from}`);
    }
  }
  return strokes;
}

/** It always stands beside a name, so a screen reader passes over it. */
function Drawn({ emblem, shape }: { emblem: Emblem; shape: string }): VNode {
  return (
    <svg
      class={`emblem ${shape}`}
      viewBox={`0 -.5 ${emblem.width} ${emblem.height}`}
      shape-rendering="crispEdges"
      aria-hidden="true"
    >
      {[...strokesOf(emblem)].map(([colour, path]) => (
        <path key={colour} stroke={`#${colour.toString(16).padStart(6, "0")}`} d={path} />
      ))}
    </svg>
  );
}

export function Flag({ banner }: { banner: Banner }): VNode {
  return <Drawn emblem={hangingOf(banner)} shape="flag" />;
}

export function Roundel({ symbol }: { symbol: Banner }): VNode {
  return <Drawn emblem={roundelOf(symbol)} shape="roundel" />;
}
