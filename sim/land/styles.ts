/** The two ways of building and dressing that the art can draw. A nation names one. */
export const STYLES = ["west", "east"] as const;
export type Style = typeof STYLES[number];
