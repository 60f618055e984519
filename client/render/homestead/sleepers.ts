import { PLASTER } from "../../../content/art/palette.ts";
import { unpackLook } from "../../../sim/folk/look.ts";
import type { Sleeper } from "../../../sim/game/homestead/messages.ts";
import type { BodyView } from "../../../sim/game/protocol.ts";
import { headOf } from "../../paint/figures/head.ts";
import { bakeOutlined, personKey } from "../../paint/figures/roles.ts";
import { Sketch } from "../../paint/sprite.ts";
import type { Atlas } from "../atlas.ts";
import type { Frame } from "../frame.ts";
import { middleOf } from "./marks.ts";

/** From the centre of the tile at a bed's foot, to where a body would stand with its head on the pillow. */
const PILLOW_PIXELS = 2;
const SNORE_MS = 1600;
const SNORE = ["zzzz", "..z.", ".z..", "zzzz"];

/** Lays sleepers' heads on their pillows, and gives the bodies that are still up. */
export function addSleepers(
  frame: Frame,
  atlas: Atlas,
  { bodies, sleepers }: { bodies: BodyView[]; sleepers: readonly Sleeper[] },
): BodyView[] {
  if (sleepers.length === 0) return bodies;
  return bodies.filter((body) => {
    const sleeper = sleepers.find(([id]) => id === body.id);
    if (!sleeper || body.type !== "hero") return true;
    const { x, y } = middleOf([sleeper[1], sleeper[2]]), look = unpackLook(body.look);
    const head = atlas.get(
      `sleeper ${body.look}`,
      () => bakeOutlined(headOf(look, "front", "shut"), personKey(look)),
    );
    const snore = atlas.get(
      "snore",
      () => new Sketch().grid(SNORE, { x: 0, y: 0, key: { z: PLASTER[4] } }).outline().bake(),
    );
    const share = frame.moment.nowMs % SNORE_MS / SNORE_MS;
    frame.standing.push({ picture: head, x, y: y - PILLOW_PIXELS, feet: y + 0.5 });
    frame.signs.push({
      picture: snore,
      x: x + 6 + Math.round(share * 4),
      y: y - 26 - Math.round(share * 8),
      alpha: 1 - share * share,
    });
    return false;
  });
}
