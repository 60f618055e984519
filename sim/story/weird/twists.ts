import { type Args, type Block, everyField, type Form } from "../../lore/mod.ts";
import { BODILY_WORDS } from "./bodily_words.ts";

/** Every rule that a weird can change. `TWISTS`, in the game, says what each one does. */
export const TWIST_WORDS = { ...BODILY_WORDS };

export type TwistName = keyof typeof TWIST_WORDS;
export type ArgsOf<N extends TwistName> = Args<typeof TWIST_WORDS[N]["form"]>;

/** One use of a twist, with what the writer put in its slots. */
export interface Twisting {
  name: TwistName;
  args: unknown[];
}

export function twistingsIn(block: Block): Twisting[] {
  return (Object.keys(TWIST_WORDS) as TwistName[]).flatMap((name) =>
    everyField<Form>(block, TWIST_WORDS[name]).map((args) => ({ name, args }))
  );
}
