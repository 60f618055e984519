import assert from "node:assert/strict";
import { Reading } from "../../../../client/ui/talk/reading.ts";
import type { Topic, Topics } from "../../../../sim/game/asking/messages.ts";
import { dialogueOf, recordedPlay, tap } from "../recorded_play.ts";

function readingOf(form: Topics["form"], topics: Topic[], choices: string[] = []) {
  const { play, asked } = recordedPlay(), menu = { form, topics, person: 1, regard: 0, favours: 0 };
  const reading = new Reading({ ...dialogueOf(["Well?"], choices), menu }, play.ask);
  const press = (...codes: string[]) => codes.forEach((code) => reading.press(tap(code)));
  return { reading, asked, press };
}

const labelled = (...labels: string[]) => labels.map((label) => ({ label }));
const asking = (topic: number) => ({ kind: "ask", turn: 7, topic });

Deno.test("a player who reads nothing leaves with two presses, and asks nothing", () => {
  const { asked, press } = readingOf("main", labelled("You?", "Give"));
  press("KeyE", "KeyE");
  assert.deepEqual(asked, [{ kind: "leave" }]);
});

Deno.test("a number asks at once, without waiting for the greeting to be typed", () => {
  const { asked, press } = readingOf("main", labelled("You?", "Family"));
  press("Digit3", "Digit2");
  assert.deepEqual(asked, [asking(1)]);
});

Deno.test("a list starts on Back, so that a hasty key gives nothing away, and arrows cross its rows", () => {
  const { asked, press } = readingOf("list", labelled("a", "b", "c", "d", "e", "Back"));
  press("KeyE", "KeyE", "ArrowDown", "ArrowDown", "ArrowRight", "KeyE", "Backspace");
  assert.deepEqual(asked, [asking(5), asking(4), asking(5)]);
});

Deno.test("a name is sent only once it has been typed", () => {
  const { reading, asked, press } = readingOf("list", [{ label: "By name", takesName: true }, {
    label: "Back",
  }]);
  press("Digit1");
  reading.browsing!.askAfter("  ");
  press("Digit1");
  reading.browsing!.askAfter("Maud");
  assert.deepEqual(asked, [{ ...asking(0), name: "Maud" }]);
});

Deno.test("the topics are one answer away from a quest's offer", () => {
  const { asked, press } = readingOf("aside", labelled("Something else"), ["Yes", "No"]);
  press("KeyE", "Digit3", "Digit2");
  assert.deepEqual(asked, [asking(0), { kind: "choose", turn: 7, choice: 1 }]);
});
