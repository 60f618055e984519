import type { VNode } from "preact";
import { CENSUS_YEARS } from "../../../sim/folk/people.ts";
import { INSET } from "../plates.ts";
import { useReading } from "./layout.tsx";

/** A printed map, which opens the atlas on the same spot. */
export function Plate(
  { path, to, alt, size = INSET }: { path: string; to: string; alt: string; size?: typeof INSET },
): VNode {
  return (
    <a class="plate" href={to}>
      <img src={`${path}?edition=${useReading().edition}`} alt={alt} {...size} />
      <span>Open the atlas</span>
    </a>
  );
}

/** Each share is from 0 to 1. */
export function Gauges({ shares }: { shares: [name: string, share: number][] }): VNode {
  return (
    <div class="gauges">
      {shares.map(([name, share]) => (
        <label key={name}>
          {name}
          <meter value={share.toFixed(2)}>{Math.round(share * 100)}%</meter>
        </label>
      ))}
    </div>
  );
}

/** How many lived in the years 0, 10, 20 and so on. */
export function CensusChart({ census }: { census: readonly number[] }): VNode {
  const most = Math.max(1, ...census), step = 310 / Math.max(1, census.length);
  const summary = `At its height, in ${census.indexOf(most) * CENSUS_YEARS}, it had ${
    most.toLocaleString("en")
  } people.`;
  return (
    <figure class="chart">
      <svg viewBox="0 0 320 96" role="img" aria-label="People by decade">
        {census.map((people, n) => {
          const height = Math.ceil(people / most * 78), x = 5 + n * step;
          return (
            <g key={n}>
              <rect
                class={people < (census[n - 1] ?? 0) * 0.9 ? "fall" : undefined}
                x={x}
                y={80 - height}
                width={step - 1.5}
                height={height}
              >
                <title>{`${people} in ${n * CENSUS_YEARS}`}</title>
              </rect>
              {n % 5 === 0 && <text x={x + step / 2} y={93}>{n * CENSUS_YEARS}</text>}
            </g>
          );
        })}
        <path d="M3 80.5H317" />
      </svg>
      <figcaption>{summary}</figcaption>
    </figure>
  );
}
