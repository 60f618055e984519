import type { PreviewHandler, PreviewTurn, QuestPreview, Vacancy } from "../../../sim/story/mod.ts";

const GIVERS_SHOWN = 5;

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function outcomeLines(outcome: PreviewTurn["outcome"]): string[] {
  switch (outcome?.is) {
    case "step":
      return [`(goes to ${outcome.step})`];
    case "success":
    case "failure":
      return [`(${outcome.is === "success" ? "succeeds" : "fails"}: ${outcome.text})`];
    case "declined":
      return ["(declined)"];
    case "refused":
      return [
        `(cannot be done as things stand: line ${outcome.line} finds too little, or is not so)`,
      ];
    default:
      return [];
  }
}

function turnLines(turn: PreviewTurn | null): string[] {
  if (!turn) return ["(not shown)"];
  return [
    ...turn.lines.map(({ speaker, text }) => speaker === null ? text : `${speaker}: ${text}`),
    ...turn.choices.flatMap(({ text, next }) => [`> ${text}`, ...indented(turnLines(next))]),
    ...outcomeLines(turn.outcome),
  ];
}

function handlerLines({ head, turn }: PreviewHandler): string[] {
  return [head, ...indented(turnLines(turn))];
}

function vacancyLines(file: string, { line, role, condition, funnel }: Vacancy): string[] {
  if (!role) return [`${file}:${line}: \`${condition}\` is not so.`];
  return [
    `${file}:${line}: nothing fills \`${role}\`. The condition that left it empty is \`${condition}\`.`,
    ...funnel.map(({ condition, left }) => `${String(left).padStart(7)}  ${condition}`),
  ];
}

/** A preview as lines for a terminal. */
export function previewLines(preview: QuestPreview): string[] {
  const { name, file, givers, cast, vacancy, offer, steps, handlers } = preview;
  const width = Math.max(...cast.map(({ role }) => role.length));
  const head = [
    `quest ${name}`,
    ...indented(cast.map(({ role, text }) => `${role.padEnd(width)}  ${text}`)),
    "",
  ];
  if (vacancy) return [...head, ...vacancyLines(file, vacancy)];
  const named = givers.slice(0, GIVERS_SHOWN).map((giver) =>
    `${giver.name} of ${giver.settlement}`
  );
  const [{ journal } = { journal: null }] = steps;
  const reward = journal?.reward.map(({ good, count }) => `${count} ${good}`).join(", ");
  return [
    ...head,
    `Could be given by ${named.join(", ")}${givers.length > GIVERS_SHOWN ? " and others" : ""}.`,
    ...journal
      ? [`Title: ${journal.title}`, `About: ${journal.about}`, `Reward: ${reward || "none"}`]
      : [],
    "",
    "step offer",
    ...indented(turnLines(offer)),
    ...steps.flatMap(({ name, journal: { aim, progress }, handlers }) => [
      "",
      `step ${name}`,
      `  Aim: ${aim}${progress ? ` (${progress.have}/${progress.need})` : ""}`,
      ...indented(handlers.flatMap(handlerLines)),
    ]),
    ...handlers.length > 0 ? ["", ...handlers.flatMap(handlerLines)] : [],
  ];
}
