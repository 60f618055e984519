import { SETTLEMENT } from "../../folk/vocabulary.ts";
import {
  type DeclarationKind,
  getField,
  listedNoun,
  PHRASE,
  PROSE,
  readerOf,
  whole,
} from "../../lore/mod.ts";
import { fieldsShownIn, speakerOf } from "../phrasing.ts";
import { type Need, NEEDS } from "./service.ts";

const EXAMPLE = `duty wet_the_guard
  meets stores
  earns 6 standing
  title: Short commons
  why: {Us} has run low.
  aim: Bring {load} to {here}.
end`;

export const NEED = listedNoun("faction_need", NEEDS, {
  doc:
    "What a faction can lack. `stores`: the `load`. `relief`: a member, the `matter`, lacks it. " +
    "`patrol`: beasts near a holding. `dispatch`: word to another faction, the `matter`. `delving`: " +
    "a site, the `matter`. `aid`: its people's troubles. `battle`: a war with the `matter`. " +
    "`plunder`: coin. For a deed, `load` is how many.",
  example: EXAMPLE,
});

const line = fieldsShownIn(EXAMPLE);

export const DUTY_FIELDS = {
  need: line(["meets", NEED], "It is offered only while the faction has that need."),
  merit: line(["earns", whole(1, 50), "standing"], "With the faction, besides its pay."),
  title: line(["title", PROSE], "Its heading."),
  why: line(["why", PROSE], "Why it is asked."),
  aim: line(["aim", PROSE], "What to do."),
};

const ROLES = { us: PHRASE, here: SETTLEMENT, load: PHRASE, matter: PHRASE };

export const dutySays = speakerOf(ROLES);

export const dutyKindsOf = readerOf("duty", (block): { id: string; need: Need; merit: number } => (
  {
    id: block.name,
    need: getField(block, DUTY_FIELDS.need),
    merit: getField(block, DUTY_FIELDS.merit),
  }
));

export const DUTY_KIND: DeclarationKind = {
  kind: "duty",
  doc: "A faction's need, put into words. A `faction_kind` lists those that it asks.",
  example: EXAMPLE,
  provides: ROLES,
  fields: Object.values(DUTY_FIELDS),
  mustBeUsed: true,
};
