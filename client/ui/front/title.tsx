import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Picture } from "../kit/picture.tsx";
import { paintTitle } from "./title_art.ts";

export function Title(): VNode {
  return (
    <header class="title">
      <h1>
        <Picture sprite={useMemo(paintTitle, [])} />
        <span class="unseen">Wyrdmarch</span>
      </h1>
      <p class="ribbon">Two nations, one borderland, and your fate in it.</p>
      <a class="slip to-chronicle" href="/chronicle">Read the Chronicle of this world</a>
    </header>
  );
}
