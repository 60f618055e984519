import { delvingOf } from "../../action/sites/words.ts";
import { type Amount, countOf, TICKS_PER_HOUR, type Tile } from "../../core/mod.ts";
import { isTool, type Tool } from "../../land/sites/graph.ts";
import type { Chest } from "../../land/sites/layout.ts";
import type { HeroBody } from "../foreground.ts";
import { takeRelic } from "../relics.ts";
import type { Delve } from "./delve.ts";
import { isKey, keyNamed } from "./keys.ts";
import type { Find } from "./messages.ts";
import { drawTreasure } from "./treasure.ts";
import { isSameTile } from "./trials.ts";

const REPLACING_TICKS = 6 * TICKS_PER_HOUR;

const TOOL_HINTS: Record<Tool, string> = {
  hook: "Choose it with [next item], and throw it at a post with [item].",
  bombs: "Choose them with [next item], and set one by a cracked wall with [item].",
  fire:
    "It lights torches, and burns what is dry. Choose it with [next item], and [item] lights your way.",
};

/** Opens whatever chest or keg is on a tile, for one hero alone. False if there is none. */
export function workChest(delve: Delve, body: HeroBody, tile: Tile): boolean {
  const { layout, state } = delve, floor = delve.floorOf(body);
  const isThere = (each: { floor: number; tile: Tile }): boolean =>
    each.floor === floor && isSameTile(each.tile, tile);
  const index = layout.chests.findIndex(isThere), chest = layout.chests[index];
  if (layout.kegs.some(isThere)) drawBombs(delve, body);
  else if (!chest) return false;
  else if (chest.isSealed && !state.passed.includes(chest.room)) {
    delve.refuse(body, "It is sealed, until this room has had its way.");
  } else if (!delve.delver(body).looted.includes(index)) {
    delve.editDelver(body).looted.push(index);
    delve.showChests(body);
    delve.cue("chest", delve.spotOf(chest));
    hand(delve, body, findIn(delve, body, chest));
    const { events } = delve.world, { hero, site, room } = delve.about(body);
    events.emit({ kind: "chest_opened", hero, site, room }, body);
    if (chest.worth === "goal") events.emit({ kind: "last_chest_opened", hero, site }, body);
  }
  return true;
}

/** A hero has left, and their keys go back to the chests that they came from. */
export function returnKeys(delve: Delve, body: HeroBody): void {
  const { layout: { chests, gates }, state: { opened } } = delve, delver = delve.editDelver(body);
  const isWanted = (index: number): boolean => {
    const holds = chests[index]?.holds ?? null;
    return isKey(holds) &&
      gates.some(({ needs, door }) => needs === holds && !opened.includes(door));
  };
  delver.keys = [];
  delver.leftAt = delve.world.time;
  delver.looted = delver.looted.filter((index) => !isWanted(index));
}

/** One who has sold or spent a site's tools elsewhere finds more, but not so soon as to live by it. */
export function replaceTools(delve: Delve, body: HeroBody): void {
  if (delve.world.time - delve.delver(body).leftAt < REPLACING_TICKS) return;
  const delver = delve.editDelver(body);
  delver.bombs = 0;
  delver.looted = delver.looted.filter((index) => {
    const holds = delve.layout.chests[index]?.holds;
    return !holds || !isTool(holds) || hasTool(delve, body, holds);
  });
}

export function hasTool(delve: Delve, { hero }: HeroBody, tool: Tool): boolean {
  return countOf(delve.world.folk.heroes.get(hero).stock, toolFor(delve, tool).good) > 0;
}

function hand({ on }: Delve, body: HeroBody, find: Find): void {
  const goods = on.loot.drop(body.hero, { amounts: find.goods, at: body });
  on.briefings.confirm(body, { kind: "site_find", find: { ...find, goods } });
}

function findIn(delve: Delve, body: HeroBody, chest: Chest): Find {
  const { world, plan } = delve, { holds, worth } = chest;
  if (holds && isTool(holds)) {
    const tool = toolFor(delve, holds);
    if (holds === "bombs") delve.editDelver(body).bombs += tool.count;
    if (holds === "bombs" || !hasTool(delve, body, holds)) {
      return { title: "Just the thing", text: TOOL_HINTS[holds], goods: [tool] };
    }
  } else if (isKey(holds)) {
    const key = keyNamed(holds), text = "It comes back here if you leave before you use it.";
    delve.editDelver(body).keys.push(holds);
    world.events.emit({ kind: "key_taken", ...delve.about(body) }, body);
    return { title: `The ${key.name}`, text, goods: [], key };
  }
  const { sight, goods } = drawTreasure(delve, { chest, hero: body.hero });
  const relic = worth === "goal" &&
    takeRelic(world, { hero: body.hero, site: plan.id });
  const title = goods.length === 0
    ? "Nothing but dust"
    : worth === "common"
    ? "A find"
    : "Treasure";
  return { title, text: sight, ...relic && { ...relic, isRelic: true }, goods };
}

function toolFor({ world }: Delve, tool: Tool): Amount {
  return delvingOf(world.lore).tools[tool === "fire" ? "lantern" : tool];
}

/** Bombs cannot run out, and cannot be farmed: a keg gives back only what was set off in the site. */
function drawBombs(delve: Delve, body: HeroBody): void {
  const { good, count: most } = toolFor(delve, "bombs"), count = most - delve.delver(body).bombs;
  if (count <= 0) {
    return delve.refuse(
      body,
      "You have all the bombs that this place can spare. Set some off first.",
    );
  }
  delve.editDelver(body).bombs += count;
  hand(delve, body, { title: "Still dry", text: TOOL_HINTS.bombs, goods: [{ good, count }] });
}
