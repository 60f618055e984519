import { buildOf } from "../../folk/people.ts";
import { findField } from "../../lore/mod.ts";
import { factionsIn, liegemenIn } from "../../society/factions/faction.ts";
import {
  enlist,
  MOST_FOLLOWING,
  MOST_RECRUITS,
  recruitsBy,
} from "../../society/factions/recruits.ts";
import { factionOf, hasRight } from "../../society/factions/service.ts";
import { withdraw } from "../../society/factions/treasury.ts";
import { canBearArms } from "../../society/war/musters.ts";
import { answersTo, speak } from "../../story/answers.ts";
import { WAGE } from "../../story/vocabulary/allegiance.ts";
import type { Option, Turn } from "../asking/interview.ts";
import type { Polity } from "../polity.ts";
import { firstOf, present } from "../scrolls/mod.ts";
import type { Audience } from "../talks.ts";

function hindranceTo(
  { world, muster }: Polity,
  { body: { hero }, person }: Audience,
): string | null {
  const { records, folk } = world,
    who = folk.people.get(person),
    company = factionOf(records, hero);
  const theirs = liegemenIn(records).find(person),
    faction = theirs && factionsIn(records).get(theirs);
  return firstOf(
    !company || !hasRight(records, hero, "recruit") ? "You may not recruit." : null,
    company && recruitsBy(records, "faction", company.id).length >= MOST_RECRUITS &&
      `A faction has at most ${MOST_RECRUITS} recruits.`,
    recruitsBy(records, "leader", hero).length >= MOST_FOLLOWING &&
      `No more than ${MOST_FOLLOWING} can follow you.`,
    faction && faction.nature !== "house" && `${who.givenName} is sworn to ${faction.name}.`,
    !canBearArms(muster(), who) &&
      `${who.givenName} is needed at home. Try someone who does not head a house.`,
  );
}

function ask(polity: Polity, audience: Audience): Turn {
  const { world, stories: { theatre } } = polity, { body: { hero }, person, interview } = audience;
  const narrated = (text: string): Turn => interview.main([{ speaker: null, text }]);
  const hindrance = hindranceTo(polity, audience), { givenName } = world.folk.people.get(person);
  if (hindrance) return narrated(hindrance);
  // The same luck each time, or asking again would be a way to haggle.
  const [cue] = answersTo(theatre, {
    hero,
    person,
    kind: "enlistment",
    luck: world.seed.salt(`enlistment ${person}`),
  });
  const lines = cue && speak(theatre, cue), wage = cue && findField(cue.declaration, WAGE);
  if (!lines) return narrated(`${givenName} is content here, and has no reason to come.`);
  if (wage === undefined) return interview.main(lines);
  const hire = (): Turn | null => {
    const { records, folk } = world,
      faction = factionOf(records, hero)?.id,
      late = hindranceTo(polity, audience);
    if (late || !faction) return narrated(late ?? "");
    const { stock: to } = folk.households.restock(folk.people.get(person).household);
    if (!withdraw(world, faction, { to, coin: wage, text: `${givenName}'s first day` })) {
      return narrated("The treasury cannot pay even the first day.");
    }
    enlist(records, { person, faction, wage, leader: hero });
    polity.tell(audience.body, `${givenName} follows you. Press [orders] to give orders.`);
    return null;
  };
  return interview.offer(lines, [{
    label: "Take them on",
    note: `${wage} coin a day`,
    pick: hire,
  }]);
}

/** A member speaks for their faction, and anyone grown can be asked into a player's own. */
export function factionTopics(polity: Polity, audience: Audience): Option[] {
  const { world: { records, folk, time }, scrolls } = polity, { body, person } = audience;
  const theirs = liegemenIn(records).find(person),
    isGrown = buildOf(folk.people.get(person), time) === "adult";
  return present([
    theirs &&
    {
      label: "Faction",
      pick: () => (scrolls.show(body, { book: "factions", page: `${theirs}` }), null),
    },
    isGrown && hasRight(records, body.hero, "recruit") &&
    { label: "Join me", pick: () => ask(polity, audience) },
  ]);
}
