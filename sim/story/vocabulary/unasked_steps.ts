import type { Field, SectionKind } from "../../lore/mod.ts";
import { LATER_SECTIONS } from "./declarations.ts";

/** The step at which a story begins that nobody offers. */
export const START = "start";

/** How a step ends in the reference's examples. */
export function endingOf(step: string): string {
  return step === START ? "go to later" : "succeed";
}

/** The sections of such a story. `fields` are those of its steps. */
export function unaskedSections(
  fields: readonly Field[],
  example: (step: string) => string,
): SectionKind[] {
  return [
    {
      kind: "step",
      names: [START],
      required: [START],
      doc: "Where it begins. Its actions are done at once, and then it waits.",
      example: example(START),
      fields,
      holds: ["actions", "handlers"],
      flow: "start",
    },
    ...LATER_SECTIONS.map((section) =>
      section.flow ? { ...section, fields, example: example("later") } : section
    ),
  ];
}
