import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Icon } from "../../../sim/folk/kinds.ts";
import { paintIcon } from "../../paint/figures/mod.ts";
import type { Sprite } from "../../paint/sprite.ts";

/** A sprite as decoration. The CSS variable `--grain` is the size of one of its pixels. */
export function Picture({ sprite }: { sprite: Sprite }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height, rgba } = sprite;
  useLayoutEffect(() => {
    canvas.current?.getContext("2d")?.putImageData(new ImageData(rgba, width, height), 0, 0);
  }, [sprite]);
  return (
    <canvas
      ref={canvas}
      class="picture"
      aria-hidden="true"
      width={width}
      height={height}
      style={{ width: `calc(var(--grain) * ${width})`, height: `calc(var(--grain) * ${height})` }}
    />
  );
}

/** A sprite whose origin stands on the point that CSS gives to `.figure`. */
export function Figure({ sprite }: { sprite: Sprite }): VNode {
  const margin = `calc(var(--grain) * ${-sprite.originY}) 0 0 calc(var(--grain) * ${-sprite
    .originX})`;
  return (
    <span class="figure" style={{ margin }}>
      <Picture sprite={sprite} />
    </span>
  );
}

export function GoodIcon({ icon }: { icon: Icon }): VNode {
  return (
    <span class="icon">
      <Picture sprite={useMemo(() => paintIcon(icon), [icon])} />
    </span>
  );
}
