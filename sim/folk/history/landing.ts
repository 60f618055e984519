import type { PersonId } from "../../core/mod.ts";
import type { Prospect } from "../../land/charter.ts";
import type { Nation } from "../kinds.ts";
import { SEXES } from "../look.ts";
import { record } from "./chronicle.ts";
import { crown } from "./crown.ts";
import { raiseHearth } from "./hearths.ts";
import { bear, beginFamily, join } from "./lives.ts";
import type { Past, Realm, Soul, Stead } from "./past.ts";
import { bestOf } from "./reckoning.ts";
import { breakGround } from "./steads.ts";

/** With fewer than the least, the grandchildren would find nobody to marry but their cousins. */
const FAMILIES = { least: 8, most: 16, mouthsForOneMore: 900 } as const;
const CHILDREN = { least: 4, most: 6 } as const;
const YEARS_BETWEEN_CHILDREN = 3;

/** A couple and their children. Returns the father. */
function landFamily(past: Past, stead: Stead): Soul {
  const { random } = past, { nation } = stead.realm, hearth = raiseHearth(past, stead, []);
  const family = beginFamily(past, {
    name: past.namer.fresh(nation.familyNames),
    nation: nation.id,
    founder: 0 as PersonId,
    founded: 0,
    stem: null,
  });
  const count = random.within(CHILDREN), wedding = -count * YEARS_BETWEEN_CHILDREN - 1;
  const roots = { family, hearth, parents: null };
  const father = bear(past, { ...roots, sex: "male", born: wedding - 19 - 6 * random.next() });
  const mother = bear(past, { ...roots, sex: "female", born: wedding - 17 - 2 * random.next() });
  family.founder = father.person.id;
  join(mother, father, wedding);
  for (let child = 0; child < count; child++) {
    const born = wedding + 1 + child * YEARS_BETWEEN_CHILDREN + random.next();
    const sex = SEXES[(child + family.id) % SEXES.length] ?? "female";
    bear(past, { family, hearth, sex, born, parents: [mother, father] });
  }
  mother.restsUntil = 0;
  return father;
}

export function land(past: Past, nation: Nation, shore: Prospect): void {
  const realm: Realm = {
    nation,
    steads: [],
    ruler: null,
    regent: null,
    reign: null,
    accession: null,
    pretender: null,
    heresy: null,
    hasMinster: false,
    grievances: [],
  };
  past.realms.push(realm);
  past.now = 0;
  const here = breakGround(past, realm, shore);
  const { least, most, mouthsForOneMore } = FAMILIES;
  const count = Math.min(
    most,
    least + Math.floor(past.fullMouths / mouthsForOneMore),
    here.prospect.room,
  );
  here.settlement.rank = "capital";
  here.roofs = count;
  const fathers = Array.from({ length: count }, () => landFamily(past, here));
  const who = bestOf(fathers, ({ person }) => person.traits.boldness + person.traits.wit);
  if (!who?.spouse) throw new RangeError("A prospect has no room for a single family.");
  here.rise = record(past, "landing", {
    here,
    who,
    other: who.spouse,
    house: who.family,
    count,
    weight: 3,
  });
  here.monuments.push(here.rise);
  crown(past, realm, { heir: who, accession: here.rise });
}
