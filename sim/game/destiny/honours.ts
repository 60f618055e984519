// What a destiny's ending has left, as every player meets it.
import type { HeroId, SettlementId } from "../../core/mod.ts";
import { honourOfTheHour, honoursOf } from "../../story/destiny/honours.ts";
import { wyrdOf } from "../../story/destiny/saga.ts";
import { narration } from "../../story/vocabulary/declarations.ts";
import type { HeroBody } from "../foreground.ts";
import { noticeOf } from "../messages.ts";
import type { Polity } from "../polity.ts";
import type { Standard } from "../standards/mod.ts";

const CUT_ON_ONE_STONE = 8;

export function monumentsIn(
  polity: Polity,
  body: HeroBody,
  towns: readonly SettlementId[],
): Standard[] {
  const { world: { records, land }, standards, talks } = polity;
  return towns.flatMap((town) => {
    const texts = honoursOf(records, "monument", town).map(({ text }) => text).reverse();
    return Array.from({ length: Math.ceil(texts.length / CUT_ON_ONE_STONE) }, (_, at): Standard => {
      const key = `monument ${town} ${at}`,
        spot = standards.place(key, land.settlement(town).centre);
      const lines = texts.slice(at * CUT_ON_ONE_STONE, (at + 1) * CUT_ON_ONE_STONE).reverse()
        .map((text) => ({ speaker: null, text }));
      return {
        view: { is: "monument", key, spot, label: "Read the monument" },
        address: () => talks.show(body, { spot, lines, carving: "memorial" }),
      };
    });
  });
}

/** One who comes into an inn hears one of its songs. */
export function singTo({ world, foreground, narrate }: Polity, hero: HeroId): void {
  const body = foreground.heroes.get(hero), { land, records, lore, time } = world;
  const town = body && land.settlementAround(land.outdoorsOf(body));
  if (!body || !town?.buildings.some(({ id, kind }) => id === body.space && kind === "inn")) return;
  const song = honourOfTheHour(honoursOf(records, "song", town.id), time);
  if (song) narrate(body, `${narration(lore, "singing")} ${song}`);
}

export function proclaimEnding(
  { world: { records, folk, lore }, foreground, briefings }: Polity,
  hero: HeroId,
): void {
  const [saga] = wyrdOf(records, hero).told, [title] = honoursOf(records, "title", hero);
  const name = [folk.heroes.get(hero).name, title?.text ?? []].flat().join(" ");
  const news = noticeOf(`${name} ${narration(lore, "fulfilled")} ${saga?.title}.`);
  for (const body of foreground.heroes.values()) briefings.confirm(body, news);
}
