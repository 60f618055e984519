import { render } from "preact";
import { followDevice } from "./input/device.ts";
import { reportMishaps } from "./net/mishaps.ts";
import { startPlay } from "./play.ts";
import { fitScreen } from "./render/scale.ts";
import { awaitGesture } from "./sound/mod.ts";
import { App } from "./ui/app.tsx";

function sizePixel(): void {
  document.documentElement.style.setProperty("--px", `${fitScreen().cssScale}px`);
}

reportMishaps();
followDevice();
awaitGesture();
sizePixel();
addEventListener("resize", sizePixel);
render(<App startPlay={startPlay} />, document.getElementById("app") ?? document.body);
