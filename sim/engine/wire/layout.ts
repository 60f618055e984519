import type { BitReader, BitWriter } from "./bits.ts";
import type { Field } from "./fields.ts";

/** An object's values, in the order of its layout. Once made, it never changes. */
export type Values = readonly unknown[];

type Matcher = (object: object, values: Values, start?: number) => boolean;
type Filler = <T>(object: object, values: Values) => T;
type Bag = Record<string, unknown>;

/** A table of fields, put in order. It drives every comparison, whole record and delta. */
export class Layout {
  readonly initial: Values;
  readonly #label: string;
  readonly #names: readonly string[];
  readonly #fields: readonly Field<unknown>[];

  constructor(label: string, table: object) {
    this.#label = label;
    this.#names = Object.keys(table);
    this.#fields = Object.values(table);
    this.initial = this.#fields.map((field) => field.initial);
  }

  /** Whether an object's fields hold the values that are listed from `start` on. */
  matches: Matcher = (object, values, start = 0) =>
    this.#names.every((name, i) => (object as Bag)[name] === values[start + i]);

  /** Sets each field on `object`, and returns it. */
  fill: Filler = <T>(object: object, values: Values): T => {
    for (let i = 0; i < values.length; i++) (object as Bag)[this.#names[i]!] = values[i];
    return object as T;
  };

  /**
   * Rewrites `matches` and `fill` with their names spelt out. A server asks them of many objects in
   * every round, and a property is reached several times faster by a fixed name than a variable one.
   */
  compile(): void {
    const tests = this.#names.map((name, i) => `o[${JSON.stringify(name)}] === v[start + ${i}]`);
    const body = `return ${tests.join(" && ") || true};`;
    const stores = this.#names.map((name, i) => `o[${JSON.stringify(name)}] = v[${i}];`);
    try {
      this.fill = new Function("o", "v", `${stores.join(" ")} return o;`) as Filler;
      this.matches = new Function("o", "v", "start = 0", body) as Matcher;
    } catch (error) {
      // A server that runs in a page may be forbidden to compile anything, and does without.
      if (!(error instanceof EvalError)) throw error;
    }
  }

  /** Throws on a value that its field cannot carry. Those equal to `checked` are known to be good. */
  valuesOf(object: object, checked: Values = this.initial): Values {
    const values = checked.slice();
    for (let i = 0; i < values.length; i++) {
      const name = this.#names[i]!, value = (object as Bag)[name], field = this.#fields[i]!;
      if (value === values[i]) continue;
      if (!field.accepts(value)) {
        throw new RangeError(`${this.#label}.${name} is ${String(value)}, not ${field.holds}.`);
      }
      values[i] = value;
    }
    return values;
  }

  write(out: BitWriter, values: Values): void {
    for (let i = 0; i < values.length; i++) this.#fields[i]!.write(out, values[i]);
  }

  read(from: BitReader): Values {
    return this.#fields.map((field) => field.read(from));
  }

  /** Pass the very same array twice to say, in one bit, that nothing has changed. */
  writeChanges(out: BitWriter, values: Values, before: Values): void {
    if (!out.flag(values !== before)) return;
    for (let i = 0; i < values.length; i++) {
      if (out.flag(values[i] !== before[i])) this.#fields[i]!.write(out, values[i], before[i]);
    }
  }

  /** Returns `before` itself if nothing has changed. */
  readChanges(from: BitReader, before: Values): Values {
    if (!from.flag()) return before;
    return this.#fields.map((field, i) => from.flag() ? field.read(from, before[i]) : before[i]);
  }
}
