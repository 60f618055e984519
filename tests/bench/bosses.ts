import { creaturesOf } from "../../sim/action/vocabulary.ts";
import { openBossHall } from "../support/boss_hall.ts";
import { shippedLore } from "../support/lore.ts";

/** The least share of its bouts that the fighter wins with any boss, and the masher's by tier. */
export async function run(
  progress: (line: string) => void,
  { bouts, mashes, from }: Record<string, number>,
) {
  const figures: Record<string, number> = { fighterWinsAtLeast: 1 };
  const bosses = [...creaturesOf(await shippedLore()).values()].filter(({ family, tier }) =>
    family === "boss" && tier >= from
  );
  for (const [tier, kinds] of Map.groupBy(bosses, ({ tier }) => tier)) {
    let mashed = 0;
    for (const { id } of kinds) {
      // A new player for each, or the spoils would fill their pack.
      const hall = await openBossHall();
      const [fighter, masher] = ([["fight", bouts], ["mash", mashes]] as const).map(
        ([style, length]) => {
          const fought = Array.from({ length }, () => hall.bout(id, style));
          const mean = (name: "seconds" | "wounds" | "remedies") =>
            (fought.reduce((sum, bout) => sum + bout[name], 0) / length).toFixed(1);
          const won = fought.filter(({ isWon }) => isWon).length;
          progress(
            `${id}, ${style}: won ${won} of ${length}; on average ${mean("seconds")} s, ` +
              `${mean("wounds")} wounds and ${mean("remedies")} remedies`,
          );
          return won / length;
        },
      );
      figures.fighterWinsAtLeast = Math.min(figures.fighterWinsAtLeast, fighter);
      mashed += masher;
    }
    figures[`masherWinsTier${tier}`] = Number((mashed / kinds.length).toFixed(2));
  }
  return figures;
}
