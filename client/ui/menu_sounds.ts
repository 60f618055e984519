import { wayOf } from "../input/meanings.ts";
import { playSound } from "../sound/mod.ts";

/** Gives every button of every menu its sound, and the focus a tick as a press moves it. */
export function soundMenus(): void {
  let isMoving = false;
  addEventListener("keydown", ({ code }) => {
    isMoving = code === "Tab" || wayOf(code) !== null;
  }, { capture: true });
  addEventListener("pointerdown", () => isMoving = false, { capture: true });
  addEventListener("focusin", () => {
    if (isMoving) playSound("menuMove");
    isMoving = false;
  });
  addEventListener("keyup", () => isMoving = false, { capture: true });
  addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element && target.closest("button, [type=radio]");
    // What opens or closes a panel has the panel's sound.
    if (!pressed || pressed.matches(".close, .minimap, nav[aria-label=Panels] *, .key-bar *")) {
      return;
    }
    playSound(pressed.ariaDisabled === "true" ? "menuRefuse" : "menuPick");
  }, { capture: true });
}
