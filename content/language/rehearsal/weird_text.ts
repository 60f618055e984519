import type { WeirdPreview } from "../../../sim/story/weird/preview.ts";

/** A weird's preview as lines for a terminal. */
export function weirdLines(preview: WeirdPreview): string[] {
  const { name, title, about, site, suited, vacancy, stages, lessons } = preview;
  return [
    `weird ${name}: ${title}`,
    `  ${about}`,
    `  It suits ${suited} of this world's sites${site ? `, and is shown in ${site}` : ""}.`,
    ...vacancy
      ? ["", `${vacancy.file}:${vacancy.line}: this cannot be met, so the weird would say nothing.`]
      : [],
    ...stages.flatMap(({ name, seconds, senses, twists, lines }) => [
      "",
      `stage ${name}, for ${seconds} seconds${senses.length > 0 ? ` (${senses.join(", ")})` : ""}`,
      ...twists.map((twist) => `  > ${twist}`),
      ...lines.map((line) => `  ${line}`),
    ]),
    "",
    ...Object.entries(lessons).map(([lesson, text]) => `${lesson.padEnd(5)}  ${text}`),
  ];
}
