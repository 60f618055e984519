import assert from "node:assert/strict";
import { dotRangeOf, dotSize } from "../../../../client/ui/kit/dot.ts";

Deno.test("a dot is finer than a game pixel, yet readable, and leaves room for a panel", () => {
  const screens = [
    { gameScale: 2, pixelRatio: 1, shorterSide: 600 },
    { gameScale: 3, pixelRatio: 1, shorterSide: 720 },
    { gameScale: 4, pixelRatio: 1, shorterSide: 900 },
    { gameScale: 5, pixelRatio: 1.25, shorterSide: 1080 },
    { gameScale: 10, pixelRatio: 2, shorterSide: 2160 },
    { gameScale: 7, pixelRatio: 3, shorterSide: 1170 },
    { gameScale: 1, pixelRatio: 1, shorterSide: 200 },
  ];
  assert.deepEqual(screens.map(dotSize), [2, 2, 2, 3, 6, 4, 1]);
});

Deno.test("text can be made larger on a laptop and on a phone", () => {
  const laptop = dotRangeOf({ gameScale: 3, pixelRatio: 1, shorterSide: 648 });
  const phone = dotRangeOf({ gameScale: 7, pixelRatio: 3, shorterSide: 1170 });
  assert.deepEqual([laptop, phone], [{ least: 1, usual: 2, most: 3 }, {
    least: 3,
    usual: 4,
    most: 6,
  }]);
});
