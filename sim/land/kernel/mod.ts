import type { Area } from "../area.ts";
import { KERNEL_BYTES } from "./compiled.ts";

/** A pattern of smooth value noise over whole-numbered points. */
export interface Grain {
  salt: number;
  /** How many points a feature is across. */
  span: number;
  /** The same from north to south, where that differs. */
  spanY?: number;
  /** How far x leans for each step in y, and y for each step in x, to hide the lattice. */
  shearX?: number;
  shearY?: number;
  /** Each further octave is twice as fine, half as strong, and turned. */
  octaves?: number;
}

/** One octave's lattice, salt and weight, rounded as the kernel holds them. */
export type Octave = [ux: number, uy: number, vx: number, vy: number, salt: number, weight: number];

interface Kernel {
  memory: { buffer: ArrayBuffer };
  addOctave(left: number, top: number, stride: number, rows: number, ...octave: Octave): void;
}

/** The language's own types leave it out, though every engine has it. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

const { fround, imul, floor } = Math;
/** Corners are whole numbers below 2^24. The rest keeps a rounded sum below 1. */
const CORNER_SCALE = 0.9999 / 0x100_0000;
/** An area is made in squares of this side, each of which stays in the processor's nearest cache. */
const SQUARE = 64;

let kernel: Kernel | undefined;
const octavesByGrain = new WeakMap<Grain, Octave[]>();

export function octavesOf(grain: Grain): Octave[] {
  const known = octavesByGrain.get(grain);
  if (known) return known;
  const { salt, span, spanY = span, shearX = 0, shearY = 0, octaves: count = 1 } = grain;
  const octaves: Octave[] = [];
  let ux = 1 / span, uy = shearX / span, vx = shearY / spanY, vy = 1 / spanY;
  let weight = CORNER_SCALE / (2 - 2 / (1 << count));
  for (let n = 0; n < count; n++, weight /= 2) {
    octaves.push([fround(ux), fround(uy), fround(vx), fround(vy), salt + n | 0, fround(weight)]);
    [ux, uy, vx, vy] = [
      1.6 * ux + 1.2 * vx,
      1.6 * uy + 1.2 * vy,
      1.6 * vx - 1.2 * ux,
      1.6 * vy - 1.2 * uy,
    ];
  }
  octavesByGrain.set(grain, octaves);
  return octaves;
}

/** Noise in [0, 1) for every point of an area, row by row. No value depends on the area asked for. */
export function fillNoise(
  { x, y, width, height }: Area,
  grain: Grain,
  into: Float32Array = new Float32Array(width * height),
): Float32Array {
  kernel ??= new WebAssembly.Instance(new WebAssembly.Module(KERNEL_BYTES)).exports;
  const sums = new Float32Array(kernel.memory.buffer), octaves = octavesOf(grain);
  for (let top = 0; top < height; top += SQUARE) {
    for (let left = 0; left < width; left += SQUARE) {
      const rows = Math.min(SQUARE, height - top), columns = Math.min(SQUARE, width - left);
      sums.fill(0, 0, rows * columns);
      for (const octave of octaves) kernel.addOctave(x + left, y + top, columns, rows, ...octave);
      const run = columns === width ? rows * columns : columns;
      for (let at = 0; at < rows * columns; at += run) {
        into.set(sums.subarray(at, at + run), (top + at / columns) * width + left);
      }
    }
  }
  return into;
}

/** One point of `fillNoise`, to the same bits. */
export function noiseAt(x: number, y: number, grain: Grain): number {
  let sum = 0;
  for (const [ux, uy, vx, vy, salt, weight] of octavesOf(grain)) {
    const u = fround(fround(x * ux) + fround(y * uy)), v = fround(fround(x * vx) + fround(y * vy));
    const i = floor(u), j = floor(v), across = ease(fround(u - i));
    const upper = mix(cornerAt(i, j, salt), cornerAt(i + 1, j, salt), across);
    const lower = mix(cornerAt(i, j + 1, salt), cornerAt(i + 1, j + 1, salt), across);
    sum = fround(sum + fround(mix(upper, lower, ease(fround(v - j))) * weight));
  }
  return sum;
}

export function cornerAt(i: number, j: number, salt: number): number {
  let word = imul(i, 0x2c1b3c6d) + imul(j, 0x297a2d39) + imul(salt, 0x9e3779b1) | 0;
  word = imul(word ^ word >>> 16, 0x21f0aaad);
  return imul(word ^ word >>> 15, 0x735a2d97) >>> 8;
}

function ease(share: number): number {
  return fround(fround(share * share) * fround(3 - 2 * share));
}

function mix(from: number, to: number, share: number): number {
  return fround(from + fround(fround(to - from) * share));
}
