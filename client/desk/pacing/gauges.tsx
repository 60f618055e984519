import type { VNode } from "preact";
import type { ChapterKind } from "../../../sim/story/destiny/declarations.ts";
import type { Temper } from "../../../sim/story/destiny/model.ts";
import type { Plot } from "../../../sim/story/destiny/plots.ts";

const TASTES: Record<ChapterKind, string> = {
  fight: "Fight",
  explore: "Explore",
  talk: "Talk",
  puzzle: "Puzzle",
  gather: "Gather",
};

const TEMPERS: Record<Temper, string> = {
  struggler: "fewer foes, an ally and gentler chapters",
  rusher: "more foes and fiercer chapters",
  steady: "chapters as they are written",
};

function Meters(
  { title, labels, gauges }: Pick<Plot, "gauges"> & {
    title: string;
    labels: Partial<Record<keyof Plot["gauges"], string>>;
  },
): VNode {
  return (
    <div role="group" aria-label={title}>
      <h4>{title}</h4>
      {Object.entries(labels).map(([gauge, label]) => {
        const level = Math.round(gauges[gauge as keyof typeof labels]);
        return (
          <div key={gauge} class="level" role="meter" aria-label={label} aria-valuenow={level}>
            <span>{label}</span>
            <i style={{ "--filled": `${level}%` }} />
            <b>{level}</b>
          </div>
        );
      })}
    </div>
  );
}

/** How the director reads a player at this moment, each from 0 to 100. */
export function Gauges({ plot: { gauges, temper } }: { plot: Plot }): VNode {
  const now = { tension: "Tension", involvement: "Involvement", skill: "Skill", haste: "Haste" };
  return (
    <div class="levels">
      <Meters title="Now" labels={now} gauges={gauges} />
      <Meters title="Taste" labels={TASTES} gauges={gauges} />
      <div>
        <h4>Temper</h4>
        <p class="capital">
          <b>{temper}</b>: <span class="faint">{TEMPERS[temper]}</span>
        </p>
      </div>
    </div>
  );
}
