/** A bot clears a site by real inputs. It has the site's plan, and learns the rest from its screen. */
import { OVERWORLD, TICKS_PER_SECOND } from "../../core/mod.ts";
import { floorOfSpace, Prop } from "../../land/mod.ts";
import { type GraphDoor, isTool, type Token } from "../../land/sites/graph.ts";
import type { Fitting, RoomLayout } from "../../land/sites/layout.ts";
import type { Bot, Plan } from "../bot.ts";
import { awaitLull, copeWithWeird } from "../coping.ts";
import { hold, waitFor } from "../footwork.ts";
import { cross, type Kit } from "./crossing.ts";
import { clearRoom } from "./fending.ts";
import { march, operate, propOn } from "./marching.ts";
import { attempt, workFree } from "./solving.ts";

/** Of one room or one door, with nothing gained in between. */
const MOST_TRIES = 14;
const PAUSE_TICKS = 3 * TICKS_PER_SECOND;
const LOOT_TICKS = 40;

/** `stranded`: it found no way on, or none out. `fell`: it has woken at home. */
export type Outcome = "cleared" | "stranded" | "fell";

export class Delver {
  /** What it is about, for whoever wants to know where it failed. */
  errand = "coming in";
  readonly #done = new Set<number>();
  readonly #held = new Set<Token>();

  /** One who is not `isThorough` leaves alone the rooms that open nothing. */
  constructor(readonly bot: Bot, readonly kit: Kit & { isThorough: boolean }) {}

  /** From anywhere inside: every room, the master, the last chest, and out by the door. */
  delve(): Plan<Outcome> {
    return copeWithWeird(this.bot, this.#delve());
  }

  *#delve(): Plan<Outcome> {
    const { bot } = this, { graph, wayOut } = this.kit.layout;
    yield* waitFor(() => bot.view.site.view);
    for (let tries = 0; this.#isInside; tries++) {
      if (tries > MOST_TRIES) return "stranded";
      if (tries > 2) yield* this.#recover();
      const here = this.#room, isOver = this.#done.has(graph.goal);
      const [door] = this.#routeTo((room) =>
        isOver ? room === graph.entrance : this.#wants(room)
      ) ??
        [null];
      if (door === null) return "stranded";
      if (door) {
        this.errand = `passing a ${door.kind} door from room ${here.id}`;
        yield* this.#restock(door);
        yield* cross(bot, door, { ...this.kit, from: here.id });
        if (this.#isInside && this.#room !== here) tries = -1;
      } else if (isOver) {
        this.errand = "leaving";
        if (yield* march(bot, wayOut.doorway)) yield* waitFor(() => !this.#isInside);
        if (bot.hero.space === OVERWORLD) return "cleared";
      } else if (yield* this.#ransack(here)) {
        this.#done.add(here.id);
        for (const token of graph.rooms[here.id]?.gives ?? []) this.#held.add(token);
        tries = -1;
      }
    }
    return "fell";
  }

  get #isInside(): boolean {
    return floorOfSpace(this.bot.hero.space) !== null;
  }

  get #room(): RoomLayout {
    const { rooms, graph } = this.kit.layout;
    return rooms[this.bot.view.site.view?.room ?? graph.entrance] as RoomLayout;
  }

  /** The master comes last, so that nothing is left to go back for. */
  #wants(room: number): boolean {
    const { layout: { graph }, isThorough } = this.kit;
    const isLeft = (id: number): boolean =>
      !this.#done.has(id) && (isThorough || id === graph.goal || !!graph.rooms[id]?.gives.length);
    if (room !== graph.lair && room !== graph.goal) return isLeft(room);
    const isOther = (id: number): boolean => id !== graph.lair && id !== graph.goal && isLeft(id);
    return isLeft(room) && !this.#routeTo(isOther);
  }

  #routeTo(isGoal: (room: number) => boolean): GraphDoor[] | undefined {
    const routes = new Map<number, GraphDoor[]>([[this.#room.id, []]]);
    for (const [room, route] of routes) {
      if (isGoal(room)) return route;
      for (const door of this.kit.layout.graph.doors) {
        const beyond = door.from === room ? door.to : door.to === room && !door.oneWay && door.from;
        if (beyond === false || routes.has(beyond) || !this.#canPass(door, room)) continue;
        routes.set(beyond, [...route, door]);
      }
    }
  }

  #canPass({ needs, kind, id }: GraphDoor, from: number): boolean {
    if (needs && !this.#held.has(needs)) return false;
    // A bar is lifted from one side only.
    const { graph, gates } = this.kit.layout, gate = gates.find(({ door }) => door === id);
    const isShut = this.bot.view.site.view?.marks.some(({ floor, tile }) =>
      floor === gate?.floor && `${tile}` === `${gate.changes[0]?.tile}`
    );
    return kind !== "barred" || !isShut || !!needs && !!graph.rooms[from]?.gives.includes(needs);
  }

  /** Says whether the room has nothing more to give. */
  *#ransack(room: RoomLayout): Plan<boolean> {
    const { bot } = this, { trials, levers, chests, graph } = this.kit.layout;
    const isHere = (each: { room: number }): boolean => each.room === room.id;
    const trial = trials.find(isHere), isAsked = (): boolean => !!bot.view.site.view?.task;
    this.errand = `ransacking room ${room.id}${trial ? `, with its ${trial.kind} trial` : ""}`;
    yield* clearRoom(bot, room);
    if (!this.#isInside || this.#room !== room) return false;
    if (trial && isAsked()) yield* attempt(bot, trial, room);
    if (!this.#isInside || this.#room !== room || isAsked()) return false;
    if (room.id === graph.lair && !(yield* waitFor(() => bot.view.site.view?.isCleared))) {
      return false;
    }
    for (const { tile, after } of levers.filter(isHere)) {
      if (propOn(bot, tile) !== after && !(yield* operate(bot, tile))) return false;
    }
    for (const { tile, holds } of chests.filter(isHere)) {
      if (propOn(bot, tile) === Prop.openChest) continue;
      if (!(yield* operate(bot, tile))) return false;
      yield* hold({}, holds && isTool(holds) ? 2 * LOOT_TICKS : LOOT_TICKS);
    }
    return true;
  }

  /** Goes to a keg first, if a wall is to be blasted and it has no bomb. */
  *#restock({ kind }: GraphDoor): Plan {
    const { bot, kit: { layout, tools } } = this;
    if (kind !== "cracked" || bot.holds(tools.bombs.good) > 0) return;
    const back = this.#room.id,
      kegIn = (room: number): Fitting | undefined => layout.kegs.find((it) => it.room === room);
    yield* this.#travel((room) => !!kegIn(room));
    const keg = kegIn(this.#room.id);
    if (keg) {
      yield* operate(bot, keg.tile);
      yield* hold({}, LOOT_TICKS);
    }
    yield* this.#travel((room) => room === back);
  }

  *#travel(isGoal: (room: number) => boolean): Plan {
    for (const door of this.#routeTo(isGoal) ?? []) {
      if (this.#isInside) yield* cross(this.bot, door, { ...this.kit, from: this.#room.id });
    }
  }

  /** Something has gone wrong more than once: it may be shut in, or the weird may be at work. */
  *#recover(): Plan {
    const { bot } = this, room = this.#room;
    const trial = this.kit.layout.trials.find((each) => each.room === room.id);
    yield* awaitLull(bot);
    if (trial) yield* workFree(bot, trial, room);
    if (bot.view.site.view?.isShutIn) bot.view.ask({ kind: "site", to: "escape" });
    yield* hold({}, PAUSE_TICKS);
  }
}
