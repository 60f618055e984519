import type { VNode } from "preact";
import type { Performance } from "../../../content/language/desk/mod.ts";
import { counted } from "../wording.tsx";
import { Portrait, type Seat } from "./run.tsx";

export function Villagers(
  { shown: { villagers, fitting, person }, verb, rehearsal }: Seat & {
    shown: Performance;
    verb: string;
  },
): VNode {
  const some = fitting > villagers.length ? `. Here are ${villagers.length}` : "";
  return (
    <section aria-label="Villagers who fit">
      <p class="faint">{counted(fitting, "villager")} in this world could {verb} it{some}.</p>
      <ul class="villagers">
        {villagers.map((villager) => (
          <li key={villager.id}>
            <button
              type="button"
              class={villager.id === person ? "row picked" : "row"}
              aria-pressed={villager.id === person}
              onClick={() => rehearsal.pick(villager.id)}
            >
              <Portrait villager={villager} />
              <span>
                <b>{villager.name}</b>
                {villager.trade}, {villager.village}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Cast({ cast }: Pick<Performance, "cast">): VNode {
  return (
    <dl class="pairs cast" aria-label="Roles and values">
      {cast.map(({ role, text }) => (
        <div key={role}>
          <dt>{role}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Vacancy(
  { vacancy: { role, condition, funnel, line }, path, desk }: Seat & {
    vacancy: NonNullable<Performance["vacancy"]>;
    /** The file that its line is in, if that may not be the open one. */
    path?: string;
  },
): VNode {
  const most = Math.max(1, ...funnel.map(({ left }) => left));
  return (
    <section class="vacancy" aria-label="Why nobody fits">
      <p>
        {role
          ? (
            <>
              Nothing in this world fits <code>{role}</code> just now. None is left after{" "}
              <code>{condition}</code>.
            </>
          )
          : (
            <>
              Nobody fits just now, because <code>{condition}</code> is not so.
            </>
          )}{" "}
        <button
          type="button"
          class="link"
          onClick={() => path ? desk.open(path, { line }) : desk.editor.goTo({ line })}
        >
          Go to line {line}
        </button>
      </p>
      <ul>
        {funnel.map(({ condition, left }, index) => (
          <li
            key={index}
            class={left === 0 ? "fault" : ""}
            style={{ "--filled": `${100 * left / most}%` }}
          >
            <code>{condition}</code> <span>{left} left</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
