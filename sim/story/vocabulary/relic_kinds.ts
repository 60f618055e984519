import { goodOf, type SiteId } from "../../core/mod.ts";
import { openAnnals } from "../../folk/annals.ts";
import { changeStock } from "../../folk/vocabulary.ts";
import {
  type DeclarationKind,
  effect,
  field,
  findField,
  getField,
  ITEM,
  readerOf,
  TEXT,
  type Vocabulary,
} from "../../lore/mod.ts";
import { conjure } from "../conjuring.ts";
import type { Telling } from "../telling.ts";
import { actWithSite, pastOfSite, SITE } from "./sites.ts";

/** A relic's name goes into the key of a good, which a request must be able to carry. */
const MOST_TITLE_LETTERS = 48;

const FIELDS = {
  words: field(["known", "by", TEXT], {
    doc: "It serves for a relic whose name has one of these words. Without this, for any other.",
    example: "known by: Bell, Horn",
  }),
  item: field(["serves", "as", ITEM], {
    doc: "What such a relic is in the pack.",
    example: "serves as lantern",
    required: true,
  }),
};

const RELIC_KIND: DeclarationKind = {
  kind: "relic_kind",
  doc: "What a relic is good for, to a player who keeps it.",
  example: "relic_kind lights\n  known by: Lamp, Candle\n  serves as lantern\nend",
  fields: Object.values(FIELDS),
};

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

const relicKindsOf = readerOf("relic_kind", (block) => ({
  words: wordsOf(findField(block, FIELDS.words) ?? ""),
  item: getField(block, FIELDS.item),
}));

function goodOfRelic(telling: Telling, site: SiteId): string {
  const { relic, name: place } = pastOfSite(telling, site);
  if (relic === null) throw new Error(`No relic was lost in ${place}.`);
  const { name } = openAnnals(telling.stage.records).relics.get(relic);
  const kinds = [...relicKindsOf(telling.lore).values()], own = wordsOf(name);
  const kind = kinds.find(({ words }) => words.some((word) => own.includes(word))) ??
    kinds.find(({ words }) => words.length === 0);
  if (!kind) throw new Error(`No \`relic_kind\` serves for ${name}.`);
  const title = name.replace(/^the /i, "").slice(0, MOST_TITLE_LETTERS);
  return goodOf({ item: kind.item, quality: null, virtue: null, title });
}

export const RELIC_KIND_WORDS: Partial<Vocabulary<Telling>> = {
  declarations: [RELIC_KIND],
  effects: [
    effect(["pack", "relic", "of", SITE], {
      doc:
        "Puts it in the player's pack under its own name, as the item that its `relic_kind` says.",
      example: actWithSite("pack relic of lair"),
      apply(telling: Telling, site): void {
        conjure(telling, "goods", 1);
        changeStock(telling, { hero: telling.hero }, {
          good: goodOfRelic(telling, site),
          count: 1,
        });
      },
    }),
  ],
};
