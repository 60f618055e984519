import type { VNode } from "preact";
import type { Foretelling } from "../../../content/language/desk/mod.ts";
import { Cast, Vacancy } from "./casting.tsx";
import type { Seat } from "./run.tsx";

/** A destiny from its prophecy to its last chapter, or one chapter in a destiny that comes to it. */
export function DestinyCourse(
  { shown, ...seat }: Seat & { shown: Foretelling & { kind: string } },
): VNode {
  const { kind, name, vacancy, vacantIn, title, prophecy, cast, chapters } = shown;
  if (vacancy) {
    return (
      <>
        <h3>{name}</h3>
        {vacantIn && vacantIn.name !== name && (
          <p class="faint">
            It needs <code>{vacantIn.name}</code>, which cannot be cast.
          </p>
        )}
        <Vacancy vacancy={vacancy} path={vacantIn?.path} {...seat} />
      </>
    );
  }
  return (
    <>
      <h3>{title}</h3>
      <p class="narration">“{prophecy}”</p>
      <Cast cast={cast} />
      <p class="faint">
        {kind === "destiny"
          ? "One way that it could go. The director picks for each player, and adds interludes."
          : "The chapter, in one destiny that comes to it."}
      </p>
      {chapters.map((chapter, place) => (
        <section key={place} class="chapter" aria-label={chapter.title}>
          <b>Act {chapter.act}: {chapter.title}</b>
          <p class="faint">
            <code>{chapter.name}</code> {chapter.kind}, intensity {chapter.intensity}
          </p>
          <p class="narration">{chapter.about}</p>
          <ul aria-label="Aims">{chapter.aims.map((aim, step) => <li key={step}>{aim}</li>)}</ul>
        </section>
      ))}
    </>
  );
}
