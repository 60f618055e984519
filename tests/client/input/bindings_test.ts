import assert from "node:assert/strict";
import fc from "fast-check";
import { adopt, readLayout, rebound, usualLayout } from "../../../client/input/bindings.ts";
import { capOf, partsOf } from "../../../client/input/caps.ts";
import { type Control, CONTROL_NAMES } from "../../../client/input/controls.ts";
import { digitOf, isConfirm, isShortcut, wayOf } from "../../../client/input/meanings.ts";

const KEYS = usualLayout("keyboard"), BUTTONS = usualLayout("pad");

function bound(layout: typeof KEYS, ...changes: [Control, string][]) {
  return changes.reduce((layout, [control, code]) => {
    const outcome = rebound(layout, control, code);
    return "layout" in outcome ? outcome.layout : layout;
  }, layout);
}

function withKeys(changes: [Control, string][], check: () => void) {
  adopt("keyboard", bound(KEYS, ...changes));
  try {
    check();
  } finally {
    adopt("keyboard", KEYS);
  }
}

Deno.test("a key that is in use is swapped, and a spare one is only taken", () => {
  const swapped = bound(KEYS, ["roll", "KeyI"]), taken = bound(KEYS, ["roll", "Space"]);
  assert.deepEqual([swapped.roll, swapped.pack], [["KeyI"], ["KeyK"]]);
  assert.deepEqual([taken.roll, taken.attack], [["Space"], ["KeyJ"]]);
});

Deno.test("Escape is never bound, nor a button taken that has nothing to replace it", () => {
  assert.deepEqual(rebound(KEYS, "roll", "Escape"), { refusal: "reserved" });
  assert.deepEqual(rebound(BUTTONS, "pack", "PadStart"), { refusal: "needed", by: "menu" });
  assert.deepEqual(bound(BUTTONS, ["pack", "PadBack"]).map, []);
});

Deno.test("any run of changes leaves a layout that is read back as it was kept", () => {
  for (const [device, usual] of [["keyboard", KEYS], ["pad", BUTTONS]] as const) {
    const codes = fc.constantFrom(...Object.values(usual).flat());
    const changes = fc.array(fc.tuple(fc.constantFrom(...CONTROL_NAMES), codes), { minLength: 1 });
    fc.assert(
      fc.property(changes, (changes) => {
        const layout = bound(usual, ...changes);
        assert.deepEqual(readLayout(JSON.stringify(layout), device), layout);
      }),
      { seed: 1 },
    );
  }
});

Deno.test("a damaged layout gives way to the usual one", () => {
  const damaged = [
    "{",
    "null",
    '{"roll":7}',
    '{"roll":[]}',
    '{"roll":["KeyJ"]}',
    '{"roll":["PadA"]}',
  ];
  for (const kept of damaged) assert.deepEqual(readLayout(kept, "keyboard"), KEYS, kept);
});

Deno.test("menus follow the keys that walk and talk, which then drop nothing", () => {
  withKeys([["talk", "KeyX"], ["north", "Digit1"]], () => {
    assert.deepEqual([isConfirm("KeyX"), isConfirm("KeyE"), isShortcut("drop", "KeyX")], [
      true,
      false,
      false,
    ]);
    assert.deepEqual([wayOf("Digit1"), wayOf("KeyW"), digitOf("Digit1")], [
      { x: 0, y: -1 },
      null,
      null,
    ]);
  });
});

Deno.test("a cap follows the device and the binding, and leads through the menu if it must", () => {
  const caps = (name: Control | "walk") =>
    (["keyboard", "pad", "touch"] as const).map((device) => capOf(name, device));
  assert.deepEqual(caps("attack"), ["J", "X", "Attack"]);
  assert.deepEqual(caps("pack"), ["I", "Start ▶ Pack", "Menu ▶ Pack"]);
  withKeys([["north", "KeyZ"]], () => assert.deepEqual(caps("walk"), ["ZASD", "Stick", "Stick"]));
});

Deno.test("only the name of a control in brackets becomes a cap", () => {
  assert.deepEqual(partsOf("[next item], [party] [constructor] [[roll]]"), [
    { token: "next item" },
    ", [party] [constructor] [",
    { token: "roll" },
    "]",
  ]);
});
