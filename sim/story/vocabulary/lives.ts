import { centreOf, OVERWORLD, type PersonId } from "../../core/mod.ts";
import { isWet, type Weather } from "../../core/weather.ts";
import { apprenticeshipsIn, betrothalsIn } from "../../folk/lifetimes/mod.ts";
import { PERSON } from "../../folk/vocabulary.ts";
import { weatherAt, weatherOver } from "../../folk/weather.ts";
import { floorOfSpace } from "../../land/mod.ts";
import { type Relation, relation, type Vocabulary } from "../../lore/mod.ts";
import { ledgersOf, type Telling } from "../telling.ts";

function weatherOnPlayer(telling: Telling): Weather {
  const ledgers = ledgersOf(telling), { spot } = telling.folk.heroes.get(telling.hero);
  const site = ledgers.plan.sites.find(({ id }) => id === floorOfSpace(spot.space)?.site);
  if (site) return weatherAt(ledgers, centreOf(site.entrance));
  const town = spot.space !== OVERWORLD &&
    ledgers.plan.settlements.find(({ buildings }) => buildings.some(({ id }) => id === spot.space));
  return town ? weatherOver(ledgers, town) : weatherAt(ledgers, spot);
}

function sky(word: string, doc: string, fits: (weather: Weather) => boolean): Relation<Telling> {
  return relation(["it", "is", word], {
    doc: `${doc} where the player is, or outside if they are indoors.`,
    example: `require it is ${word}`,
    holds: (telling: Telling) => fits(weatherOnPlayer(telling)),
  });
}

/** The weather, and what is under way in people's lives. */
export const LIFE_WORDS: Partial<Vocabulary<Telling>> = {
  relations: [
    sky("fair", "The sky is clear", (weather) => weather === "clear"),
    sky("overcast", "It is grey but dry", (weather) => weather === "cloud"),
    sky("raining", "There is rain, or a storm,", isWet),
    sky("stormy", "There is a storm", (weather) => weather === "storm"),
    sky("snowing", "Snow is falling", (weather) => weather === "snow"),
    relation([PERSON, "is", "betrothed", "to", PERSON], {
      doc: "They will marry within days.",
      example: "cast sweetheart as person who is betrothed to giver",
      holds: ({ stage }: Telling, id, other) =>
        betrothalsIn(stage.records).find(other)?.sweetheart === id,
      narrow({ stage }, other): PersonId[] {
        const betrothal = betrothalsIn(stage.records).find(other);
        return betrothal ? [betrothal.sweetheart] : [];
      },
    }),
    relation([PERSON, "is", "apprenticed"], {
      doc: "They are learning the trade of whoever heads their house.",
      example: "cast pupil as person who lives with giver and is apprenticed",
      holds: ({ stage }: Telling, id) => !!apprenticeshipsIn(stage.records).find(id),
    }),
  ],
};
