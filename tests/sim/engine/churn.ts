/** A restless world: things wander, change, jump, come and go, and some are private. */
import { Random } from "../../../sim/core/random.ts";
import { type Conditions, MAX_COORDINATE } from "../../../sim/engine/mod.ts";
import { type Arena, byId, fidget, type Guest, HOME, type Sign, type Thing } from "./arena.ts";

export const VIEW = { viewHalfWidth: 900, viewHalfHeight: 600 };

const SIDE = 3000;
const THINGS = 60;

export class Churn {
  readonly guests: Guest[];
  resting = false;
  /** When each id last teleported or was removed. */
  readonly brokenAt = new Map<number, number>();
  readonly #things = new Map<Thing, { onlyFor?: number[]; vx: number; vy: number }>();
  /** For each round, what each guest could see. */
  readonly #truths: Thing[][][] = [];
  readonly #random: Random;
  readonly #corner: number;

  constructor(
    readonly arena: Arena,
    { seed, guests, corner = HOME, conditions }: {
      seed: number;
      guests: number;
      corner?: number;
      conditions?: Partial<Conditions>;
    },
  ) {
    this.#random = new Random(seed);
    this.#corner = corner;
    this.guests = Array.from(
      { length: guests },
      () => arena.join(conditions, arena.addRunner(this.#somewhere())),
    );
    for (const guest of this.guests) {
      fidget(guest);
      const press = guest.onGather;
      guest.onGather = () => this.resting ? guest.keys = { x: 0, y: 0, dash: false } : press();
    }
    for (let i = 0; i < THINGS; i++) this.#spawn();
    arena.onLoop = () => {
      if (!this.resting) this.#stir();
      if (arena.server.time % 3 !== 0) return;
      this.#truths.push(this.guests.map((guest) => this.#visibleTo(guest)));
    };
  }

  /** What the guest's newest snapshot should hold. A guest must have joined before the first. */
  truthFor(guest: Guest): Thing[] {
    return this.#truths[guest.net.stats.snapshots - 1][this.guests.indexOf(guest)];
  }

  #visibleTo({ runner }: Guest): Thing[] {
    const things = [...this.#things].flatMap(([thing, { onlyFor }]) =>
      onlyFor?.includes(runner.id) === false ? [] : [thing]
    );
    const visible = [...this.guests.map((guest) => guest.runner), ...things].filter((thing) =>
      thing.space === runner.space &&
      thing.x >= runner.x - VIEW.viewHalfWidth && thing.x < runner.x + VIEW.viewHalfWidth &&
      thing.y >= runner.y - VIEW.viewHalfHeight && thing.y < runner.y + VIEW.viewHalfHeight
    );
    return byId(visible.map((thing) => ({ ...thing })));
  }

  #somewhere() {
    const random = this.#random;
    const x = this.#corner + random.below(SIDE), y = this.#corner + random.below(SIDE);
    return { space: random.chance(0.8) ? 0 : 70_000, x, y };
  }

  #spawn(id?: number) {
    const random = this.#random, place = { ...this.#somewhere(), ...id ? { id } : {} };
    const onlyFor = random.chance(0.15) ? [random.pick(this.guests).runner.id] : undefined;
    const thing = random.chance(0.8) ? this.arena.addBall(place, onlyFor) : this.arena.add<Sign>(
      { type: "sign", words: "", lit: false, colour: "red", ...place },
      onlyFor,
    );
    this.#things.set(thing, { onlyFor, vx: random.next() * 30 - 15, vy: random.next() * 30 - 15 });
  }

  #stir() {
    const random = this.#random, { server } = this.arena;
    const onMap = (at: number) => Math.min(Math.max(Math.round(at), 0), MAX_COORDINATE);
    for (const [thing, motion] of [...this.#things]) {
      thing.x = onMap(thing.x + motion.vx + random.next() - 0.5);
      thing.y = onMap(thing.y + motion.vy);
      if (random.chance(0.02)) motion.vx = random.pick([0, -motion.vx, random.between(-90, 90)]);
      if (random.chance(0.02)) {
        if ("spin" in thing) thing.spin = random.below(random.pick([20, 2 ** 32]));
        else Object.assign(thing, { words: "ᚠé".repeat(random.below(9)), lit: random.chance(0.5) });
      }
      if (random.chance(0.003)) this.#jump(thing);
      if (random.chance(0.005)) {
        server.remove(thing);
        this.#things.delete(thing);
        this.brokenAt.set(thing.id, server.time);
        this.#spawn(random.chance(0.5) ? thing.id : undefined);
      }
    }
    for (const { runner } of this.guests) if (random.chance(0.005)) this.#jump(runner);
  }

  /** A game need not announce a change of space, so half of those go unannounced. */
  #jump(thing: Thing) {
    const { space } = thing;
    Object.assign(thing, this.#somewhere());
    if (space === thing.space || this.#random.chance(0.5)) this.arena.server.teleported(thing);
    this.brokenAt.set(thing.id, this.arena.server.time);
  }
}
