import "./browser_check.ts";
import { render } from "preact";
import { followDevice } from "./input/device.ts";
import { reportMishaps } from "./net/mishaps.ts";
import { startPlay } from "./play.ts";
import { fitScreen } from "./render/scale.ts";
import { awaitGesture } from "./sound/mod.ts";
import { App } from "./ui/app.tsx";
import { showCrash } from "./ui/crash_notice.ts";
import { soundMenus } from "./ui/menu_sounds.ts";
import { listenToPads } from "./ui/pad_menus.ts";

function sizePixel(): void {
  document.documentElement.style.setProperty("--px", `${fitScreen().cssScale}px`);
}

reportMishaps(showCrash);
followDevice();
awaitGesture();
soundMenus();
listenToPads();
sizePixel();
addEventListener("resize", sizePixel);
render(<App startPlay={startPlay} />, document.getElementById("app") ?? document.body);
