/** What a house lacks. */
import { countOf, type HouseholdId } from "../../../core/mod.ts";
import { perLore } from "../../../lore/mod.ts";
import { budgetOf, hardshipOf, hindranceOf, shortageOf, storeWanted } from "../../economy/mod.ts";
import type { Ledgers } from "../../round.ts";
import { wantsOf } from "../../vocabulary/livings.ts";
import { bestOf, Neighbours, type Someone } from "../neighbours.ts";
import type { Trouble } from "../trouble.ts";
import { type Finding, findOther, findSufferer, type Search } from "./search.ts";

const foodsOf = perLore((lore) =>
  [...wantsOf(lore).values()].flatMap(({ goods, isFood }) => isFood ? goods : [])
);

/** They went short at their last supper, or have less in the house than a bite each. */
export function isHungry({ records, folk, lore }: Ledgers, household: HouseholdId): boolean {
  const { stock, members } = folk.households.get(household);
  return !!hardshipOf(records, household)?.food ||
    foodsOf(lore).reduce((sum, good) => sum + countOf(stock, good), 0) < members.length;
}

/** What a writer's test supposes is made so. */
function empty({ ledgers: { folk } }: Search, { household }: Someone, goods: string[]): void {
  for (const good of goods) delete folk.households.edit(household).stock[good];
}

export function bareLarder(search: Search): Finding | undefined {
  const { ledgers, asked, isSupposed } = search;
  const sufferer = findSufferer(search, (who) => isSupposed || isHungry(ledgers, who.household));
  if (!sufferer) return;
  const other = bestOf(
    4,
    () => findOther(search, sufferer),
    ({ household }) => countOf(ledgers.folk.households.get(household).stock, asked.good),
  );
  return {
    sufferer,
    other,
    begin: () => isSupposed && empty(search, sufferer, foodsOf(ledgers.lore)),
  };
}

/** Nobody asks for what cannot be had: someone here or next door must have it to spare. */
export function bareShelf(search: Search): Finding | undefined {
  const { ledgers, asked, around, luck, isSupposed } = search, { households } = ledgers.folk;
  const lackOf = ({ id, household }: Someone): string | undefined => {
    if (households.get(household).members[0] !== id) return;
    const inputs = budgetOf(ledgers, household).workers[0]?.jobs[0]?.job.from;
    return hindranceOf(ledgers, household)?.good ??
      inputs?.find(({ good }) => isSupposed || shortageOf(ledgers, household, good) > 0)?.good;
  };
  const sufferer = findSufferer(search, (person) => !!lackOf(person));
  const good = sufferer && lackOf(sufferer);
  if (!good) return;
  const { count } = asked;
  const canSpare = ({ household }: Someone): boolean => {
    const held = countOf(households.get(household).stock, good);
    return held >= count && held - count >= storeWanted(ledgers, household, good) / 2;
  };
  const other = findOther(search, sufferer, canSpare) ??
    (around.nextDoor.length > 0
      ? new Neighbours(ledgers, luck.pick(around.nextDoor), luck).outsider([sufferer], canSpare)
      : undefined);
  return other &&
    {
      sufferer,
      other,
      amount: { good, count },
      begin: () => isSupposed && empty(search, sufferer, [good]),
    };
}

export function isLarderFilled(ledgers: Ledgers, { sufferer }: Readonly<Trouble>): boolean {
  return !isHungry(ledgers, ledgers.folk.people.get(sufferer).household);
}

export function isShelfFilled(ledgers: Ledgers, { sufferer, amount }: Readonly<Trouble>): boolean {
  return shortageOf(ledgers, ledgers.folk.people.get(sufferer).household, amount.good) === 0;
}
