import { usesOf } from "../../action/tools/use_words.ts";
import {
  amountsIn,
  baseOf,
  centreOf,
  distance,
  type Spot,
  TILE,
  type Tile,
} from "../../core/mod.ts";
import { Ground } from "../../land/mod.ts";
import type { Token } from "../../land/sites/graph.ts";
import type { Gate } from "../../land/sites/layout.ts";
import type { HeroBody } from "../foreground.ts";
import type { Delve } from "./delve.ts";
import { keyNamed } from "./keys.ts";
import { hasTile, isSameTile } from "./trials.ts";

/** From the middle of a blast to the middle of a tile that it brings down. */
const BLAST_REACH = 2.5 * TILE;

const REFUSALS: Partial<Record<Gate["kind"], string>> = {
  portcullis: "It will not lift by hand. Something in here works it.",
  barred: "It is barred from the other side.",
  cracked: "It is badly cracked. A bomb would bring it down.",
  thicket: "It is too tough to cut, but a lantern would burn it.",
  flooded: "The water is too deep. There must be a sluice.",
  channel: "The rafts lie on the bottom. There must be a sluice.",
};

export function hasFire({ world }: Delve, { hero }: HeroBody): boolean {
  const uses = usesOf(world.lore);
  return amountsIn(world.folk.heroes.get(hero).stock)
    .some(({ good }) => uses.get(baseOf(good))?.isLight);
}

/** Tries whatever door or lever is on a tile. False if there is none. */
export function workLock(delve: Delve, body: HeroBody, tile: Tile): boolean {
  const { layout, state } = delve, floor = delve.floorOf(body);
  const lever = layout.levers.find((each) => each.floor === floor && isSameTile(each.tile, tile));
  if (lever) {
    if (state.given.includes(lever.gives)) delve.refuse(body, "It has done its work.");
    else delve.cue("lever", delve.spotOf(lever));
    delve.give(lever.gives, body);
    return true;
  }
  const gate = layout.gates.find((each) =>
    each.floor === floor && hasTile(each.changes.map((change) => change.tile), tile)
  );
  if (gate && !state.opened.includes(gate.door)) tryGate(delve, body, gate);
  else if (!gate) return mindTheGap(delve, body, tile);
  return true;
}

/** A bomb has gone off. */
export function blast(delve: Delve, body: HeroBody, at: Spot): void {
  const floor = delve.floorOf(at);
  for (const gate of delve.layout.gates) {
    if (gate.floor !== floor || gate.kind !== "cracked") continue;
    const isHit = gate.changes.some(({ tile }) => distance(centreOf(tile), at) <= BLAST_REACH);
    if (isHit) delve.open(gate, body);
  }
}

function tryGate(delve: Delve, body: HeroBody, gate: Gate): void {
  const { kind, needs } = gate;
  if (needs && (kind === "locked" || kind === "great")) {
    if (delve.delver(body).keys.includes(needs)) return delve.open(gate, body);
    return delve.refuse(body, `It is locked. It wants the ${keyNamed(needs).name}.`);
  }
  if (kind === "thicket" && hasFire(delve, body)) return delve.open(gate, body);
  if (needs && kind === "barred" && isBarAtHand(delve, body, { gate, bar: needs })) {
    return delve.give(needs, body);
  }
  const why = needs === "boss" ? "It will not move while the master of this place lives." : null;
  delve.refuse(body, why ?? REFUSALS[kind] ?? "It will not move.");
}

function isBarAtHand(
  { layout: { graph } }: Delve,
  body: HeroBody,
  { gate, bar }: { gate: Gate; bar: Token },
): boolean {
  const [near, far] = gate.sides.map((side) => distance(centreOf(side), body)) as [number, number];
  const door = graph.doors[gate.door], room = near <= far ? door?.from : door?.to;
  return graph.rooms[room ?? -1]?.gives.includes(bar) ?? false;
}

function mindTheGap(delve: Delve, body: HeroBody, [x, y]: Tile): boolean {
  const floor = delve.floorOf(body);
  const isGap = delve.world.land.terrain.groundAt({ space: body.space, x, y }) === Ground.pit &&
    delve.layout.gates.some((gate) =>
      gate.kind === "gap" && gate.floor === floor &&
      gate.sides.some((side) => distance(centreOf(side), body) < 2 * TILE)
    );
  if (isGap) delve.refuse(body, "It is too wide to jump. A hook would catch that post.");
  return isGap;
}
