/** Colyseus's encoder, driven as its SchemaSerializer drives it, with the narrowest field types. */
import { Decoder, Encoder, schema, StateView, t } from "@colyseus/schema";
import {
  type Actor,
  type Codec,
  HALF_VIEW_HEIGHT,
  HALF_VIEW_WIDTH,
  type Rehearsal,
  type Send,
  type World,
} from "./snapshots_world.ts";

const CELL_SHIFT = 11;
const CELLS_PER_SIDE = 32;
/** Its decoder is slow, and it is not what is on trial. */
const CLIENT_EVERY = 10;

function cellOf(coordinate: number): number {
  return Math.min(Math.max(coordinate >> CELL_SHIFT, 0), CELLS_PER_SIDE - 1);
}

/** Colyseus leaves it to the game to find what is in view, so it is given a fast index. */
class Grid {
  readonly found: Uint16Array;
  readonly #starts = new Int32Array(CELLS_PER_SIDE ** 2 + 1);
  readonly #ids: Uint16Array;
  readonly #xs: Uint16Array;
  readonly #ys: Uint16Array;

  constructor(readonly actors: Actor[]) {
    this.found = new Uint16Array(actors.length);
    this.#ids = new Uint16Array(actors.length);
    this.#xs = new Uint16Array(actors.length);
    this.#ys = new Uint16Array(actors.length);
  }

  rebuild() {
    const starts = this.#starts.fill(0);
    for (const { x, y } of this.actors) starts[cellOf(y) * CELLS_PER_SIDE + cellOf(x)]++;
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    for (const { id, x, y } of this.actors) {
      const slot = --starts[cellOf(y) * CELLS_PER_SIDE + cellOf(x)];
      this.#ids[slot] = id;
      this.#xs[slot] = x;
      this.#ys[slot] = y;
    }
  }

  /** Fills `found` with the ids that a player sees, and returns their count. */
  query(player: number): number {
    const { x, y } = this.actors[player];
    const left = x - HALF_VIEW_WIDTH, right = x + HALF_VIEW_WIDTH;
    const top = y - HALF_VIEW_HEIGHT, bottom = y + HALF_VIEW_HEIGHT;
    const ids = this.#ids, xs = this.#xs, ys = this.#ys, found = this.found;
    let count = 0;
    for (let row = cellOf(top), lastRow = cellOf(bottom); row <= lastRow; row++) {
      const end = this.#starts[row * CELLS_PER_SIDE + cellOf(right) + 1];
      for (let i = this.#starts[row * CELLS_PER_SIDE + cellOf(left)]; i < end; i++) {
        if (xs[i] >= left && xs[i] < right && ys[i] >= top && ys[i] < bottom) {
          found[count++] = ids[i];
        }
      }
    }
    return count;
  }
}

const Mirror = schema({
  breed: t.uint8(),
  x: t.uint16(),
  y: t.uint16(),
  facing: t.uint8(),
  action: t.uint8(),
  hp: t.uint8(),
}, "Mirror");
const Viewed = schema({ actors: t.map(Mirror).view() }, "Viewed");
/** One patch serves everyone: its best case, and valid only when all may see all. */
const Broadcast = schema({ actors: t.map(Mirror) }, "Broadcast");

function copyChanges(from: Actor, to: InstanceType<typeof Mirror>) {
  if (to.x !== from.x) to.x = from.x;
  if (to.y !== from.y) to.y = from.y;
  if (to.facing !== from.facing) to.facing = from.facing;
  if (to.action !== from.action) to.action = from.action;
  if (to.hp !== from.hp) to.hp = from.hp;
}

export function colyseusCodec({ actors, workload }: World, { views }: { views: boolean }): Codec {
  Encoder.BUFFER_SIZE = 4 * 1024 * 1024;
  const state = views ? new Viewed() : new Broadcast();
  const encoder = new Encoder(state);
  const mirrors = actors.map(({ id, breed, x, y, facing, action, hp }) => {
    const mirror = new Mirror({ breed, x, y, facing, action, hp });
    state.actors.set(id.toString(36), mirror);
    return mirror;
  });
  const grid = new Grid(actors);
  const viewers = Array.from({ length: workload.players }, () => ({
    view: new StateView(),
    known: [] as number[],
    seenInRound: new Uint16Array(actors.length),
  }));
  let round = 1;

  function updateView(player: number) {
    const { view, known, seenInRound } = viewers[player];
    for (let i = 0, count = grid.query(player); i < count; i++) {
      const id = grid.found[i];
      if (seenInRound[id] !== round - 1) {
        view.add(mirrors[id]);
        known.push(id);
      }
      seenInRound[id] = round;
    }
    let kept = 0;
    for (const id of known) {
      if (seenInRound[id] === round) known[kept++] = id;
      else view.remove(mirrors[id]);
    }
    known.length = kept;
  }

  return {
    round(send: Send) {
      round++;
      for (const actor of actors) copyChanges(actor, mirrors[actor.id]);
      if (views) {
        grid.rebuild();
        for (let player = 0; player < viewers.length; player++) updateView(player);
      }
      const cursor = { offset: 0 };
      const shared = encoder.encode(cursor);
      viewers.forEach(({ view }, player) => {
        send(player, views ? encoder.encodeView(view, shared.length, cursor) : shared);
      });
      encoder.discardChanges();
    },
  };
}

export function colyseusRehearsal(world: World, options: { views: boolean }): Rehearsal {
  const codec = colyseusCodec(world, options);
  const decoders = Array.from(
    { length: world.workload.players },
    (_, player) =>
      player % CLIENT_EVERY ? null : new Decoder(options.views ? new Viewed() : new Broadcast()),
  );
  return {
    round: () => codec.round((player, payload) => decoders[player]?.decode(payload)),
    viewOf(player) {
      const mirrors = decoders[player]?.state.actors;
      if (!mirrors) return null;
      return Array.from(
        mirrors,
        ([key, mirror]) => ({ id: parseInt(key, 36), ...mirror.toJSON() }),
      );
    },
  };
}
