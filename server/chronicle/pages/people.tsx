import { capitalised } from "../../../sim/lore/english.ts";
import { Heading, type Page, type Reading } from "./layout.tsx";
import { counted } from "./links.tsx";
import { Choice, Filters, Paged, PersonCards } from "./lists.tsx";

export function peoplePage({ archive, query }: Reading): Page {
  const { folk, annals, trades } = archive;
  const family = query.record("family", annals.families),
    place = query.record("place", folk.settlements);
  const trade = query.choice("trade", [...trades.keys()]),
    life = query.choice("life", ["living", "dead"]);
  const nation = query.choice("nation", [...archive.nations.keys()]);
  const people = (place ? archive.peopleOf(place.id) : [...folk.people.values()])
    .filter((person) =>
      (!family || person.family === family.id) && (!trade || person.trade === trade) &&
      (!nation || person.nation === nation) &&
      (!life || (person.died === null) === (life === "living"))
    )
    .map((person) => ({ person, renown: archive.renownOf(person) }))
    .sort((a, b) => b.renown - a.renown)
    .map(({ person }) => person);
  const title = `People${family ? ` of the house of ${family.name}` : ""}${
    place ? ` of ${place.name}` : ""
  }`;
  const summary = `${counted(people.length, "life", "lives")}, the most renowned first.`;
  const named = (
    kinds: Iterable<{ id: string; name: string }>,
  ): [string, string][] => [
    ["", "Any"],
    ...Array.from(kinds, ({ id, name }): [string, string] => [id, capitalised(name)]),
  ];
  return {
    title,
    summary,
    body: (
      <>
        <Heading title={title}>{summary}</Heading>
        <Filters>
          <Choice
            field="life"
            label="Who"
            choices={[["", "Everyone"], ["living", "The living"], ["dead", "The dead"]]}
          />
          <Choice field="nation" label="Nation" choices={named(archive.nations.values())} />
          <Choice field="trade" label="Trade" choices={named(trades.values())} />
        </Filters>
        <Paged rows={people}>{(rows) => <PersonCards people={rows} />}</Paged>
      </>
    ),
  };
}
