import { levelOf } from "../../action/things/growth.ts";
import { reckon, type Reckoning } from "../../action/things/reckoning.ts";
import type { HeroId, SiteId, WorldEvent } from "../../core/mod.ts";
import { catalogueOf } from "../../game/catalogue.ts";
import { betterItself, mightOf } from "../bettering.ts";
import type { Plan } from "../bot.ts";
import { solutionFor } from "../destiny/chapters.ts";
import { makeOwnWay, playOpening, unhurried } from "../newcomer.ts";
import { Quester } from "../questing/quester.ts";
import type { Playtest } from "./playtest.ts";

/** One newcomer plays on with no console, and is measured every hour. */
const HOURS = 10;
const HOUR_MS = 60 * 60_000;

export const GROWTH: Playtest = {
  play({ run, length, note }): Record<string, number> {
    return run("ten-hours", (sandbox) => {
      const { game } = sandbox, name = "Stayer", { folk, lore } = game.world;
      const bot = sandbox.join(name, { isGuided: true }).client;
      const quester = new Quester(bot, { whim: name }), tried = new Set<SiteId>();
      const hero = folk.heroes.values().find(({ account }) => account === name)?.id as HeroId;
      const reckoning = (): Reckoning => reckon(catalogueOf(lore), folk.heroes.get(hero).kit);
      const count = (kind: WorldEvent["kind"]): number =>
        sandbox.events.filter((event) => event.kind === kind).length;
      bot.follow(unhurried(
        bot,
        (function* (): Plan {
          const stuck = yield* playOpening(quester, sandbox);
          if (stuck) bot.view.ask({ kind: "give_up", quest: stuck.id });
          const between = (): Plan => betterItself(quester, sandbox, tried);
          yield* makeOwnWay(quester, () => solutionFor(game, hero), between);
        })(),
      ));
      // The opening has yet to hand over the sword.
      sandbox.runUntil(() => folk.heroes.get(hero).kit.worn.weapon, HOUR_MS);
      const first = reckoning();
      let idleHours = 0;
      for (let hour = 1; hour <= HOURS; hour++) {
        const before = mightOf(reckoning());
        sandbox.run(HOUR_MS * length);
        const now = reckoning(), { kit } = folk.heroes.get(hero);
        if (mightOf(now) <= before) idleHours++;
        note(
          `Hour ${hour}: level ${levelOf(kit)}, ${now.weapon.combo[0].damage} damage, ` +
            `${now.maxHealth} health, ${now.defence.armour.cut ?? 0}% armour, ` +
            `${count("site_cleared")} sites, ${count("quest_ended")} quests.`,
        );
      }
      const last = reckoning();
      return {
        level: levelOf(folk.heroes.get(hero).kit),
        damageGain: last.weapon.combo[0].damage / first.weapon.combo[0].damage,
        healthGain: last.maxHealth / first.maxHealth,
        mightGain: mightOf(last) / mightOf(first),
        idleHours,
        sitesCleared: count("site_cleared"),
        deaths: count("hero_died"),
      };
    });
  },
};
