import { type Emblem, hangingOf, roundelOf } from "../../content/art/heraldry.ts";
import type { Banner } from "../../sim/society/banners.ts";
import { Sketch, type Sprite } from "./sprite.ts";

function standing({ width, height, at }: Emblem): Sprite {
  return new Sketch().fill([-(width >> 1), 1 - height, width, height], at).bake();
}

/** A faction's flag, hanging flat, as a panel shows it. */
export function paintBanner(banner: Banner): Sprite {
  return standing(hangingOf(banner));
}

/** A faith's symbol, as a roundel. */
export function paintSymbol(banner: Banner): Sprite {
  return standing(roundelOf(banner));
}
