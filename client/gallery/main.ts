import { GRASS, INK, PLASTER } from "../../content/art/palette.ts";
import { loadEveryCreature } from "../paint/figures/mod.ts";
import { type Easel, easelOf } from "./easel.ts";
import { paintHalls } from "./exhibits.ts";
import type { Hall } from "./hall.ts";

const BEAT_MS = 140;
const FIRST_ZOOM = 4;

const easels: Easel[] = [];
let beat = 0;

function css(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  style: Partial<CSSStyleDeclaration>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  Object.assign(made.style, style);
  made.append(...children);
  return made;
}

function sectionOf({ title, exhibits }: Hall): HTMLElement {
  const figures = exhibits.map((exhibit) => {
    const easel = easelOf(exhibit);
    easels.push(easel);
    easel.canvas.style.width = `calc(${easel.canvas.width}px * var(--zoom))`;
    easel.canvas.style.imageRendering = "pixelated";
    const caption = element("figcaption", {}, exhibit.name);
    return element("figure", { margin: "0", textAlign: "center" }, easel.canvas, caption);
  });
  const wall = element("div", {
    display: "flex",
    flexWrap: "wrap",
    alignItems: "end",
    gap: "16px",
  });
  wall.append(...figures);
  return element("section", { padding: "0 24px 16px" }, element("h2", {}, title), wall);
}

function advance(): void {
  for (const easel of easels) easel.show(beat);
  beat++;
}

function controls(): HTMLElement {
  const zoom = element("input", {}), playing = element("input", {});
  Object.assign(zoom, { type: "range", min: 1, max: 10, value: FIRST_ZOOM });
  Object.assign(playing, { type: "checkbox", checked: true });
  const applyZoom = (): void => document.body.style.setProperty("--zoom", zoom.value);
  zoom.addEventListener("input", applyZoom);
  applyZoom();
  setInterval(() => playing.checked && advance(), BEAT_MS);

  const step = element("button", {}, "Next frame");
  step.addEventListener("click", () => {
    playing.checked = false;
    advance();
  });
  const bar = { position: "sticky", top: "0", display: "flex", gap: "24px", padding: "8px 24px" };
  return element(
    "header",
    { ...bar, alignItems: "center", background: css(INK), color: css(PLASTER[4]) },
    element("h1", { margin: "0", fontSize: "18px" }, "Wyrdmarch art"),
    element("label", {}, "Zoom ", zoom),
    element("label", {}, playing, " Playing"),
    step,
  );
}

Object.assign(document.body.style, {
  margin: "0",
  background: css(GRASS[2]),
  color: css(INK),
  font: "13px monospace",
});
await loadEveryCreature();
document.body.append(controls(), ...paintHalls().map(sectionOf));
advance();
