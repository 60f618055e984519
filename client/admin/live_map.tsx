import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Whereabouts } from "../../sim/game/host.ts";
import { usePolled } from "../desk/polling.ts";
import type { SectionProps } from "./section.ts";

/** Past this many, names would hide the land, so each shows only under the pointer. */
const MOST_NAMED = 25;
const SIDE = 720;

export function LiveMap({ onShutOut }: SectionProps): VNode {
  const { value, error } = usePolled<Whereabouts>("admin/map", { body: {}, onShutOut });
  const players = value?.players.toSorted((a, b) => a.name.localeCompare(b.name)) ?? [],
    scale = SIDE / (value?.size ?? SIDE);
  const [picked, setPicked] = useState<string | null>(null);
  return (
    <div class="live-map">
      <svg viewBox={`0 0 ${SIDE} ${SIDE}`} role="img" aria-label="Where the players are">
        <image href="/chronicle/map.png" width={SIDE} height={SIDE} />
        {players.toSorted((a, b) => Number(a.name === picked) - Number(b.name === picked)).map((
          { name, x, y },
        ) => (
          <g
            key={name}
            transform={`translate(${x * scale} ${y * scale})`}
            class={name === picked ? "picked" : ""}
            onPointerEnter={() => setPicked(name)}
          >
            <circle r={name === picked ? 7 : 4.5} />
            {(name === picked || players.length <= MOST_NAMED) && <text y={-10}>{name}</text>}
          </g>
        ))}
      </svg>
      <div>
        <h3>{players.length} playing</h3>
        <p class="fault" role="alert">{error}</p>
        <ul>
          {players.map(({ name, x, y }) => (
            <li key={name}>
              <button
                type="button"
                class={name === picked ? "row picked" : "row"}
                onClick={() => setPicked(name)}
              >
                <bdi class="label">{name}</bdi>
                <span class="faint">{x}, {y}</span>
              </button>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
