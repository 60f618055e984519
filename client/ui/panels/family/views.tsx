import type { VNode } from "preact";
import type { Branch, Card, FamilyPage } from "../../../../sim/game/family_pages.ts";
import { keyOf, Kinsman, shortNameOf, Subject, type Walk } from "./cards.tsx";

type Showing<View> = Walk & { page: Extract<FamilyPage, { view: View }> };

/** A player has no years, and is told apart by their tie. */
function dated(card: Card, walk: Walk, called?: string): VNode {
  return (
    <Kinsman
      key={keyOf(card)}
      card={card}
      called={called}
      says={card.years || card.tie}
      {...walk}
    />
  );
}

function tied(card: Card, walk: Walk): VNode {
  return <Kinsman key={keyOf(card)} card={card} says={card.tie ?? card.years} {...walk} />;
}

export function Tree({ page, ...walk }: Showing<"tree">): VNode {
  const { subject, parents, siblings, spouses, children } = page;
  return (
    <div class="tree">
      {parents.length === 0 && <p class="faint landed">The tree goes back no further.</p>}
      {parents.length > 0 && (
        <div class="pair" role="group" aria-label="Parents and grandparents">
          {parents.map(({ parent, parents }) => (
            <div key={keyOf(parent)} class="limb">
              {parents.length > 0 && (
                <div class="pair">
                  {parents.map((card) => (
                    <div key={keyOf(card)} class="limb">{dated(card, walk, shortNameOf(card))}</div>
                  ))}
                </div>
              )}
              {dated(parent, walk)}
            </div>
          ))}
        </div>
      )}
      <div class="generation">
        <div class="siblings" role="group" aria-label="Brothers and sisters">
          {siblings.length > 0 && <p class="faint">Brothers and sisters</p>}
          {siblings.map((card) => (
            <button
              key={keyOf(card)}
              type="button"
              class={card.isDead ? "name faint" : card.kind === "hero" ? "name good" : "name"}
              title={[card.name, card.years, card.tie].filter(Boolean).join(", ")}
              onClick={() => walk.onPick(card)}
            >
              <bdi>{shortNameOf(card)}</bdi>
            </button>
          ))}
        </div>
        <Subject key={keyOf(subject)} life={subject} />
        <div class="spouses" role="group" aria-label="Married to">
          {spouses.length > 0 && <p class="faint">Married to</p>}
          {spouses.map((card) => dated(card, walk))}
        </div>
      </div>
      {children.length > 0 && (
        <div class="children" role="group" aria-label="Children">
          {children.map((card) => dated(card, walk, shortNameOf(card)))}
        </div>
      )}
    </div>
  );
}

export function Founders({ page: { line, subject }, ...walk }: Showing<"founders">): VNode {
  const [founder] = line, births = line.length - 1;
  return (
    <div class="founders">
      <p class="verdict" aria-live="polite">
        {births === 0 ? <bdi>{subject.name}</bdi> : (
          <>
            {births} {births === 1 ? "generation" : "generations"} from <bdi>{founder?.name}</bdi>
            {" "}
            to <bdi>{subject.name}</bdi>
          </>
        )}
      </p>
      <ol style={{ "--rows": Math.ceil(line.length / 2) }}>
        {line.map((card) => (
          <li key={keyOf(card)}>
            <Kinsman
              card={card}
              says={card.tie}
              aside={card.years}
              {...walk}
            />
          </li>
        ))}
      </ol>
    </div>
  );
}

export function TieChart(
  { page: { subject, top, yours, theirs }, ...walk }: Showing<"tie">,
): VNode {
  const branches = [yours, theirs].filter(({ line, spouse }) => line.length > 0 || spouse);
  return (
    <div class="tie">
      <p class="verdict" aria-live="polite">
        <bdi>{subject.name}</bdi> is <span class="good">{subject.tie ?? "no kin of yours"}</span>.
      </p>
      <div class="couple" role="group" aria-label="Where the lines meet">
        {top.map((card) => dated(card, walk))}
      </div>
      <div class="branches">
        {branches.map((branch, index) => <Descent key={index} branch={branch} {...walk} />)}
      </div>
    </div>
  );
}

function Descent({ branch: { line, spouse }, ...walk }: Walk & { branch: Branch }): VNode {
  return (
    <ol>
      {line.map((card) => <li key={keyOf(card)}>{tied(card, walk)}</li>)}
      {spouse && (
        <li class="wed">
          <span class="faint">married</span>
          {tied(spouse, walk)}
        </li>
      )}
    </ol>
  );
}
