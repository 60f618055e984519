import { STYLES } from "../../sim/land/styles.ts";
import { type Banner, CHARGES, DIVISIONS } from "../../sim/society/banners.ts";
import { paintBanner, paintSymbol } from "../paint/banners.ts";
import { PAINTERS } from "../paint/scenery/props/mod.ts";
import { nth } from "../paint/scenery/props/painter.ts";
import { paintShrine, SHRINE_FRAMES } from "../paint/shrines.ts";
import type { Sprite } from "../paint/sprite.ts";
import { FLUTTER_FRAMES, paintPennant, paintPole } from "../paint/standards.ts";
import { paintWaystone, WAYSTONE_FRAMES } from "../paint/stones.ts";
import { type Exhibit, type Hall, still, upTo } from "./hall.ts";

const CLOTHS = ["red", "blue", "green", "black", "purple"] as const;
const MOODS = ["plain", "devout", "festive"] as const;

function sample(n: number): Banner {
  const [field, trim] = [nth(CLOTHS, n), nth(CLOTHS, n + 2)], ink = n % 2 ? "white" : "gold";
  return { field, trim, ink, division: nth(DIVISIONS, n), charge: nth(CHARGES, n) };
}

function onSocket(name: string, frames: number, paint: (frame: number) => Sprite): Exhibit {
  const socket = PAINTERS.socket.paint(0).frames;
  return { name, frames: upTo(frames).map((frame) => [...socket, paint(frame)]) };
}

export function heraldryHall(): Hall {
  const banners = CHARGES.map((_, n) => sample(n)), banner = sample(10);
  const pennant = upTo(FLUTTER_FRAMES).map((frame) => [paintPennant(banner, { way: 1, frame })]);
  return {
    title: "Banners and shrines",
    exhibits: [
      ...banners.map((each) => still(`${each.charge}, ${each.division}`, paintBanner(each))),
      ...banners.map((each) => still(each.charge, paintSymbol(each))),
      onSocket("banner", FLUTTER_FRAMES, (n) => paintPole({ banner, over: null }, n)),
      onSocket("vassal", FLUTTER_FRAMES, (n) => paintPole({ banner, over: sample(0) }, n)),
      { name: "pennant", frames: pennant },
      onSocket("waystone, asleep", 1, (n) => paintWaystone(false, n)),
      onSocket("waystone, awake", WAYSTONE_FRAMES, (n) => paintWaystone(true, n)),
      ...STYLES.flatMap((style) =>
        MOODS.map((mood) =>
          onSocket(
            `${style} ${mood}`,
            SHRINE_FRAMES,
            (n) => paintShrine({ banner, style, mood }, n),
          )
        )
      ),
    ],
  };
}
