import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { adopt, type Bindable, layouts, rebound, usualLayout } from "../../../input/bindings.ts";
import { nameOfCode } from "../../../input/caps.ts";
import { type Control, CONTROL_NAMES, CONTROLS, deviceOf } from "../../../input/controls.ts";
import { device } from "../../../input/device.ts";
import { playSound } from "../../../sound/mod.ts";
import { useKeys } from "../../kit/hooks.ts";

const DEVICES: Readonly<Record<Bindable, { title: string; thing: string; hint: string }>> = {
  keyboard: { title: "Keyboard", thing: "key", hint: "Pick a control, then press its new key." },
  pad: {
    title: "Gamepad",
    thing: "button",
    hint: "The left stick always walks. In menus, A picks and B closes.",
  },
};

/** Every button of a pad can be bound, so none is left to cancel with. */
const PATIENCE_MS = 5000;

export function Rebinding({ onBack }: { onBack(): void }): VNode {
  const [shown, show] = useState<Bindable>(device.peek() === "pad" ? "pad" : "keyboard");
  const [asked, ask] = useState<Control | null>(null), [word, say] = useState<string | null>(null);
  const layout = layouts.value[shown], { thing, hint } = DEVICES[shown];
  useEffect(() => {
    if (!asked || shown !== "pad") return;
    const timer = setTimeout(() => ask(null), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [asked]);

  function bind(control: Control, code: string): void {
    const outcome = rebound(layout, control, code), name = nameOfCode(code);
    playSound("refusal" in outcome ? "menuRefuse" : "menuPick");
    if ("refusal" in outcome) {
      return say(
        outcome.refusal === "reserved"
          ? `That ${thing} cannot be bound.`
          : `${CONTROLS[outcome.by].title} needs ${name}. Give it another ${thing} first.`,
      );
    }
    adopt(shown, outcome.layout);
    const { robbed } = outcome, [left] = robbed ? outcome.layout[robbed] : [];
    const loss = robbed &&
      ` ${CONTROLS[robbed].title} ${left ? `is on ${nameOfCode(left)}` : `has no ${thing}`}.`;
    say(`${CONTROLS[control].title} is now on ${name}.${loss ?? ""}`);
  }

  useKeys(({ code, repeat }) => {
    if (!asked) return false;
    if (repeat) return true;
    ask(null);
    if (code !== "Escape" && deviceOf(code) === shown) bind(asked, code);
    return true;
  });

  const turn = (to: Bindable): void => (show(to), ask(null), say(null));
  return (
    <>
      <div class="buttons">
        {(Object.keys(DEVICES) as Bindable[]).map((each) => (
          <button
            key={each}
            type="button"
            class={each === shown ? "button picked" : "button"}
            aria-pressed={each === shown}
            onClick={() => turn(each)}
          >
            {DEVICES[each].title}
          </button>
        ))}
        <p />
        <button
          type="button"
          class="button"
          onClick={() => (adopt(shown, usualLayout(shown)),
            say(`Every ${thing} is back as it was.`))}
        >
          Reset
        </button>
        <button type="button" class="button" onClick={onBack}>Back</button>
      </div>
      <ul class="well bindings">
        {CONTROL_NAMES.map((control) => (
          <li key={control}>
            <button
              type="button"
              class={control === asked ? "row picked" : "row"}
              onClick={() => (ask(control), say(null))}
              onBlur={() => control === asked && ask(null)}
            >
              <span>{CONTROLS[control].title}</span>
              {control === asked ? "..." : layout[control].filter((code) => code !== "NumpadEnter")
                .map((code) => <kbd key={code}>{nameOfCode(code)}</kbd>)}
            </button>
          </li>
        ))}
      </ul>
      <p class={asked || word ? "said" : "said faint"} role="status">
        {asked
          ? `Press a ${thing} for ${CONTROLS[asked].title}, or ${
            shown === "pad" ? "wait" : "Esc"
          } to leave it.`
          : word ?? hint}
      </p>
    </>
  );
}
