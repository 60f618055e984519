import type { VNode } from "preact";

export function Backdrop(): VNode {
  return <div class="backdrop" />;
}
