import {
  type Amount,
  COIN,
  countOf,
  type HouseholdId,
  type PersonId,
  Random,
  type SettlementId,
} from "../../../core/mod.ts";
import { AMOUNT, effect, PROSE, relation, type Vocabulary } from "../../../lore/mod.ts";
import { lifeOf } from "../../lifetimes/living.ts";
import { isRooted, partyOf, roomFor } from "../../lifetimes/moving.ts";
import { canWed, die, isProtected, moveTo, wed } from "../../lifetimes/mod.ts";
import { settlementOf } from "../../people.ts";
import type { Ledgers } from "../../round.ts";
import { changeStock, HOLDER, type Holder, HOUSEHOLD, itemsOf, stockOf } from "../../vocabulary.ts";
import { PERSON, SETTLEMENT } from "../../vocabulary/nouns.ts";
import { TROUBLE } from "../declarations.ts";
import { recordDeed } from "../deeds.ts";
import { embitter, reconcile } from "../grudges.ts";
import { raiseTrouble } from "../raising.ts";
import { openTroublesIn, type TroubleId, troublesIn } from "../trouble.ts";
import { annalistSays } from "../wording.ts";
import { isLive, PLIGHT, type PlightContext, plightOf, withMatter } from "./plights.ts";

/** How often `suppose` tries, since a cause looks at only a few people each time. */
const SUPPOSED_TRIES = 40;

/** Takes what there is, and the rest in kind: up to half of each other good, the cheapest first. */
function seize(context: PlightContext, amount: Amount, from: HouseholdId, to: Holder): void {
  const items = itemsOf(context.lore), stock = stockOf(context, { household: from });
  const worthOf = (good: string): number => good === COIN ? 1 : items.get(good)?.worthCoin ?? 0;
  const carry = (good: string, count: number): void => {
    if (count > 0 && changeStock(context, { household: from }, { good, count: -count })) {
      changeStock(context, to, { good, count });
    }
  };
  const there = Math.min(amount.count, countOf(stock, amount.good));
  carry(amount.good, there);
  let owed = (amount.count - there) * worthOf(amount.good);
  if (owed === 0) return;
  const others = Object.keys(stock).filter((good) => good !== amount.good && worthOf(good) > 0)
    .sort().sort((a, b) => worthOf(a) - worthOf(b));
  for (const good of others) {
    const count = Math.floor(Math.min(countOf(stock, good) / 2, owed / worthOf(good)));
    carry(good, count);
    owed -= count * worthOf(good);
  }
}

/** How the words reach the world, from a quest or from a trouble's own outcome. */
export interface Footing<C> {
  ledgersOf(context: C): Ledgers;
  /** The trouble that is being dealt with, which is the cause of any that follows. */
  matterOf(context: C): TroubleId | null;
  /** Whether some player's quest needs them alive and where they are. */
  isSpared(context: C, person: PersonId): boolean;
}

