import { type Args, type Block, everyField, type Form, lineOfField } from "../../lore/mod.ts";
import { TWIST_WORDS } from "./twist_words.ts";

export { TWIST_WORDS };

export type TwistName = keyof typeof TWIST_WORDS;
export type ArgsOf<N extends TwistName> = Args<typeof TWIST_WORDS[N]["form"]>;

export const TWIST_NAMES = Object.keys(TWIST_WORDS) as TwistName[];

/** These would set foes on somebody in their own village, and so never leave a site. */
export const UNCARRIED: readonly TwistName[] = ["rival", "conjure"];

/** One use of a twist, with what the writer put in its slots. */
export interface Twisting {
  name: TwistName;
  args: unknown[];
  line: number;
}

/** In the order in which they were written. */
export function twistingsIn(block: Block): Twisting[] {
  return TWIST_NAMES.flatMap((name) => {
    const word = TWIST_WORDS[name], line = lineOfField(block, word);
    return everyField<Form>(block, word).map((args) => ({ name, args, line }));
  }).sort((a, b) => a.line - b.line);
}

/** A twist as its writer typed it, near enough. */
export function wordingOf({ name, args }: Twisting): string {
  const left = [...args], form: Form = TWIST_WORDS[name].form;
  return form.map((part) => {
    if (typeof part === "string") return part;
    const value = left.shift(), isShare = part.slot === "figure" && part.figure === "percent";
    return isShare ? `${Math.round(Number(value) * 100)}%` : String(value);
  }).join(" ");
}
