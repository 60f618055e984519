import { unpackLook } from "../../sim/folk/look.ts";
import { paintPortrait } from "../paint/figures/portrait.ts";
import { openAtlas } from "./atlas_page.ts";
import "./style/mod.css";

/** A long list has many, and most are never scrolled to. */
const onlooker = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting || !(target instanceof HTMLCanvasElement)) continue;
    const { rgba, width, height } = paintPortrait(unpackLook(Number(target.dataset.look)));
    target.getContext("2d")?.putImageData(new ImageData(rgba, width, height), 0, 0);
    onlooker.unobserve(target);
  }
}, { rootMargin: "150% 0px" });
for (const canvas of document.querySelectorAll("canvas[data-look]")) onlooker.observe(canvas);

const atlas = document.getElementById("atlas");
if (atlas) openAtlas(atlas);
