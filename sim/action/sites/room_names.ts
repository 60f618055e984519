import { hashText } from "../../core/mod.ts";
import type { FolkContext } from "../../folk/vocabulary.ts";
import type { RoomLayout } from "../../land/sites/layout.ts";
import { PURPOSES } from "../../land/sites/rooms/manners/mod.ts";
import {
  type Declaration,
  declarationsOf,
  everyField,
  field,
  listedNoun,
  type Lore,
  type Objection,
  perLore,
  TEXT,
  usesOfField,
  type Vocabulary,
} from "../../lore/mod.ts";

const CALL_EXAMPLE = "call crypt: Quiet Lodgers, Cold Store";
const EXAMPLE = `rooms more_crypts\n  ${CALL_EXAMPLE}\nend`;

const PURPOSE = listedNoun("room_purpose", PURPOSES, {
  doc: "What a site's room was built for, which settles its shape and furniture.",
  example: EXAMPLE,
});

const CALL = field(["call", PURPOSE, TEXT], {
  doc: "Adds names for such a room, with commas between. One with none is called by its purpose.",
  example: CALL_EXAMPLE,
  repeats: true,
});

const namesIn = (text: string): string[] => text.split(",").map((name) => name.trim());

function checkNames(rooms: Declaration): Objection[] {
  const calls = everyField(rooms, CALL);
  const text = "One of these names is empty, and is left out. Is there a comma too many?";
  return usesOfField(rooms, CALL).filter((_, at) => namesIn(calls[at]?.[1] ?? "").includes(""))
    .map(({ line }) => ({ line, text, isWarning: true }));
}

export const ROOM_WORDS: Partial<Vocabulary<FolkContext>> = {
  nouns: [PURPOSE],
  declarations: [{
    kind: "rooms",
    doc: "What the rooms of sites are called. Each room has one of the names of its purpose.",
    example: EXAMPLE,
    fields: [CALL],
    check: checkNames,
  }],
};

const namesByPurpose = perLore((lore): ReadonlyMap<string, string[]> => {
  const calls = declarationsOf(lore, "rooms").flatMap((block) => everyField(block, CALL));
  const names = new Map<string, string[]>();
  for (const [purpose, text] of calls) {
    names.set(purpose, [...names.get(purpose) ?? [], ...namesIn(text).filter(Boolean)]);
  }
  return names;
});

/** Rooms of one purpose in one site take its names in turn. */
export function nameOfRoom(
  lore: Lore,
  { site, rooms, room }: { site: number; rooms: readonly RoomLayout[]; room: number },
): string {
  const purpose = rooms[room]?.purpose ?? "", names = namesByPurpose(lore).get(purpose) ?? [];
  const turn = rooms.filter((each) => each.purpose === purpose && each.id < room).length;
  return names[(hashText(purpose, site) + turn) % names.length] ?? purpose.replaceAll("_", " ");
}
