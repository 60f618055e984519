import { render } from "preact";
import { Door } from "./door.tsx";
import "./style/mod.css";

// The game's dot grows with the window. A desk has more to show, so its own stays small, and whole.
function sizeDot(): void {
  const dot = Math.max(1, Math.round(2 * devicePixelRatio)) / devicePixelRatio;
  document.documentElement.style.setProperty("--dot", `${dot}px`);
}

sizeDot();
addEventListener("resize", sizeDot);
render(<Door />, document.getElementById("app") ?? document.body);
