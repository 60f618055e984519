import { settlementOf } from "../../folk/people.ts";
import { faithOfHero, learnFaith, standingWithGod } from "../../society/faiths/devotion.ts";
import { type Faith, faithOfPerson } from "../../society/faiths/faith.ts";
import { isOrdained } from "../../society/faiths/flocks.ts";
import { recite } from "../../society/faiths/litany.ts";
import { partsOf } from "../../society/faiths/parts.ts";
import { isHunted } from "../../society/law/code.ts";
import type { Option, Turn } from "../asking/interview.ts";
import type { Polity } from "../polity.ts";
import { present } from "../scrolls/mod.ts";
import type { Audience } from "../talks.ts";
import { pointToShrine, shrinesFrom } from "./pages.ts";

function profess(
  polity: Polity,
  { body, person: speaker, interview }: Audience,
  faith: Readonly<Faith>,
): Turn {
  const { world, scrolls } = polity,
    { records, folk, lore } = world,
    { hero } = body,
    person = folk.people.get(speaker);
  const home = settlementOf(folk, person),
    [shrine] = shrinesFrom(polity, body, faith),
    isOurs = faithOfHero(records, hero) === faith;
  const isPriest = isOrdained(world, person);
  const opening = isPriest
    ? "ordained"
    : isHunted(lore, { faith, nation: home.nation })
    ? "whispered"
    : "professed";
  const words = present([
    recite(world, opening, { faith, clergy: partsOf(lore, faith).deity?.clergy }),
    isOurs ? isPriest && recite(world, standingWithGod(records, hero), { faith }) : faith.myth,
  ]);
  const direct = (): Turn => {
    if (shrine) pointToShrine(polity, body, { settlement: shrine, faith });
    const matter = shrine === home.id
      ? "by the square"
      : `in ${folk.settlements.get(shrine ?? faith.seat).name}`;
    return interview.main([{ speaker, text: recite(world, "directed", { faith, matter }) }]);
  };
  learnFaith(records, hero, faith.id);
  return interview.offer(words.map((text) => ({ speaker, text })), [
    {
      label: "What does it ask?",
      pick: () => (scrolls.show(body, { book: "faith", page: `${faith.id}` }), null),
    },
    { label: "Where is its shrine?", pick: direct },
  ]);
}

/** Anyone can tell of their own faith, and its priests can tell a follower how they stand. */
export function faithTopics(polity: Polity, audience: Audience): Option[] {
  const { records, folk } = polity.world,
    faith = faithOfPerson(records, folk.people.get(audience.person));
  return faith ? [{ label: "Faith", pick: () => profess(polity, audience, faith) }] : [];
}
