import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Recipe, Station } from "../../../../sim/action/things/kinds.ts";
import { followRecipe, stockFor } from "../../../../sim/action/things/making.ts";
import { type Thing, wordsFor } from "../../../../sim/action/things/things.ts";
import { countOfItem, goodOf, makeOf } from "../../../../sim/core/mod.ts";
import { bearerIn, catalogueIn, kindOf, sourcesOf } from "../../goods.ts";
import { ButtonCap } from "../../kit/cap.tsx";
import { keepFocus } from "../../kit/hooks.ts";
import { GoodIcon } from "../../kit/picture.tsx";
import type { PlayState } from "../../play_state.ts";
import { Panel, type PanelProps } from "../panel.tsx";
import { About } from "./about.tsx";
import { Footnote } from "./footnote.tsx";

const TITLES: Record<Station, string> = { hearth: "Hearth", forge: "Forge" };

interface Prospect {
  recipe: Recipe;
  /** What it would give. Null for an imbuing, with no weapon in hand. */
  result: Thing | null;
  label: string;
  hindrance: string | null;
}

function prospectOf(state: PlayState, recipe: Recipe): Prospect {
  const catalogue = catalogueIn(state), bearer = bearerIn(state), { makes, imbues } = recipe;
  const outcome = followRecipe(catalogue, { recipe, bearer }), { weapon } = bearer.kit.worn;
  const hindrance = "hindrance" in outcome ? outcome.hindrance : null;
  if (makes) {
    const result = kindOf(state, makes.good);
    const label = makes.count > 1 ? wordsFor(result, makes.count) : result.name;
    return { recipe, result, label, hindrance };
  }
  const result = weapon ? kindOf(state, goodOf({ ...makeOf(weapon), virtue: imbues })) : null;
  const label = `Imbue: ${catalogue.virtues.find(({ id }) => id === imbues)?.name}`;
  return { recipe, result, label, hindrance };
}

export function Crafting({ play, station, onClose }: PanelProps & { station: Station }): VNode {
  const { state } = play;
  const all = catalogueIn(state).recipes.filter((recipe) => recipe.station === station)
    .map((recipe) => prospectOf(state, recipe));
  // Sorted once, or the list would shift under a player who is making several of a thing.
  const [ready] = useState(() =>
    new Set(all.filter(({ hindrance }) => !hindrance).map(({ recipe }) => recipe.id))
  );
  const prospects = all.toSorted((a, b) =>
    Number(ready.has(b.recipe.id)) - Number(ready.has(a.recipe.id))
  );
  const [pickedId, pick] = useState<string | null>(null);
  const picked = prospects.find(({ recipe }) => recipe.id === pickedId) ?? prospects[0];
  const make = ({ id }: Recipe): void => play.ask({ kind: "make", recipe: id });
  return (
    <Panel title={TITLES[station]} onClose={onClose}>
      <ul class="recipes well">
        {prospects.map(({ recipe, result, label, hindrance }) => (
          <li key={recipe.id}>
            <button
              type="button"
              class={`row ${recipe === picked?.recipe ? "picked" : ""} ${hindrance ? "faint" : ""}`}
              aria-current={recipe === picked?.recipe}
              onFocus={() => pick(recipe.id)}
              onClick={({ detail }) =>
                detail === 0 || detail === 2 ? make(recipe) : pick(recipe.id)}
            >
              <GoodIcon icon={result?.icon ?? "sword"} />
              <span class="capital">{label}</span>
              {!hindrance && <span class="good">ready</span>}
            </button>
          </li>
        ))}
      </ul>
      {picked && <Needs state={state} prospect={picked} onMake={() => make(picked.recipe)} />}
      {picked?.result && <About thing={picked.result} state={state} />}
      <Footnote state={state} hint={picked?.hindrance ?? "You have all that it needs."} />
    </Panel>
  );
}

function Needs(
  { state, prospect: { recipe, hindrance }, onMake }: {
    state: PlayState;
    prospect: Prospect;
    onMake(): void;
  },
): VNode {
  const bearer = bearerIn(state);
  return (
    <section class="needs" aria-label="Needs">
      <h3>Needs</h3>
      <ul>
        {recipe.needs.map(({ good, count }) => {
          const { icon, name, plural } = kindOf(state, good), have = stockFor(bearer, good);
          const from = sourcesOf(state, good);
          return (
            <li key={good} class="well">
              <GoodIcon icon={icon} />
              <span class="capital">{count === 1 ? name : plural}</span>
              <span class={have < count ? "fault" : "good"}>{have}/{count}</span>
              {have < count && from.length > 0 && <p class="faint">From {from.join(", ")}.</p>}
            </li>
          );
        })}
      </ul>
      <div class="actions" onMouseDown={keepFocus}>
        <button
          type="button"
          tabIndex={-1}
          class={hindrance ? "button" : "button primary"}
          aria-disabled={hindrance !== null}
          onClick={onMake}
        >
          <ButtonCap of="confirm" /> Make
        </button>
        {recipe.makes && (
          <span class="faint">You have {countOfItem(bearer.stock, recipe.makes.good)}.</span>
        )}
      </div>
    </section>
  );
}
