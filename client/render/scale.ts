const AIM = { width: 384, height: 216 };

/** The server sends what lies within 20 tiles across and 14 down, so no window may show more. */
export const MOST_SHOWN = { width: 560, height: 368 };

export interface Fit {
  /** Device pixels to a game pixel: always whole, so that nothing shimmers. */
  scale: number;
  cssScale: number;
  /** The window's size in game pixels, rounded up. */
  width: number;
  height: number;
}

export function fitScreen(): Fit {
  const across = innerWidth * devicePixelRatio, down = innerHeight * devicePixelRatio;
  const scale = Math.max(
    1,
    Math.round(Math.sqrt(across * down / (AIM.width * AIM.height)) - 0.1),
    Math.ceil(across / MOST_SHOWN.width),
    Math.ceil(down / MOST_SHOWN.height),
  );
  return {
    scale,
    cssScale: scale / devicePixelRatio,
    width: Math.ceil(across / scale),
    height: Math.ceil(down / scale),
  };
}
