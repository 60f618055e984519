import { PERSON, PLAYER } from "../../folk/vocabulary/nouns.ts";
import { type DeclarationKind, field, listedNoun, PHRASE, PROSE } from "../../lore/mod.ts";
import { WEIGHT } from "../vocabulary/declarations.ts";
import { SAGA_ROLES } from "./declarations.ts";

export const OCCASIONS_SENT = [
  ...["messenger", "dream", "ambassage", "leave_taking", "letter"],
  ...["ally", "hint"],
  ...["rival_lost", "helper_lost", "elder_lost", "seat_taken", "part_played", "thread_cut"],
] as const;
export type Sent = typeof OCCASIONS_SENT[number];

export const SENT = listedNoun("occasion", OCCASIONS_SENT, {
  doc: "Why a sending is sent. The first three are hooks: in an `ambassage` the rival comes. " +
    "`leave_taking` is the last hook before the director backs off. The last six go into the " +
    "story so far.",
  example: "let call be messenger",
});

/** What a sending is given, beside its destiny's roles. */
export const TIDINGS = {
  bearer: PERSON,
  fellow: PLAYER,
  word: PHRASE,
  past: PHRASE,
  changes: PHRASE,
  births: PHRASE,
  deaths: PHRASE,
} as const;

export const SENDING_FIELDS = {
  occasion: field(["sent", "as", SENT], {
    doc: "When it is drawn.",
    example: "sent as dream",
    required: true,
  }),
  title: field(["title", PROSE], {
    doc: "What heads it on the screen.",
    example: "title: A dream",
    required: true,
  }),
  weight: WEIGHT,
};

export const SENDING: DeclarationKind = {
  kind: "sending",
  doc: "What the director has a player told. `bearer` is whoever comes, writes or has died. " +
    "`word` is the present aim, or else the hint, the seat's new lord, or the part that was " +
    "played for a `fellow` player. In a letter, `past` is the story so far, `changes` the news of home, " +
    "and `births` and `deaths` name the player's kin.",
  example: "sending sample_sending\n  sent as dream\n  title: A dream\n" +
    "  tell player: You dream of {portent}.\nend",
  provides: { ...SAGA_ROLES, ...TIDINGS },
  fields: Object.values(SENDING_FIELDS),
  holds: ["roles", "actions"],
};
