import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Point } from "../../../sim/core/mod.ts";
import { deviceOf } from "../../input/controls.ts";
import { device } from "../../input/device.ts";
import { wayOf } from "../../input/meanings.ts";
import { playSound } from "../../sound/mod.ts";
import { useKeys } from "./hooks.ts";
import { controlsIn } from "./steering.ts";

const ROWS = {
  plain: ["1234567890/", "qwertyuiop:", "asdfghjkl'?", "zxcvbnm,.-!"],
  shifted: ["@#$%&*()_+=", "QWERTYUIOP;", 'ASDFGHJKL"?', "ZXCVBNM,.-!"],
};
const COLUMNS = 11;
const LEGEND = { A: "Type", X: "Delete", Y: "Space", LB: "Shift", Start: "Done" };
const MOST_SHOWN = 32;

const TEXT_BOX = "input:is([type=text], [type=password]):read-write";
/** These appear only to be typed in, so they need no press to bring the keyboard up. */
const EAGER = ":is(.say, .naming) input";

function boxAt(target: EventTarget | null): HTMLInputElement | null {
  return target instanceof HTMLInputElement && target.matches(TEXT_BOX) ? target : null;
}

function write(box: HTMLInputElement, text: string): void {
  if (box.maxLength >= 0 && text.length > box.maxLength) return playSound("menuRefuse");
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  playSound("menuPick");
}

/** Chat and a name to ask after are sent. In any other form, the focus goes on to what follows. */
function finish(box: HTMLInputElement): void {
  const controls = box.form ? controlsIn(box.form) : [];
  if (box.form?.matches(".say, .naming")) box.form.requestSubmit();
  else controls[controls.indexOf(box) + 1]?.focus();
}

/** Types into a text box by pad. The focus stays in the box, and this keeps a cursor of its own. */
export function ScreenKeyboard(): VNode | null {
  const [box, setBox] = useState<HTMLInputElement | null>(null), [text, setText] = useState("");
  const [at, setAt] = useState<Point>({ x: 0, y: 1 }), [isShifted, shift] = useState(false);
  const rows = ROWS[isShifted ? "shifted" : "plain"];
  const open = (opened: HTMLInputElement | null): void => {
    setBox(opened);
    setText(opened?.value ?? "");
  };
  useEffect(() => {
    const follow = ({ target }: Event): void => {
      const focused = boxAt(target);
      open(device.peek() === "pad" && focused?.matches(EAGER) ? focused : null);
    };
    addEventListener("focusin", follow);
    return () => removeEventListener("focusin", follow);
  }, []);

  useKeys(({ code, target }) => {
    if (deviceOf(code) !== "pad") return false;
    if (!box || box !== target) {
      const wanted = code === "PadA" ? boxAt(target) : null;
      open(wanted);
      return wanted !== null;
    }
    const way = wayOf(code);
    if (way) {
      setAt({
        x: (at.x + way.x + COLUMNS) % COLUMNS,
        y: (at.y + way.y + rows.length) % rows.length,
      });
      playSound("menuMove");
    } else if (code === "PadA") write(box, box.value + rows[at.y]?.[at.x]);
    else if (code === "PadX") write(box, [...box.value].slice(0, -1).join(""));
    else if (code === "PadY") write(box, `${box.value} `);
    else if (code === "PadLB") shift(!isShifted);
    else if (code === "PadB" || code === "PadStart") setBox(null);
    if (code === "PadStart") finish(box);
    setText(box.value);
    // A box that is only there to be typed in closes with its keyboard.
    return code !== "PadB" || !box.matches(EAGER);
  });

  if (!box?.isConnected || device.value !== "pad") return null;
  const isLow = box.getBoundingClientRect().top > innerHeight / 2;
  const shown = box.type === "password" ? "*".repeat(text.length) : text;
  return (
    <div class={`frame screen-keyboard ${isLow ? "above" : "below"}`} aria-hidden="true">
      <p class="well">
        <span class="faint">{box.ariaLabel ?? box.labels?.[0]?.textContent}:</span>{" "}
        {shown.slice(-MOST_SHOWN)}_
      </p>
      <div class="letters">
        {rows.flatMap((row, y) =>
          [...row].map((letter, x) => (
            <span key={`${x} ${y}`} class={x === at.x && y === at.y ? "picked" : undefined}>
              {letter}
            </span>
          ))
        )}
      </div>
      <p class="legend">
        {Object.entries(LEGEND).map(([button, does]) => (
          <span key={button}>
            <kbd>{button}</kbd> {does}
          </span>
        ))}
      </p>
    </div>
  );
}
