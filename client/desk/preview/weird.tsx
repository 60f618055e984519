import type { VNode } from "preact";
import type { WeirdPreview } from "../../../sim/story/weird/preview.ts";

/** A weird from its hint to its shock, and the page that it leaves in the journal. */
export function WeirdCourse({ weird }: { weird: WeirdPreview }): VNode {
  const { title, about, site, suited, vacancy, stages, lessons } = weird;
  return (
    <>
      <h3>{title}</h3>
      <p class="narration">{about}</p>
      <p class={suited > 0 ? "faint" : "fault"}>
        It suits {suited} of this world's sites{site && `, and is shown in ${site}`}.
      </p>
      {vacancy && <p class="fault">Line {vacancy.line} cannot be met, so it would say nothing.</p>}
      {stages.map(({ name, seconds, senses, twists, lines }) => (
        <section key={name} class="weird-stage" aria-label={name}>
          <p>
            <span class="label">{name}</span>{" "}
            <span class="faint">{[`${seconds} seconds`, ...senses].join(", ")}</span>
          </p>
          {twists.map((twist) => <p key={twist} class="good">{twist}</p>)}
          {lines.map((line) => <p key={line} class="narration">{line}</p>)}
        </section>
      ))}
      <section class="weird-stage" aria-label="journal">
        {Object.entries(lessons).map(([lesson, text]) => (
          <p key={lesson}>
            <span class="label">{lesson}</span> {text}
          </p>
        ))}
      </section>
    </>
  );
}
