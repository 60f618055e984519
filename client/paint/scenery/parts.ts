import { INK } from "../../../content/art/palette.ts";
import { Sketch } from "../sprite.ts";

/** What is left of red, green and blue in a cast shadow, which leans blue. */
const SHADOW = [0.68, 0.68, 0.8] as const;

/** Paints a part that stands out from the rest, with a line of its own round it. */
export function addPart(whole: Sketch, paint: (part: Sketch) => void, line: number = INK): Sketch {
  const part = new Sketch();
  paint(part);
  return whole.stamp(part.outline(line), (x, y) => [x, y]);
}

/** Darkens whatever is already painted in a box. */
export function castShadow(sketch: Sketch, box: readonly [number, number, number, number]): void {
  const [red, green, blue] = SHADOW;
  sketch.fill(box, (u, v) => {
    const was = sketch.get(box[0] + u, box[1] + v);
    if (was === undefined || was === INK) return undefined;
    return (was >> 16) * red << 16 | (was >> 8 & 255) * green << 8 | (was & 255) * blue;
  });
}
