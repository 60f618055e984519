import assert from "node:assert/strict";
import { paintDuellist, paintPerson, PERSON_FRAMES } from "../../../../client/paint/figures/mod.ts";
import { HERO } from "../../../../client/gallery/hall.ts";
import { FACINGS } from "../../../../sim/core/mod.ts";
import {
  ARMOUR_ART,
  type Gear,
  GESTURES,
  HELM_ART,
  SHIELD_ART,
  WEAPON_ART,
} from "../../../../sim/folk/gear.ts";
import { assertAllDiffer, boxOf, upTo } from "./pictures.ts";

const BARE: Gear = { weapon: null, shield: null, armour: null, helm: null };
const ARMED: Gear = { ...BARE, weapon: "short_sword", shield: "round_shield" };
const PARTS = { weapon: WEAPON_ART, shield: SHIELD_ART, armour: ARMOUR_ART, helm: HELM_ART };

Deno.test("each piece of equipment can be told from the rest, and from none, in every facing", () => {
  for (const [part, arts] of Object.entries(PARTS)) {
    for (const facing of FACINGS) {
      const figures = [null, ...arts].map((art) =>
        paintPerson(HERO, { pose: "idle", facing, frame: 0, gear: { ...BARE, [part]: art } })
      );
      assertAllDiffer(figures, `${part} ${facing}`);
    }
  }
});

Deno.test("equipment goes round with its wearer in a roll", () => {
  const gears = [...WEAPON_ART.map((weapon) => ({ weapon })), { armour: "mail" }, {
    helm: "kettle_hat",
  }] as const;
  for (const facing of FACINGS) {
    for (const frame of upTo(PERSON_FRAMES.roll)) {
      const rolling = (gear: Partial<Gear>) =>
        paintPerson(HERO, { pose: "roll", facing, frame, gear: { ...BARE, ...gear } });
      assertAllDiffer([{}, ...gears].map(rolling), `${facing} ${frame}`);
    }
  }
});

Deno.test("each gesture, and each way of guarding, has a figure of its own", () => {
  for (const facing of FACINGS) {
    const gestures = GESTURES.filter((gesture) => gesture !== "roll");
    const windUps = gestures.map((gesture) =>
      paintPerson(HERO, { pose: "windUp", facing, frame: 1, gesture, gear: ARMED })
    );
    const guards = [ARMED, { ...ARMED, shield: null }].flatMap((gear) =>
      (["block", "parry"] as const).map((pose) =>
        paintPerson(HERO, { pose, facing, frame: 0, gear })
      )
    );
    assertAllDiffer([...windUps, ...guards], facing);
  }
});

Deno.test("a duellist stands taller than a hero, and taller still in a stance", () => {
  for (const facing of FACINGS) {
    const hero = boxOf(paintPerson(HERO, { pose: "idle", facing, frame: 0 }));
    for (const art of ["black_knight", "bogatyr", "cutthroat"] as const) {
      const [idle, stance] = (["idle", "stance"] as const).map((pose) =>
        boxOf(paintDuellist(art, { pose, facing, frame: 0 }))
      );
      assert.ok(idle.top < hero.top && stance.top < idle.top, `${art} ${facing}`);
    }
  }
});
