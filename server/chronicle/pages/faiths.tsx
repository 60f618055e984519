import type { VNode } from "preact";
import { capitalised } from "../../../sim/lore/english.ts";
import type { Faith } from "../../../sim/society/faiths/faith.ts";
import { WORLD_PLATE } from "../plates.ts";
import { Roundel } from "./emblems.tsx";
import { Plate } from "./figures.tsx";
import {
  Columns,
  Heading,
  type Page,
  pathTo,
  type Reading,
  Section,
  useReading,
} from "./layout.tsx";
import { atlasPath, counted } from "./links.tsx";
import { Cards } from "./lists.tsx";

export function FaithCards(
  { faiths, noteOf }: {
    faiths: readonly Readonly<Faith>[];
    noteOf?(faith: Readonly<Faith>, place: number): string;
  },
): VNode {
  const { society } = useReading().archive;
  const cards = faiths.map((faith, n) => ({
    path: pathTo("faiths", faith.id),
    name: capitalised(faith.name),
    note: noteOf?.(faith, n) ??
      `${faith.god} · ${counted(society.followersOf(faith.id), "follower")}`,
    figure: <Roundel symbol={faith.symbol} />,
  }));
  return <Cards cards={cards} />;
}

export function faithsPage({ archive: { society } }: Reading): Page {
  const faiths = [...society.faiths.values()]
    .sort((a, b) => society.followersOf(b.id) - society.followersOf(a.id));
  const minor = faiths.filter(({ nation }) => nation === null);
  const isHunted = (faith: Readonly<Faith>): boolean => society.huntersOf(faith).length > 0;
  const shelves = {
    "Of the nations": faiths.filter(({ nation }) => nation !== null),
    "Tolerated": minor.filter((faith) => !isHunted(faith)),
    "Hunted in some land": minor.filter(isHunted),
  };
  const shrines = [...society.shrines.values()].flat().length;
  const summary = `${counted(faiths.length, "faith")}, kept at ${counted(shrines, "shrine")}.`;
  return {
    title: "Faiths",
    summary,
    picture: pathTo("faiths.png"),
    body: (
      <>
        <Heading title="Faiths">{summary}</Heading>
        <Columns>
          <div>
            {Object.entries(shelves).map(([title, shelf]) => (
              <Section key={title} title={title} of={shelf}>
                <FaithCards faiths={shelf} />
              </Section>
            ))}
          </div>
          <Plate
            path={pathTo("faiths.png")}
            to={atlasPath({ show: "faiths" })}
            alt="A map of the continent, with the symbol of each shrine"
            size={WORLD_PLATE}
          />
        </Columns>
      </>
    ),
  };
}
