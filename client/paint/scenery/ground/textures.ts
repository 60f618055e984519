import { hashPoint } from "../../../../sim/core/mod.ts";
import { fillNoise, type Grain, mix } from "../../../../sim/land/mod.ts";

/** Textures repeat every this many pixels. It divides a chunk, so they meet at its edges. */
export const SIDE = 256;
/** The strip in which a texture fades into its own other side. */
const HEM_PIXELS = 8;

/** An index into a texture, from a pixel's place in its chunk. */
export function texelOf(x: number, y: number): number {
  return (y & (SIDE - 1)) * SIDE + (x & (SIDE - 1));
}

/** Stones packed edge to edge. */
export interface Stones {
  /** Steps along a ramp: lit at a stone's upper left, dark at its lower right. */
  relief: Float32Array;
  /** 1 in the cracks. */
  crack: Uint8Array;
  /** From a pixel to the middle of its stone. */
  toX: Int8Array;
  toY: Int8Array;
}

export interface Textures {
  /** Noises from -0.5 to 0.5, with features of about 3 and 10 pixels. */
  fine: Float32Array;
  medium: Float32Array;

  /** Drawn out sideways, like ruts and ripples. */
  streaks: Float32Array;
  crags: Stones;
  strata: Stones;
  columns: Stones;
  cobbles: Stones;
}

let textures: Textures | undefined;

/** Made on first use. These are too fine for their repeats to show, so every chunk shares them. */
export function groundTextures(): Textures {
  return textures ??= {
    fine: noiseOf({ salt: 1, span: 2.7, spanY: 3.2 }),
    medium: noiseOf({ salt: 2, span: 10.5, shearX: 0.3 }),
    streaks: noiseOf({ salt: 3, span: 8, spanY: 3 }),
    crags: stonesOf(25, 16, 0.75),
    strata: stonesOf(9, 42, 0.3),
    columns: stonesOf(36, 7, 0.7),
    cobbles: stonesOf(32, 42, 0.55),
  };
}

/** The kernel's noise, from -0.5 to 0.5, made to repeat. */
export function noiseOf(grain: Grain): Float32Array {
  const width = SIDE + HEM_PIXELS;
  const plain = fillNoise({ x: 0, y: 0, width, height: width }, grain);
  for (const [across, along] of [[1, width], [width, 1]] as const) {
    for (let n = 0; n < width * HEM_PIXELS; n++) {
      const depth = n % HEM_PIXELS, at = depth * across + Math.floor(n / HEM_PIXELS) * along;
      plain[at] = mix(plain[at + SIDE * across] ?? 0, plain[at] ?? 0, depth / HEM_PIXELS);
    }
  }
  const values = new Float32Array(SIDE * SIDE);
  for (let at = 0; at < values.length; at++) {
    values[at] = (plain[at + Math.floor(at / SIDE) * HEM_PIXELS] ?? 0) - 0.5;
  }
  return values;
}

export function stonesOf(columns: number, rows: number, scatter: number): Stones {
  const width = SIDE / columns, height = SIDE / rows, size = SIDE * SIDE;
  const nearest = new Float32Array(size).fill(Infinity), owner = new Uint16Array(size);
  const toX = new Int8Array(size), toY = new Int8Array(size);
  for (let stone = 0; stone < columns * rows; stone++) {
    const row = Math.floor(stone / columns), column = stone % columns + row % 2 / 2;
    const middleX = Math.round((column + hashPoint(stone, 1) * scatter) * width);
    const middleY = Math.round((row + hashPoint(stone, 2) * scatter) * height);
    for (let dy = -Math.ceil(height); dy <= height; dy++) {
      for (let dx = -Math.ceil(width); dx <= width; dx++) {
        const at = texelOf(middleX + dx, middleY + dy), u = dx / width, v = dy / height;
        const far = Math.abs(u * u * u) + Math.abs(v * v * v);
        if (far >= (nearest[at] ?? 0)) continue;
        nearest[at] = far;
        owner[at] = stone;
        toX[at] = -dx;
        toY[at] = -dy;
      }
    }
  }
  const relief = new Float32Array(size), crack = new Uint8Array(size);
  for (let at = 0; at < size; at++) {
    const x = at % SIDE, y = Math.floor(at / SIDE), stone = owner[at] ?? 0;
    crack[at] = Number(owner[texelOf(x + 1, y)] !== stone || owner[texelOf(x, y + 1)] !== stone);
    const isLit = owner[texelOf(x, y - 1)] !== stone || owner[texelOf(x - 1, y - 1)] !== stone;
    const isDark = owner[texelOf(x + 2, y)] !== stone || owner[texelOf(x, y + 2)] !== stone;
    const edge = isLit ? 0.9 : isDark ? -0.6 : 0;
    const swell = ((toX[at] ?? 0) / width + (toY[at] ?? 0) / height) * 0.6;
    relief[at] = edge + swell + (hashPoint(stone, 3) - 0.5) * 0.7;
  }
  return { relief, crack, toX, toY };
}
