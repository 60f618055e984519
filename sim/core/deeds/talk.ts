import type { Amount } from "../goods.ts";
import type { HeroId, PersonId } from "../ids.ts";

export type TalkDeed = { kind: "hero_gave"; hero: HeroId; person: PersonId; amount: Amount };
