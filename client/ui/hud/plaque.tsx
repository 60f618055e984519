import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Capped } from "../kit/cap.tsx";

const UNFOLDED_MS = 8000;

interface PlaqueProps {
  class: string;
  label: string;
  title: string;
  /** It unfolds again whenever this or the title changes. */
  text: string;
  /** Stays in sight when it is folded. */
  progress?: ComponentChildren;
}

/** A lesser aim. It folds to its heading once it has been read, until it is pointed at or tapped. */
export function Plaque({ label, title, text, progress, ...rest }: PlaqueProps): VNode {
  const [isFolded, setFolded] = useState(false), [taps, setTaps] = useState(0);
  useEffect(() => {
    setFolded(false);
    const timer = setTimeout(() => setFolded(true), UNFOLDED_MS);
    return () => clearTimeout(timer);
  }, [title, text, taps]);
  return (
    <section
      class={`${rest.class} slip${isFolded ? " folded" : ""}`}
      aria-label={label}
      onMouseEnter={() => setTaps(taps + 1)}
      onClick={() => setTaps(taps + 1)}
    >
      <h3>{title}</h3>
      <p class="faint">
        <span class="advice">
          <Capped text={text} />
        </span>{" "}
        {progress}
      </p>
    </section>
  );
}
