import assert from "node:assert/strict";
import fc from "fast-check";
import { Overlays } from "../../../client/ui/overlays.ts";
import { ALONE } from "../../../sim/game/fellows/messages.ts";
import { dialogueOf, held, recordedPlay, tap } from "./recorded_play.ts";

function inPlay({ hasConsole = false } = {}) {
  const game = recordedPlay(), overlays = new Overlays(game.play);
  if (hasConsole) game.state.console.value = { lines: [], paused: false, tick: 0 };
  overlays.follow();
  const press = (...codes: string[]) => codes.map((code) => overlays.press(tap(code)));
  return { ...game, overlays, press };
}

const HEROS_KEYS = ["KeyW", "ArrowLeft", "Space", "KeyJ", "KeyK", "KeyE"];

Deno.test("a panel's key opens it, swaps it for another and closes it", () => {
  const { overlays, play, press } = inPlay();
  press("KeyI");
  assert.deepEqual([overlays.open.value, play.keysTaken.value], ["pack", true]);
  overlays.press(held("KeyI"));
  assert.equal(overlays.open.value, "pack");
  press("KeyM");
  assert.equal(overlays.open.value, "map");
  press("KeyM");
  assert.deepEqual([overlays.open.value, play.keysTaken.value], [null, false]);
});

Deno.test("letters typed in chat are only letters, even once a dialogue arrives", () => {
  const { overlays, state, asked, press } = inPlay({ hasConsole: true });
  press("Enter");
  state.dialogue.value = dialogueOf(["Well?"]);
  const taken = press("KeyI", "KeyQ", "KeyP", "Period", "Backquote", "KeyE", "Space", "Enter");
  assert.ok(!taken.includes(true));
  assert.deepEqual([overlays.open.value, asked], ["chat", []]);
});

Deno.test("the network panel leaves the hero's keys alone, and Escape closes it last", () => {
  const { overlays, play, press } = inPlay();
  press("F3");
  assert.equal(play.keysTaken.value, false);
  assert.ok(!press(...HEROS_KEYS).includes(true));
  press("KeyN", "Escape");
  assert.deepEqual([overlays.open.value, overlays.network.value], [null, true]);
  press("Escape");
  assert.equal(overlays.network.value, false);
});

Deno.test("Escape with nothing open does nothing", () => {
  const { overlays, asked, press } = inPlay();
  press("Escape");
  assert.deepEqual([overlays.open.value, overlays.network.value, asked], [null, false, []]);
});

Deno.test("a dialogue closes a panel, and Escape hides it before the server answers", () => {
  const { overlays, play, state, asked, press } = inPlay();
  press("KeyI");
  state.dialogue.value = dialogueOf(["Well?"]);
  assert.deepEqual([overlays.open.value, play.keysTaken.value], [null, true]);
  press("Escape", "Escape");
  assert.deepEqual([overlays.reading.value, play.keysTaken.value], [null, false]);
  assert.deepEqual(asked, [{ kind: "leave" }]);
  state.dialogue.value = dialogueOf(["Well?"]);
  assert.equal(overlays.reading.value?.line.text, "Well?");
});

Deno.test("the E that ends a dialogue does not reach the game and start another", () => {
  const { state, asked, press } = inPlay();
  state.dialogue.value = dialogueOf(["Good day."]);
  assert.deepEqual(press("KeyE", "KeyE", "KeyE"), [true, true, false]);
  assert.deepEqual(asked, [{ kind: "leave" }]);
});

Deno.test("the console's keys work only where the server offers it", () => {
  assert.deepEqual(inPlay().press("Backquote", "KeyP", "Period"), [false, false, false]);

  const { overlays, play, state, asked, press } = inPlay({ hasConsole: true });
  press("KeyP");
  state.console.value = { lines: [], paused: true, tick: 0 };
  press("Period");
  for (let repeat = 0; repeat < 7; repeat++) overlays.press(held("Period"));
  press("KeyP");
  const commands = ["pause", "step", "step", "resume"];
  assert.deepEqual(asked, commands.map((text) => ({ kind: "command", text })));
  assert.equal(play.keysTaken.value, false);
});

Deno.test("a replaced window leaves Enter to its button", () => {
  const { overlays, play, state, press } = inPlay();
  press("KeyM");
  state.link.value = "replaced";
  assert.deepEqual(press("Enter"), [false]);
  assert.deepEqual([overlays.open.value, play.keysTaken.value], [null, true]);
  state.link.value = "playing";
  assert.equal(play.keysTaken.value, false);
});

Deno.test("after any mix of keys and news, one Escape gives the hero back", () => {
  const keys = ["KeyI", "KeyN", "KeyM", "KeyO", "F3", "Enter", "Backquote", "Digit1", "Escape"];
  const event = fc.constantFrom(...keys, ...HEROS_KEYS, "offer", "greeting", "silence");
  fc.assert(
    fc.property(fc.array(event, { maxLength: 40, size: "max" }), (events) => {
      const { play, state, press } = inPlay({ hasConsole: true });
      for (const event of events) {
        if (event === "offer") state.dialogue.value = dialogueOf(["Will you?"], ["Yes", "No"]);
        else if (event === "greeting") state.dialogue.value = dialogueOf(["Good", "day."]);
        else if (event === "silence") state.dialogue.value = null;
        else press(event);
      }
      press("Escape");
      assert.equal(play.keysTaken.value, false);
      assert.ok(!press(...HEROS_KEYS).includes(true));
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("F in a dialogue shows the tie to the speaker, and Escape returns to the talk", () => {
  const { overlays, state, asked, press } = inPlay();
  const speaker = { person: 9, name: "Maud", title: "smith", tie: "your aunt", look: 0 };
  state.dialogue.value = { turn: 1, lines: [{ speaker, text: "Well?" }], choices: [] };
  assert.deepEqual(press("KeyF", "KeyE", "ArrowUp"), [true, false, false]);
  assert.deepEqual(
    [overlays.open.value, overlays.family.value],
    ["family", { view: "tie", of: { kind: "person", id: 9 } }],
  );
  press("Escape");
  assert.deepEqual([overlays.open.value, overlays.reading.value?.line.text, asked], [
    null,
    "Well?",
    [],
  ]);
  press("Escape", "KeyF");
  assert.deepEqual(overlays.family.value, { view: "tree", of: null });
});

Deno.test("an invitation takes no keys but its own two", () => {
  const { play, state, asked, press } = inPlay();
  state.fellows.value = { ...ALONE, invitations: [{ id: 7, occasion: "duel", from: "Gleb" }] };
  assert.deepEqual([play.keysTaken.value, press(...HEROS_KEYS).includes(true)], [false, false]);
  press("KeyX");
  assert.deepEqual(asked, [{ kind: "fellows", to: "decline", invitation: 7 }]);
});

Deno.test("a trade waits for a line being typed, and Escape leaves it before the server answers", () => {
  const { overlays, play, state, asked, press } = inPlay(), offer = { goods: [], hasAgreed: false };
  const trade = { id: 1, partner: "Gleb", version: 1, yours: offer, theirs: offer, hitch: null };
  press("Enter");
  state.fellows.value = { ...ALONE, trade };
  assert.equal(overlays.open.value, "chat");
  press("Escape", "KeyI");
  assert.deepEqual([overlays.open.value, asked], ["trade", []]);
  press("Escape");
  assert.deepEqual([play.keysTaken.value, asked], [false, [{ kind: "fellows", to: "end_trade" }]]);
});
