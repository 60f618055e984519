import type { Spot } from "../core/mod.ts";
import type { Muster } from "../society/war/musters.ts";
import type { Stories } from "../story/mod.ts";
import type { Briefings } from "./briefings.ts";
import type { Fights } from "./fights.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import type { Harvests } from "./harvests.ts";
import type { Heroes } from "./heroes.ts";
import type { Loot } from "./loot.ts";
import type { Rulebook } from "./rulebook.ts";
import type { Scrolls } from "./scrolls/mod.ts";
import type { Sights } from "./sights.ts";
import type { Standards } from "./standards/mod.ts";
import type { Talks } from "./talks.ts";
import type { Melee } from "./war/melee.ts";
import type { People } from "./wayfarers/people.ts";
import type { Wilds } from "./wilds.ts";
import type { World } from "./world.ts";

/** The systems on which factions, the law and faiths act. */
export interface Commons {
  foreground: Foreground;
  briefings: Briefings;
  rulebook: Rulebook;
  heroes: Heroes;
  people: People;
  stories: Stories;
  talks: Talks;
  sights: Sights;
  wilds: Wilds;
  fights: Fights;
  harvests: Harvests;
  loot: Loot;
  /** Moves a hero, and shows them their new surroundings. */
  carry(body: HeroBody, to: Spot): void;
  isDuelling(body: HeroBody): boolean;
}

/** And what they share among themselves. */
export interface Polity extends Commons {
  world: World;
  standards: Standards;
  melee: Melee;
  scrolls: Scrolls;
  muster(): Muster;
  /** A line in the middle of the screen, and one in the chat. Both wait for the store. */
  tell(body: HeroBody, text: string): void;
  narrate(body: HeroBody, text: string): void;
}
