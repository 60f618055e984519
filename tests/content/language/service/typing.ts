import type { LanguageService } from "../../../../content/language/service/mod.ts";

export const TRIAL = "trial.lore";
/** Stands for the caret in a text. */
export const CARET = "‸";

export async function shippedService(
  ...vocabulary: ConstructorParameters<typeof LanguageService>
): Promise<LanguageService> {
  const { readLoreFiles, SHIPPED_LORE } = await import("../../../../content/language/mod.ts");
  const { LanguageService } = await import("../../../../content/language/service/mod.ts");
  const service = new LanguageService(...vocabulary);
  for (const file of await readLoreFiles([SHIPPED_LORE])) {
    if ("bytes" in file) service.set(file.path, new TextDecoder().decode(file.bytes));
  }
  return service;
}

let shared: Promise<LanguageService> | undefined;

/** The shipped content and one more file, with the offset of the caret in it. */
export async function typing(marked: string) {
  const service = await (shared ??= shippedService()), text = marked.replace(CARET, "");
  service.set(TRIAL, text);
  return { service, text, offset: marked.indexOf(CARET) };
}

/** A sound quest, with more lines at its top, in its offer and in its other step. */
export function questWith({ top = "", offer = "", step = "" }) {
  return `quest errand
  cast giver as person who works as weaver
  let order be 3 timber
  counter tally
  flag warned
  ${top}
  title: {giver} asks
  about: For {order}.
  step offer
    ${offer}
    go to fetch
  end
  step fetch
    aim: Fetch {tally}.
    ${step}
    when warned is set then succeed
  end
end
`;
}

export function applyEdits(text: string, edits: { from: number; to: number; text: string }[]) {
  return edits.toSorted((a, b) => b.from - a.from)
    .reduce((text, edit) => text.slice(0, edit.from) + edit.text + text.slice(edit.to), text);
}
