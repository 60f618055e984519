import assert from "node:assert/strict";
import fc from "fast-check";
import {
  CLOTHS,
  HAIR_COLOURS,
  paintPerson,
  paintPortrait,
  PERSON_FRAMES,
  SKINS,
} from "../../../../client/paint/figures/mod.ts";
import { LEAF, PLASTER } from "../../../../content/art/palette.ts";
import { FACINGS } from "../../../../sim/core/mod.ts";
import { BUILDS, type Look, LOOK_CHOICES, OUTFITS, SEXES } from "../../../../sim/folk/look.ts";
import { STYLES } from "../../../../sim/land/plan.ts";
import { assertAllDiffer, boxOf, entriesOf, pixelsOf, upTo } from "./pictures.ts";

const HERO: Look = {
  sex: "male",
  build: "adult",
  style: "west",
  outfit: "adventurer",
  skin: 0,
  hair: 0,
  hairColour: 0,
  beard: 0,
  cloth: 0,
};

const CHOICES: [string, readonly unknown[]][] = [
  ["sex", SEXES],
  ["build", BUILDS],
  ["style", STYLES],
  ["outfit", OUTFITS],
  ...entriesOf(LOOK_CHOICES).map(([part, count]): [string, number[]] => [part, upTo(count)]),
];

const anyLook = fc.record(
  Object.fromEntries(CHOICES.map(([part, values]) => [part, fc.constantFrom(...values)])),
).map((parts): Look => ({ ...HERO, ...parts }));

const CUTS = OUTFITS.flatMap((outfit) =>
  STYLES.flatMap((style) => SEXES.map((sex): Look => ({ ...HERO, outfit, style, sex })))
);

const standing = (look: Look) => paintPerson(look, { pose: "idle", facing: "south", frame: 0 });

Deno.test("every cut of every outfit has distinct frames, near its origin, for every pose", () => {
  CUTS.forEach((cut, index) => {
    const look = { ...cut, build: BUILDS[index % BUILDS.length], hair: index % LOOK_CHOICES.hair };
    for (const [pose, count] of entriesOf(PERSON_FRAMES)) {
      // West is east mirrored.
      for (const facing of FACINGS.filter((facing) => facing !== "west").toSpliced(index % 3, 1)) {
        const what = `${JSON.stringify(look)} ${pose} ${facing}`;
        const frames = upTo(count).map((frame) => paintPerson(look, { pose, facing, frame }));
        assertAllDiffer(frames, what);
        for (const { left, right, top, bottom, height } of frames.map(boxOf)) {
          assert.ok(left >= -28 && right <= 28 && top >= -40 && bottom <= 20, what);
          assert.ok(height >= 12 && bottom >= 0, what);
        }
      }
    }
  });
});

Deno.test("every pose looks different in each facing", () => {
  for (const [pose] of entriesOf(PERSON_FRAMES)) {
    assertAllDiffer(FACINGS.map((facing) => paintPerson(HERO, { pose, facing, frame: 0 })), pose);
  }
});

Deno.test("each part of a look shows in the figure and in the portrait", () => {
  for (const cut of CUTS) {
    for (const [part, values] of CHOICES) {
      if (part === "beard" && cut.sex === "female") continue;
      const looks = values.map((value): Look => ({ ...cut, [part]: value }));
      const what = `${part} of ${cut.outfit} ${cut.style} ${cut.sex}`;
      assertAllDiffer(looks.map(standing), what);
      if (cut.outfit === "adventurer") {
        assertAllDiffer(looks.map(paintPortrait), `portrait ${what}`);
      }
    }
  }
});

Deno.test("women and children do not wear the beard that they pass on", () => {
  for (const look of [{ ...HERO, sex: "female" }, { ...HERO, build: "child" }] as const) {
    assert.deepEqual(standing({ ...look, beard: 2 }), standing(look));
    assert.deepEqual(paintPortrait({ ...look, beard: 2 }), paintPortrait(look));
  }
});

Deno.test("an adult is about 16 by 22 and stands on the origin, and a child is shorter", () => {
  const adult = boxOf(standing({ ...HERO, hair: 1 }));
  assert.deepEqual([adult.left, adult.right, adult.top, adult.bottom], [-8, 8, -21, 2]);
  const child = boxOf(standing({ ...HERO, hair: 1, build: "child" }));
  assert.deepEqual([child.top, child.bottom], [-18, 2]);
});

Deno.test("any portrait is 32 by 32 and has the skin of its figure", () => {
  fc.assert(
    fc.property(anyLook, (look) => {
      const portrait = paintPortrait(look);
      assert.deepEqual([portrait.width, portrait.height], [32, 32]);
      for (const sprite of [portrait, standing(look)]) {
        assert.ok(pixelsOf(sprite).some(({ colour }) => colour === SKINS[look.skin][3]));
      }
    }),
    { seed: 7, numRuns: 150 },
  );
});

Deno.test("the picker has a swatch for each choice", () => {
  assert.deepEqual(
    [SKINS.length, HAIR_COLOURS.length, CLOTHS.length],
    [LOOK_CHOICES.skin, LOOK_CHOICES.hairColour, LOOK_CHOICES.cloth],
  );
});

Deno.test("a look or a frame that the art lacks is refused by name", () => {
  assert.throws(() => standing({ ...HERO, hair: 8 }), /hair must be from 0 to 7, not 8/);
  assert.throws(() => paintPortrait({ ...HERO, skin: -1 }), /skin must be from 0 to 3, not -1/);
  assert.throws(
    () => paintPerson(HERO, { pose: "roll", facing: "east", frame: 4 }),
    /"roll" has frames 0 to 3, not 4/,
  );
});

Deno.test("each nation raises a shield in its own colours", () => {
  const showing = (style: Look["style"], colour: number) =>
    pixelsOf(
      paintPerson({ ...HERO, style, cloth: 2 }, { pose: "block", facing: "south", frame: 0 }),
    )
      .filter((pixel) => pixel.colour === colour).length;
  assert.ok(showing("east", LEAF[2]) > showing("west", LEAF[2]) + 8);
  assert.ok(showing("west", PLASTER[4]) > showing("east", PLASTER[4]) + 4);
});

Deno.test("a trade shows from every side, and its nation shows in the portrait", () => {
  for (const facing of FACINGS) {
    const men = CUTS.filter(({ sex }) => sex === "male");
    assertAllDiffer(
      men.map((look) => paintPerson(look, { pose: "idle", facing, frame: 0 })),
      facing,
    );
  }
  for (const cut of CUTS) {
    assertAllDiffer(STYLES.map((style) => paintPortrait({ ...cut, style })), cut.outfit);
  }
});
