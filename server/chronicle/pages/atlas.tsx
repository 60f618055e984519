import type { VNode } from "preact";
import type { Geography } from "../../../sim/game/geography.ts";
import { WORLD_PLATE } from "../plates.ts";
import { type Page, pathTo, type Reading, useReading } from "./layout.tsx";
import { EventLink, FactionLink, FaithLink, RealmLink, titledNameOf } from "./links.tsx";

const LAYERS = { land: "Land", realms: "Realms", roads: "Roads" };
/** These would crowd the map, so each is off until it is asked for, and then has a key. */
const KEYED_LAYERS = { factions: "Factions", faiths: "Faiths" };
/** A lesser event is shown for this long. The greatest stay until newer ones crowd them out. */
const NEWS_YEARS = 8;

/** The browser's script paints the map, and shows whatever has `data-from` in its years alone. */
export function atlasPage({ archive, edition, trimmings }: Reading): Page {
  const { year } = archive.geography();
  return {
    title: "The Atlas",
    summary: `The continent, its realms and its roads in every year from the Landing to ${year}.`,
    isFull: true,
    body: (
      <div
        id="atlas"
        data-geography={`${pathTo("geography")}?edition=${edition}`}
        data-painter={trimmings.painter}
      >
        <h1 class="unseen">The Atlas</h1>
        <div
          class="chart-table"
          tabindex={0}
          role="group"
          aria-label="The map. Arrow keys move it, and plus and minus zoom."
        >
          <noscript>
            <img
              src={`${pathTo("map.png")}?edition=${edition}`}
              alt="A map of the continent"
              {...WORLD_PLATE}
            />
          </noscript>
          <canvas></canvas>
          <div class="stirs"></div>
          <div class="labels"></div>
        </div>
        <p class="notice" role="status"></p>
        <fieldset class="layers" aria-label="Layers">
          {Object.entries({ ...LAYERS, ...KEYED_LAYERS }).map(([layer, name]) => (
            <label key={layer}>
              <input type="checkbox" name={layer} checked={layer in LAYERS} />
              {name}
            </label>
          ))}
        </fieldset>
        <Keys />
        <div class="zoom">
          <button type="button" name="in" aria-label="Zoom in">+</button>
          <button type="button" name="out" aria-label="Zoom out">−</button>
          <button type="button" name="whole" aria-label="Show the whole continent">All</button>
        </div>
        <div class="ages">
          <div class="slider">
            <button type="button" name="play" aria-label="Play the years" aria-pressed="false">
              ▶
            </button>
            <input
              type="range"
              name="year"
              aria-label="Year"
              min={0}
              max={year}
              value={year}
              autocomplete="off"
            />
            <span>
              Year <output>{year}</output>
            </span>
          </div>
          <Rulers />
          <News year={year} />
        </div>
      </div>
    ),
  };
}

function Keys(): VNode {
  const { holdings, faiths } = useReading().archive.society;
  const holders = [...new Set(holdings.values().map(({ holder }) => holder))].sort((a, b) => a - b);
  return (
    <details class="keys">
      <summary>Key</summary>
      <ul class="factions">
        {holders.map((id) => (
          <li key={id}>
            <FactionLink id={id} />
          </li>
        ))}
      </ul>
      <ul class="faiths">
        {[...faiths.values()].map(({ id }) => (
          <li key={id}>
            <FaithLink id={id} />
          </li>
        ))}
      </ul>
    </details>
  );
}

/** Each company that has been a realm, from the first year in which it held land to the last. */
function companiesIn(
  { seats, allegiances }: Geography,
): { realm: string; from: number; until: number }[] {
  return Object.keys(allegiances.companies).map((realm) => {
    const spells = seats.flatMap(({ holders }) =>
      holders.flatMap(({ nation, from }, n) =>
        nation === realm ? [{ from, until: holders[n + 1]?.from ?? Infinity }] : []
      )
    );
    const from = Math.floor(Math.min(...spells.map(({ from }) => from)));
    return { realm, from, until: Math.floor(Math.max(...spells.map(({ until }) => until))) };
  });
}

function Rulers(): VNode {
  const { annals, folk, nations, geography } = useReading().archive;
  const reigns = [...annals.reigns.values()].sort((a, b) => a.nation.localeCompare(b.nation));
  return (
    <ul class="rulers" aria-label="Rulers">
      {reigns.map(({ nation, ruler, from, to }, n) => (
        <li
          key={n}
          data-from={Math.floor(from)}
          data-until={to === null ? undefined : Math.floor(to)}
          hidden={to !== null}
        >
          <a class={`banner ${nations.get(nation)?.style}`} href={pathTo("people", ruler)}>
            {titledNameOf(folk.people.get(ruler))}
          </a>
        </li>
      ))}
      {companiesIn(geography()).map(({ realm, from, until }) => (
        <li key={realm} data-from={from} data-until={until} hidden={until !== Infinity}>
          <RealmLink id={realm} />
        </li>
      ))}
    </ul>
  );
}

function News({ year }: { year: number }): VNode {
  const { annals, folk } = useReading().archive;
  const events = [...annals.events.values()].filter(({ weight }) => weight > 1)
    .reverse();
  return (
    <ul class="news" aria-label="Great events">
      {events.map((event) => {
        const [where] = event.settlements, [x, y] = where ? folk.settlements.get(where).centre : [];
        const from = Math.floor(event.year),
          until = event.weight === 3 ? undefined : from + NEWS_YEARS;
        return (
          <li
            key={event.id}
            data-from={from}
            data-until={until}
            data-x={x}
            data-y={y}
            hidden={from + NEWS_YEARS <= year}
          >
            {from} <EventLink id={event.id} />
          </li>
        );
      })}
    </ul>
  );
}
