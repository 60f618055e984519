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
  const wanted = Math.max(
    Math.floor(gameScale * 2 / 3),
    Math.round(READABLE_CSS_PIXELS * pixelRatio),
  );
  return Math.max(1, Math.min(wanted, Math.floor(shorterSide / LEAST_DOTS)));
}

/** Larger text may squeeze the shorter side to this many dots. Panels then stack, and scroll. */
const FEWEST_DOTS = 190;

export interface DotRange {
  least: number;
  usual: number;
  most: number;
}

/** The sizes of a dot that a player may choose between on a screen. */
export function dotRangeOf(screen: Parameters<typeof dotSize>[0]): DotRange {
  const usual = dotSize(screen);
  return {
    least: Math.min(usual, Math.max(Math.ceil(screen.pixelRatio), Math.ceil(usual / 2))),
    usual,
    most: Math.max(usual, Math.min(2 * usual, Math.floor(screen.shorterSide / FEWEST_DOTS))),
  };
}