export function troubleActions<C extends PlightContext>(
  { ledgersOf, matterOf, isSpared }: Footing<C>,
): Partial<Vocabulary<C>> {
  const homeOf = ({ folk }: C, person: PersonId): HouseholdId => folk.people.get(person).household;
  const afterwards = (context: C, act: (ledgers: Ledgers) => unknown): void =>
    context.draft.later(() => act(ledgersOf(context)));
  const award = (context: C, id: TroubleId, from: PersonId, to: PersonId): void =>
    seize(context, plightOf(context, id).amount, homeOf(context, from), {
      household: homeOf(context, to),
    });

  const raise = (context: C, kind: string, sufferer: PersonId, other?: PersonId): void =>
    afterwards(context, (ledgers) => {
      const cause = matterOf(context), { folk, seed, time } = ledgers;
      const settlement = settlementOf(folk, folk.people.get(sufferer)).id;
      const luck = new Random(seed.salt(kind) + time + sufferer >>> 0);
      raiseTrouble(ledgers, { kind, settlement, luck, sufferer, other, cause });
    });

  const resent = (context: C, who: PersonId, other: PersonId): void =>
    afterwards(context, (ledgers) => {
      const { records, folk } = ledgers, wronged = folk.people.get(who), id = matterOf(context);
      const houses = { holder: wronged.family, against: folk.people.get(other).family };
      embitter(records, houses, () => {
        const matter = id === null ? undefined : troublesIn(records).find(id);
        const told = [
          matter?.why,
          matter?.ending?.text,
          annalistSays(ledgers, "wronged", { who, other }),
        ];
        return recordDeed(ledgers, {
          kind: "quarrel",
          title: annalistSays(ledgers, "grudge", { who, other }),
          text: told.filter((text) => text).join(" "),
          settlement: settlementOf(folk, wronged).id,
          actors: [who, other],
          cause: matter?.ending?.annal ?? matter?.annal,
        });
      });
    });

  const suffers = (context: C, at: SettlementId, kind: string): boolean =>
    openTroublesIn(context.stage.records, at)
      .some((each) => each.kind === kind && isLive(context, each));

  return {
    relations: [
      relation([SETTLEMENT, "suffers", TROUBLE], {
        doc: "Someone there has such a trouble. If it is supposed and nobody there has cause, " +
          "it arises in another settlement.",
        example: "require giver's settlement suffers sickness",
        holds: suffers,
        arrange: (context, at, kind) =>
          afterwards(context, (ledgers) => {
            const luck = ledgers.seed.stream(kind);
            for (const settlement of [at, ...ledgers.plan.settlements.map(({ id }) => id)]) {
              for (let tries = 0; tries < SUPPOSED_TRIES; tries++) {
                if (raiseTrouble(ledgers, { kind, settlement, luck, isSupposed: true })) return;
              }
            }
          }),
      }),
      relation([PERSON, "can", "wed", PERSON], {
        doc: "The law allows it, and there is a roof that they can share.",
        example: "cast match as person who lives in giver's settlement and can wed giver",
        holds: (context: C, first, second) =>
          !isSpared(context, first) && !isSpared(context, second) &&
          canWed(ledgersOf(context), first, second),
      }),
      relation([PERSON, "is", "mortal"], {
        doc: "They are no player's close kin. In an `outcome`, they are in nobody's quest either.",
        example: "require giver is mortal",
        holds: (context: C, id) => !isProtected(context, id) && !isSpared(context, id),
      }),
      relation([PERSON, "can", "move", "to", SETTLEMENT], {
        doc: "They live elsewhere and are free to leave, and it has beds for them and theirs.",
        example: "require giver can move to player's settlement",
        holds(context: C, id, to): boolean {
          const ledgers = ledgersOf(context), life = lifeOf(context.folk, id);
          if (life.person.died !== null || settlementOf(context.folk, life.person).id === to) {
            return false;
          }
          const party = partyOf(ledgers, life);
          return !isRooted(ledgers, party) && !party.some((each) => isSpared(context, each.id)) &&
            !!roomFor(ledgers, party, to);
        },
      }),
    ],
    effects: [
      effect(["seize", AMOUNT, "from", HOUSEHOLD, "for", HOLDER], {
        doc: "Takes as much of it as there is, and the rest in other goods. It is never refused.",
        example: "seize 10 coin from giver for player",
        apply: (context: C, amount, from, to) => seize(context, amount, from, to),
      }),
      effect(["award", PLIGHT, "to", PERSON], {
        doc: "Seizes its `amount` from its `other`, for them.",
        example: withMatter("award matter to giver"),
        apply: (context: C, id, to) => award(context, id, plightOf(context, id).other, to),
      }),
      effect(["accuse", PERSON, "of", PLIGHT], {
        doc: "Seizes its `amount` from them, for its sufferer. Unless they are its `other`, " +
          "they bear a grudge for it.",
        example: withMatter("accuse matter's rival of matter"),
        apply(context: C, accused, id): void {
          const { sufferer, other } = plightOf(context, id);
          award(context, id, accused, sufferer);
          if (accused !== other) resent(context, accused, sufferer);
        },
      }),
      effect(["embitter", PERSON, "against", PERSON], {
        doc: "Begins or deepens a grudge of the first one's family against the second's.",
        example: withMatter("embitter giver against matter's other"),
        apply: resent,
      }),
      effect(["reconcile", PERSON, "with", PERSON], {
        doc: "Ends any grudge between their families.",
        example: withMatter("reconcile giver with matter's other"),
        apply: (context: C, first, second) =>
          afterwards(
            context,
            ({ records, folk: { people } }) =>
              reconcile(records, people.get(first).family, people.get(second).family),
          ),
      }),
      effect(["wed", PERSON, "to", PERSON], {
        doc: "Marries them and puts them under one roof, if the one `can wed` the other.",
        example: withMatter("wed giver to matter's other"),
        apply: (context: C, first, second) =>
          afterwards(context, (ledgers) => wed(ledgers, first, second)),
      }),
      effect(["resettle", PERSON, "in", SETTLEMENT], {
        doc: "Moves them there, with any spouse and children, if they `can move to` it.",
        example: "resettle giver in player's settlement",
        apply: (context: C, person, settlement) =>
          afterwards(context, (ledgers) => moveTo(ledgers, person, { settlement })),
      }),
      effect(["bury", PERSON, PROSE], {
        doc: 'They die, unless they are a player\'s close kin. The prose follows "died".',
        example: "bury giver: of a fever",
        apply: (context: C, person, text) =>
          afterwards(context, (ledgers) => die(ledgers, person, { text, annal: null })),
      }),
      effect(["raise", TROUBLE, "for", PERSON], {
        doc: "Strikes them with that trouble, if it can. The plight in hand is its cause.",
        example: "raise sickness for giver",
        apply: (context: C, kind, sufferer) => raise(context, kind, sufferer),
      }),
      effect(["raise", TROUBLE, "for", PERSON, "against", PERSON], {
        doc: "The same, with the second as its `other`. No coin changes hands for such a debt.",
        example: withMatter("raise feud for giver against matter's other"),
        apply: raise,
      }),
    ],
  };
}
