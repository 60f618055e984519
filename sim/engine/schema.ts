import type { ObjectType, Protocol, Shapes, WorldObject } from "./protocol.ts";
import { resolveSettings, type Settings } from "./settings.ts";
import { Layout } from "./wire/layout.ts";

export const MAX_VERSION_LENGTH = 64;

const PLACE_NAMES = ["space", "x", "y"];

/** A registered type of object. */
export interface Kind {
  readonly name: string;
  readonly index: number;
  readonly layout: Layout;
  readonly type: ObjectType<WorldObject>;
}

const schemas = new WeakMap<object, Schema>();

/** A protocol, checked and put in the form that both ends work from. */
export class Schema {
  readonly version: string;
  readonly settings: Settings;
  readonly kinds: readonly Kind[];
  readonly player: Layout;
  readonly input: Layout;
  readonly tickMs: number;
  /** A round is the time from one snapshot to the next. */
  readonly roundTicks: number;

  private constructor(protocol: Protocol<Shapes>) {
    this.version = protocol.version;
    if (this.version.length > MAX_VERSION_LENGTH || !this.version.isWellFormed()) {
      throw new RangeError(`A version is text of at most ${MAX_VERSION_LENGTH} characters.`);
    }
    this.settings = resolveSettings(protocol.settings);
    this.kinds = Object.entries(protocol.types).map(kindOf);
    if (this.kinds.length === 0) throw new RangeError("A protocol needs a type of object.");
    this.player = layoutOf("player", protocol.player, PLACE_NAMES);
    this.input = new Layout("input", protocol.input);
    this.input.valuesOf(protocol.idleInput);
    this.tickMs = 1000 / this.settings.tickRate;
    this.roundTicks = this.settings.tickRate / this.settings.snapshotRate;
  }

  static of<S extends Shapes>(protocol: Protocol<S>): Schema {
    const schema = schemas.get(protocol) ?? new Schema(protocol as unknown as Protocol<Shapes>);
    schemas.set(protocol, schema);
    return schema;
  }

  ticksIn(ms: number): number {
    return ms * this.settings.tickRate / 1000;
  }

  /** How many snapshots it takes to have one on each side of every moment in a stretch. */
  snapshotsOver(ms: number): number {
    return Math.ceil(this.ticksIn(ms) / this.roundTicks) + 1;
  }
}

function kindOf([name, type]: [string, ObjectType<WorldObject>], index: number): Kind {
  const { urgency = 1 } = type;
  if (!(urgency > 0 && urgency < Infinity)) {
    throw new RangeError(`The urgency of ${name} is ${urgency}, not a number above 0.`);
  }
  return { name, index, type, layout: layoutOf(name, type.fields, ["id", "type", ...PLACE_NAMES]) };
}

function layoutOf(label: string, table: object, reserved: string[]): Layout {
  const taken = reserved.find((name) => name in table);
  if (taken) throw new RangeError(`${label}.${taken} needs no field: the engine sends it.`);
  return new Layout(label, table);
}

/** Speeds up every end that is given this protocol, by generating code. A server does it unasked. */
export function compileProtocol<S extends Shapes>(protocol: Protocol<S>): void {
  const { kinds, player, input } = Schema.of(protocol);
  for (const layout of [...kinds.map(({ layout }) => layout), player, input]) layout.compile();
}
