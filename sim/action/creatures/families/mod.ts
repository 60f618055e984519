import { BOSS } from "../bosses/tactics.ts";
import type { Tactics } from "../creature.ts";
import type { Family } from "../kinds.ts";
import { AMBUSHER } from "./ambusher.ts";
import { ARCHER } from "./archer.ts";
import { BURROWER } from "./burrower.ts";
import { CASTER } from "./caster.ts";
import { CHARGER } from "./charger.ts";
import { DUELLIST } from "./duellist.ts";
import { FLIER } from "./flier.ts";
import { GRAZER } from "./grazer.ts";
import { PACK } from "./pack.ts";
import { SHIELD_BEARER } from "./shield_bearer.ts";
import { SWARM } from "./swarm.ts";

export const TACTICS: Readonly<Record<Family, Tactics>> = {
  pack: PACK,
  charger: CHARGER,
  swarm: SWARM,
  flier: FLIER,
  shield_bearer: SHIELD_BEARER,
  archer: ARCHER,
  ambusher: AMBUSHER,
  caster: CASTER,
  burrower: BURROWER,
  duellist: DUELLIST,
  boss: BOSS,
  grazer: GRAZER,
};
