import type { VNode } from "preact";
import { Slider, Switch } from "../kit/controls.tsx";
import type { NetworkSwitches, Play, PlayState } from "../play_state.ts";
import { barsOf, GAUGES } from "./gauges.ts";

const MOST_FAKE_LAG_MS = 500;

/** In dots, one to a sample. */
const GRAPH = { width: 100, height: 11 };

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
      // A clicked control would go on answering to Space and the arrows, which are the hero's.
      onClick={({ target, detail }) => {
        const wasByKey = detail === 0 && target instanceof Element &&
          target.matches(":focus-visible");
        if (!wasByKey && document.activeElement?.closest(".network")) {
          (document.activeElement as HTMLElement).blur();
        }
      }}
      onPointerUp={({ target }) => target instanceof HTMLElement && target.blur()}
    >
      <Graphs state={play.state} />
      <div class="switches">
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
  const samples = state.network.value.slice(-GRAPH.width);
  return (
    <dl class="gauges">
      {GAUGES.map(({ label, measure, leastTop, read }) => {
        const values = samples.map((sample) => sample[measure]);
        const skyline = barsOf(values, { leastTop, height: GRAPH.height })
          .map((bar) => `V${GRAPH.height - bar}h1`).join("");
        return (
          <div key={measure} class={measure}>
            <dt>{label}</dt>
            <dd>
              {read(values)}
              <svg viewBox={`0 0 ${GRAPH.width} ${GRAPH.height}`} aria-hidden="true">
                <path
                  d={`M${GRAPH.width - values.length} ${GRAPH.height}${skyline}V${GRAPH.height}z`}
                />
              </svg>
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
