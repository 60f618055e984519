/** The game's dot grows with the window. A page of tools has more to show, so its own stays small, and whole. */
export function keepDotSmall(): void {
  const size = (): void => {
    const dot = Math.max(1, Math.round(2 * devicePixelRatio)) / devicePixelRatio;
    document.documentElement.style.setProperty("--dot", `${dot}px`);
  };
  size();
  addEventListener("resize", size);
}
