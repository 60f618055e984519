import assert from "node:assert/strict";
import { Reading } from "../../../../client/ui/talk/reading.ts";
import { dialogueOf, held, recordedPlay, tap } from "../recorded_play.ts";

function readingOf(lines: string[], choices: string[] = []) {
  const { play, asked } = recordedPlay();
  const reading = new Reading(dialogueOf(lines, choices), play.ask);
  const press = (...codes: string[]) => codes.forEach((code) => reading.press(tap(code)));
  return { reading, asked, press };
}

Deno.test("a key completes a line, then turns to the next, and at the end leaves", () => {
  const { reading, asked, press } = readingOf(["One.", "Two."]);
  press("Space");
  assert.deepEqual(reading.parts, ["One.", ""]);
  press("Enter");
  assert.deepEqual(reading.parts, ["", "Two."]);
  press("KeyJ");
  assert.deepEqual(asked, []);
  press("KeyE");
  assert.deepEqual([asked, reading.left.value], [[{ kind: "leave" }], true]);
});

Deno.test("the held key that opened a dialogue does not read it", () => {
  const { reading } = readingOf(["One."]);
  assert.equal(reading.press(held("KeyE")), true);
  assert.deepEqual(reading.parts, ["", "One."]);
});

Deno.test("typing never splits a character", () => {
  const { reading } = readingOf(["𐌰𐌱"]);
  reading.type(1);
  assert.deepEqual(reading.parts, ["𐌰", "𐌱"]);
});

Deno.test("nothing can be answered until the question is out", () => {
  const { reading, asked, press } = readingOf(["Listen.", "Will you?"], ["Yes", "No"]);
  press("KeyE", "Digit1", "KeyE", "Digit1", "ArrowDown");
  assert.deepEqual([reading.choices, reading.picked.value, asked], [[], 0, []]);
  press("KeyE", "Digit3", "Numpad2");
  assert.deepEqual(asked, [{ kind: "choose", turn: 7, choice: 1 }]);
});

Deno.test("the arrows go round the answers, and a click on the text picks none", () => {
  const { reading, asked, press } = readingOf(["Which?"], ["Oak", "Ash", "Thorn"]);
  reading.readOn();
  reading.readOn();
  press("ArrowUp", "KeyW", "KeyS", "KeyE");
  assert.deepEqual(asked, [{ kind: "choose", turn: 7, choice: 2 }]);
});

Deno.test("a turn with answers and no lines can be answered", () => {
  assert.deepEqual(readingOf([], ["Go on"]).reading.choices, ["Go on"]);
});
