import { type Office, OFFICES } from "../kinds.ts";
import { install } from "./hearths.ts";
import type { Past, Realm, Soul, Stead } from "./past.ts";
import { headsOf, isAtLeast, lordOf, notedFor, rulerOf } from "./reckoning.ts";
import { chooseTrade, isSeat, tradeAt } from "./trades.ts";

/** Gives someone an office's title, unless they have held a higher. */
export function entitle(soul: Soul, office: Office, { nation }: Realm): void {
  if (soul.office && OFFICES.indexOf(soul.office) >= OFFICES.indexOf(office)) return;
  soul.office = office;
  soul.person.title = nation.titles[office][soul.person.features.sex];
}

/** A lordship stays in its house while that has a head, and otherwise goes to someone able. */
function nextLord(past: Past, stead: Stead): Soul | null {
  const heads = headsOf(past, stead), { lord: late } = stead;
  const heir = isAtLeast(stead, "town") && heads.find(({ hearth }) => hearth === late?.hearth);
  const compatriots = heads.filter(({ person }) => person.nation === stead.realm.nation.id);
  return heir || (notedFor(past, compatriots.length > 0 ? compatriots : heads, "wit") ?? null);
}

/** Sees that a settlement has its lord, and that the lord alone has its keep or its hall. */
export function fillOffices(past: Past, stead: Stead): void {
  const { realm, settlement: { rank } } = stead;
  const lord = rank === "capital" ? rulerOf(realm) : lordOf(stead) ?? nextLord(past, stead);
  stead.lord = lord;
  if (!lord) return;
  entitle(lord, rank === "town" ? "lord" : "headman", realm);
  if (lord === realm.ruler && lord.spouse) entitle(lord.spouse, "consort", realm);
  const seat = isAtLeast(stead, "town") ? install(past, lord, stead) : null;
  if (seat) seat.trade = tradeAt(past, rank === "capital" ? "keep" : "hall");
  for (const hearth of stead.hearths) {
    const [head] = hearth.members;
    if (hearth !== seat && isSeat(hearth.trade)) hearth.trade = chooseTrade(past, stead, null);
    if (head && hearth.trade.worksAt === "minster") entitle(head, "prelate", realm);
  }
}
