import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import {
  canRaise,
  experienceFor,
  levelOf,
  pointsToSpend,
} from "../../../../sim/action/things/growth.ts";
import { PER_POINT, type Reckoning } from "../../../../sim/action/things/reckoning.ts";
import { DAMAGE_TYPES } from "../../../../sim/folk/harm.ts";
import { type Attribute, ATTRIBUTES } from "../../../../sim/folk/kit.ts";
import { unpackLook } from "../../../../sim/folk/look.ts";
import { paintPerson } from "../../../paint/figures/mod.ts";
import { Progress } from "../../kit/controls.tsx";
import { Figure } from "../../kit/picture.tsx";
import type { Play } from "../../play_state.ts";

const { vigour, endurance, strength, faith } = PER_POINT;

export const WHAT_A_POINT_GIVES: Record<Attribute, string> = {
  vigour: `Each point of vigour gives ${vigour.health} health, which is half a heart.`,
  endurance: `Each point of endurance gives ${endurance.stamina} stamina, and bears ` +
    `${endurance.capacity} more load.`,
  strength: `Strength drives axes, maces and long blades. Each point bears ${strength.capacity} ` +
    "more load.",
  finesse: "Finesse guides daggers, bows, spears and sabres.",
  faith: "Faith feeds maces, and a weapon's fire, frost or blessing. Each point resists " +
    `${faith.resistance}% of bleeding, poison and burning.`,
};

/** The hero in their gear, with `children` for the slots, and what they have learnt. */
export function Sheet(
  { play, hero, onAttribute, children }: {
    play: Play;
    hero: Reckoning;
    onAttribute(attribute: Attribute): void;
    children: ComponentChildren;
  },
): VNode {
  const kit = play.state.kit.value, look = play.state.look.value, { gear } = hero;
  const level = levelOf(kit), points = pointsToSpend(kit), from = experienceFor(level);
  const sprite = useMemo(
    () => paintPerson(unpackLook(look), { pose: "idle", facing: "south", frame: 0, gear }),
    [look, ...Object.values(gear)],
  );
  return (
    <section class="sheet" aria-label="Your hero">
      <div class="dummy well" role="img" aria-label="Your hero, as others see you">
        <Figure sprite={sprite} />
      </div>
      {children}
      <p class="level">
        <span>Level {level}</span>
        <Progress have={kit.experience - from} need={experienceFor(level + 1) - from} />
      </p>
      <ul class="attributes well">
        {ATTRIBUTES.map((attribute) => (
          <li
            key={attribute}
            onPointerEnter={() => onAttribute(attribute)}
          >
            <span class="capital">{attribute}</span>
            <span>{hero.attributes[attribute]}</span>
            <button
              type="button"
              class={canRaise(kit, attribute) ? "button primary" : "button"}
              aria-label={`Raise ${attribute}`}
              aria-disabled={!canRaise(kit, attribute)}
              onFocus={() => onAttribute(attribute)}
              onClick={() => play.ask({ kind: "raise", attribute })}
            >
              +
            </button>
          </li>
        ))}
      </ul>
      {points > 0 && <p class="good">{points} {points === 1 ? "point" : "points"} to spend</p>}
    </section>
  );
}

export function Totals({ hero }: { hero: Reckoning }): VNode {
  const { defence: { armour, poise }, weight, capacity } = hero;
  const body = {
    damage: hero.weapon.combo[0].damage,
    health: hero.maxHealth,
    stamina: hero.maxStamina,
    poise,
  };
  const columns = [
    [...Object.entries(body), ["load", `${weight}/${capacity}`], ["roll", hero.load]],
    DAMAGE_TYPES.map((type) => [type, `${armour[type] ?? 0}%`]),
  ];
  return (
    <div class="totals">
      {["Body", "Armour"].map((heading, index) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <dl>
            {columns[index]?.map(([label, figure]) => (
              <div key={label}>
                <dt class="faint capital">{label}</dt>
                <dd>{figure}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}
