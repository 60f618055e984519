// AssemblyScript. `deno task kernel` compiles it into compiled.ts.
// `noiseAt` in mod.ts does the same sums in the same order, so change both together.

const LANES = 4;

/** The top 24 bits of a scrambled word, which a 32-bit float holds exactly. */
@inline function cornersOf(word: v128): v128 {
  word = i32x4.mul(v128.xor(word, i32x4.shr_u(word, 16)), i32x4.splat(0x21f0aaad));
  word = i32x4.mul(v128.xor(word, i32x4.shr_u(word, 15)), i32x4.splat(0x735a2d97));
  return f32x4.convert_i32x4_s(i32x4.shr_u(word, 8));
}

@inline function ease(share: v128): v128 {
  return f32x4.mul(f32x4.mul(share, share), f32x4.sub(f32x4.splat(3), f32x4.add(share, share)));
}

/**
 * Adds one octave to the floats at the start of memory: `rows` of `stride`.
 * A point's place on the lattice is (ux * x + uy * y, vx * x + vy * y).
 */
export function addOctave(
  left: i32, top: i32, stride: i32, rows: i32,
  ux: f32, uy: f32, vx: f32, vy: f32,
  salt: i32, weight: f32,
): void {
  const east = i32x4.splat(0x2c1b3c6d), south = i32x4.splat(0x297a2d39);
  const salts = i32x4.splat(salt * <i32>0x9e3779b1);
  const uys = f32x4.splat(uy), vys = f32x4.splat(vy), one = f32x4.splat(1);
  // Four columns go down together, since they then cross into new cells least often.
  for (let column = 0; column < stride; column += LANES) {
    const columns = i32x4.add(i32x4.splat(column), i32x4(0, 1, 2, 3));
    // Lanes past the end of a row lie over the next row, and so must add nothing.
    const weights = v128.and(f32x4.splat(weight), i32x4.lt_s(columns, i32x4.splat(stride)));
    const xs = f32x4.convert_i32x4_s(i32x4.add(i32x4.splat(left), columns));
    const us = f32x4.mul(xs, f32x4.splat(ux)), vs = f32x4.mul(xs, f32x4.splat(vx));
    let ys = f32x4.splat(<f32>top);
    let i = f32x4.splat(NaN), j = i, north = i, northSlope = i, below = i, belowSlope = i;
    for (let at = column << 2, end = rows * stride << 2; at < end; at += stride << 2) {
      const u = f32x4.add(us, f32x4.mul(ys, uys)), v = f32x4.add(vs, f32x4.mul(ys, vys));
      const newI = f32x4.floor(u), newJ = f32x4.floor(v);
      if (v128.any_true(v128.or(f32x4.ne(newI, i), f32x4.ne(newJ, j)))) {
        i = newI;
        j = newJ;
        const word = i32x4.add(
          i32x4.add(i32x4.mul(i32x4.trunc_sat_f32x4_s(i), east), salts),
          i32x4.mul(i32x4.trunc_sat_f32x4_s(j), south),
        );
        north = cornersOf(word);
        northSlope = f32x4.sub(cornersOf(i32x4.add(word, east)), north);
        below = cornersOf(i32x4.add(word, south));
        belowSlope = f32x4.sub(cornersOf(i32x4.add(i32x4.add(word, south), east)), below);
      }
      const across = ease(f32x4.sub(u, i)), down = ease(f32x4.sub(v, j));
      const upper = f32x4.add(north, f32x4.mul(northSlope, across));
      const lower = f32x4.add(below, f32x4.mul(belowSlope, across));
      const value = f32x4.add(upper, f32x4.mul(f32x4.sub(lower, upper), down));
      v128.store(at, f32x4.add(v128.load(at), f32x4.mul(value, weights)));
      ys = f32x4.add(ys, one);
    }
  }
}
