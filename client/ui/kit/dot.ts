/** Text any smaller than two CSS pixels to a dot is hard to read. */
const READABLE_CSS_PIXELS = 2;

/** Every screen is laid out to fit a window with this many dots on its shorter side. */
const LEAST_DOTS = 260;

/**
 * The device pixels in a dot, the interface's own pixel. It is finer than the game's, so that text
 * leaves the world in view, and whole, so that the font stays crisp.
 */
export function dotSize(
  { gameScale, pixelRatio, shorterSide }: {
    gameScale: number;
    pixelRatio: number;
    /** In device pixels. */
    shorterSide: number;
  },
): number {
  const wanted = Math.round(Math.max(gameScale * 2 / 3, READABLE_CSS_PIXELS * pixelRatio));
  return Math.max(1, Math.min(wanted, Math.floor(shorterSide / LEAST_DOTS)));
}
