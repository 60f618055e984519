/** A whole number from `least` to `most`, both included. */
export interface Range {
  least: number;
  most: number;
}

const TWO_TO_THE_32 = 0x1_0000_0000;

/** Spreads every bit of a 32-bit word over all the others. */
export function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
  return (word ^ (word >>> 15)) >>> 0;
}

export function hashText(text: string, salt = 0): number {
  let hash = scramble(salt + text.length);
  for (let i = 0; i < text.length; i++) hash = scramble(hash + text.charCodeAt(i) + 1);
  return hash;
}

/** A value in [0, 1) that depends only on its arguments, for what must not depend on order. */
export function hashPoint(x: number, y: number, salt = 0): number {
  const mixed = Math.imul(x, 0x2c1b3c6d) + Math.imul(y, 0x297a2d39) + Math.imul(salt, 0x9e3779b1);
  return scramble(mixed | 0) / TWO_TO_THE_32;
}

/** A stream of random numbers. Its whole state is one number, so a record can hold it. */
export class Random {
  constructor(public state: number) {}

  /** A value in [0, 1). */
  next(): number {
    this.state = (this.state + 0x9e3779b9) >>> 0;
    return scramble(this.state) / TWO_TO_THE_32;
  }

  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  within({ least, most }: Range): number {
    return this.between(least, most);
  }

  chance(share: number): boolean {
    return this.next() < share;
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError("There is nothing to pick from.");
    return items[this.below(items.length)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}

/** Each feature draws from its own named stream, so that adding one never changes another. */
export class Seed {
  constructor(readonly text: string) {}

  stream(name: string): Random {
    return new Random(this.salt(name));
  }

  salt(name: string): number {
    return hashText(name, hashText(this.text));
  }
}
