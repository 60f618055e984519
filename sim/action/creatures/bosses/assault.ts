import { distance, PIXEL, TICKS_PER_SECOND, TILE } from "../../../core/mod.ts";
import { isLobbed } from "../../tools/flight.ts";
import { aim, isRush, windUp, wouldLand } from "../attacks.ts";
import { begin, type Quarry, type Surroundings } from "../creature.ts";
import { type Attack, MOST_AIM_PIXELS } from "../kinds.ts";
import { hasLine } from "../senses.ts";
import { makeFor } from "../steering.ts";
import { type Boss, phaseNow } from "./reign.ts";

/** After this long it makes any attack that would land, and after the next its reprisal. */
const THWARTED_TICKS = { settles: 1.25 * TICKS_PER_SECOND, retaliates: 2.5 * TICKS_PER_SECOND };

/** It comes no nearer than this, or it would hide its prey. */
const ARMS_LENGTH = 22 * PIXEL;

/** Underground, it goes this many times as fast, and bursts from this near. */
const TUNNELLING = { haste: 1.7, reach: TILE };

/** Makes its attacks in a shuffled round, so that each is seen and none comes three times running. */
export function assail(boss: Boss, prey: Quarry, around: Surroundings): void {
  const { reign } = boss, phase = phaseNow(boss);
  if (reign.deck.length === 0) reign.deck = around.random.shuffled(phase.attacks);
  const attack = boss.waryTicks > 0 ? undefined : choose(boss, prey, around);
  if (attack?.manner === "sprung" && !boss.isConcealed) begin(boss, "burrow");
  else if (attack) launch(boss, attack, prey);
  else if (around.isBarred(boss, prey)) boss.path = [];
  else if (!boss.isConcealed && distance(boss, prey) < ARMS_LENGTH) boss.path = [];
  else {
    makeFor(boss, prey, { gait: boss.waryTicks > 0 ? "prowl" : "run", around });
    boss.pace = Math.round(boss.pace * phase.haste * (boss.isConcealed ? TUNNELLING.haste : 1));
  }
}

function choose(boss: Boss, prey: Quarry, around: Surroundings): Attack | undefined {
  const { deck, thwartedTicks } = boss.reign, { attacks, reprisal } = phaseNow(boss);
  const isLate = thwartedTicks >= THWARTED_TICKS.retaliates;
  if (boss.isConcealed) {
    const isUnder = distance(boss, prey) < TUNNELLING.reach;
    if (!isUnder && !isLate) return undefined;
    return deck.findLast(isSprung) ?? attacks.find(isSprung);
  }
  if (isLate) return reprisal;
  const inMind = thwartedTicks < THWARTED_TICKS.settles ? deck.slice(-1) : [...attacks, ...deck];
  return inMind.findLast((attack) => isApt(boss, prey, { attack, around }));
}

function isSprung({ manner }: Attack): boolean {
  return manner === "sprung";
}

function isApt(
  boss: Boss,
  prey: Quarry,
  { attack, around }: { attack: Attack; around: Surroundings },
): boolean {
  const [move] = attack.moves, apart = distance(boss, prey);
  if (attack.manner === "marked") return apart <= MOST_AIM_PIXELS * PIXEL;
  if (move.missile && isLobbed(move)) return apart <= move.missile.rangeTiles * TILE;
  if (isSprung(attack)) return !around.isBarred(boss, prey) && hasLine(boss, prey, around.ground);
  if (!isRush(move)) return wouldLand(boss, prey, { attack, around });
  if (around.isBarred(boss, prey)) return false;
  // It needs no run-up, or one who kept close would never see a rush.
  return apart <= move.lungePixels * PIXEL && hasLine(boss, prey, around.ground);
}

function launch(boss: Boss, attack: Attack, prey: Quarry): void {
  const { reign } = boss;
  reign.deck = reign.deck.filter((each) => each !== attack);
  // A burst that falls short is no answer, so the wait goes on until the reprisal.
  const isShort = isSprung(attack) && distance(boss, prey) >= TUNNELLING.reach;
  if (!isShort) reign.thwartedTicks = 0;
  boss.isMarking = attack.manner === "marked";
  windUp(boss, attack.moves);
  aim(boss, prey, { rushes: true });
}
