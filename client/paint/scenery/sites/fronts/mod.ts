import { byBiome, type PropPainter } from "../../props/painter.ts";
import { single } from "../props/painters.ts";
import { barrowFront, mineFront } from "./dungeons.ts";
import { keepFront, timberKeepFront } from "./fortresses.ts";
import { templeFront, timberTempleFront } from "./temples.ts";

export const FRONTS = {
  barrowFront: { ...byBiome(1, (_, colours) => barrowFront(colours)), shown: [0, 5] },
  mineFront: { ...byBiome(1, (_, colours) => mineFront(colours)), shown: [0, 5] },
  keepFront: single(keepFront),
  timberKeepFront: single(timberKeepFront),
  templeFront: single(templeFront),
  timberTempleFront: single(timberTempleFront),
} satisfies Record<string, PropPainter>;
