import type { VNode } from "preact";
import { Slider, Switch } from "../kit/controls.tsx";
import { keepFocus } from "../kit/hooks.ts";
import type { NetworkSwitches, Play, PlayState } from "../play_state.ts";
import { barsOf, GAUGES } from "./gauges.ts";

const MOST_FAKE_LAG_MS = 500;

/** In dots, one to a bar. */
const GRAPH = { width: 50, height: 11, samplesPerBar: 2 };

const SWITCHES = [
  ["prediction", "Prediction"],
  ["smoothing", "Smoothing"],
  ["ghosts", "Ghosts"],
] as const;

export function Network({ play }: { play: Play }): VNode {
  const switches = play.switches.value;
  const set = (change: Partial<NetworkSwitches>): void => {
    play.switches.value = { ...switches, ...change };
  };
  return (
    <section
      class="frame network"
      aria-label="Network"
      onPointerUp={giveKeysBack}
    >
      <Graphs state={play.state} />
      <div class="switches" onMouseDown={keepFocus}>
        {SWITCHES.map(([name, label]) => (
          <Switch
            key={name}
            label={label}
            on={switches[name]}
            onChange={(on) => set({ [name]: on })}
          />
        ))}
      </div>
      <Slider
        label="Fake lag"
        value={switches.fakeLagMs}
        most={MOST_FAKE_LAG_MS}
        step={10}
        unit=" ms"
        onChange={(fakeLagMs) => set({ fakeLagMs })}
      />
    </section>
  );
}

function Graphs({ state }: { state: PlayState }): VNode {
  const { width, height, samplesPerBar } = GRAPH;
  const samples = state.network.value.slice(-width * samplesPerBar);
  return (
    <dl class="gauges">
      {GAUGES.map(({ label, measure, leastTop, read }) => {
        const values = samples.map((sample) => sample[measure]);
        const bars = barsOf(values, { leastTop, height, samplesPerBar });
        const skyline = bars.map((bar) => `V${height - bar}h1`).join("");
        return (
          <div key={measure} class={measure}>
            <dt>{label}</dt>
            <dd>
              {read(values)}
              <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
                <path d={`M${width - bars.length} ${height}${skyline}V${height}z`} />
              </svg>
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

/** A slider left focused by the mouse would go on answering to the hero's arrows. */
function giveKeysBack({ currentTarget }: { currentTarget: HTMLElement }): void {
  currentTarget.querySelector<HTMLElement>(":focus")?.blur();
}
