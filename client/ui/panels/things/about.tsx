import type { ComponentChildren, VNode } from "preact";
import type { Thing } from "../../../../sim/action/things/things.ts";
import { ATTRIBUTES } from "../../../../sim/folk/kit.ts";
import { catalogueIn } from "../../goods.ts";
import { Cap, Capped } from "../../kit/cap.tsx";
import { GoodIcon } from "../../kit/picture.tsx";
import type { PlayState } from "../../play_state.ts";
import { compare } from "./figures.ts";
import { linesOfUse } from "./use_lines.ts";

/** A thing's name and story, then `children`, and then its numbers for whoever looks. */
export function About(
  { thing, state, children }: { thing: Thing; state: PlayState; children?: ComponentChildren },
): VNode {
  const { piece, virtue } = thing;
  const scaling = ATTRIBUTES.flatMap((name) => {
    const share = piece?.scaling[name];
    return share ? [`${name} ${Math.round(share * 100)}%`] : [];
  });
  return (
    <section class="about" aria-label="About it">
      <header>
        <span class="socket well">
          <GoodIcon icon={thing.icon} />
        </span>
        <div aria-live="polite">
          <h3 class={virtue ? "capital rare" : "capital"}>{thing.name}</h3>
          <p class="faint capital">{piece && `${piece.slot}, `}worth {thing.worthCoin}</p>
        </div>
      </header>
      <p class="blurb">{thing.about}</p>
      {thing.use && (
        <p class="good">
          <Capped text={linesOfUse(thing.use).join(" ")} />
        </p>
      )}
      {thing.catches.length > 0 && (
        <p class="good">
          Face any water, and press <Cap of="talk" />.
        </p>
      )}
      {Object.keys(thing.clears).length > 0 && <p class="good">It works from the pack.</p>}
      {children}
      {piece && <Figures thing={thing} state={state} />}
      {piece?.slot === "weapon" && scaling.length > 0 && (
        <p class="faint">Scales with {scaling.join(", ")}.</p>
      )}
    </section>
  );
}

function Figures({ thing: { good, piece }, state }: { thing: Thing; state: PlayState }): VNode {
  const kit = state.kit.value, isWorn = piece !== null && kit.worn[piece.slot] === good;
  return (
    <table class="figures well">
      <thead>
        <tr>
          <td />
          <th scope="col">{isWorn ? "Without" : "Now"}</th>
          <th scope="col">With it</th>
        </tr>
      </thead>
      <tbody>
        {compare(catalogueIn(state), { kit, good }).map(({ label, withIt, now, verdict }) => (
          <tr key={label}>
            <th scope="row" class="capital">{label}</th>
            <td class="faint">{now}</td>
            <td class={verdict}>
              {withIt}
              <span class="verdict" role="img" aria-label={verdict} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
