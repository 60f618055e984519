import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FACINGS } from "../../../sim/core/mod.ts";
import type { Look } from "../../../sim/folk/look.ts";
import { isMotionReduced } from "../../comfort.ts";
import { paintPerson, paintPortrait, PERSON_FRAMES } from "../../paint/figures/mod.ts";
import { useInterval } from "../kit/hooks.ts";
import { Figure, Picture } from "../kit/picture.tsx";

const STEP_MS = 140;
const STEPS_A_FACING = 8;

/** The face says most, so the hero walks towards the player between one turn and the next. */
const TURNS = ["south", ...FACINGS] as const;

export function HeroPreview({ look }: { look: Look }): VNode {
  const [step, setStep] = useState(0);
  useInterval(() => setStep(step + 1), isMotionReduced.value ? null : STEP_MS);
  const facing = TURNS[Math.floor(step / STEPS_A_FACING) % TURNS.length] ?? "south";
  const pose = step === 0 ? "idle" : "walk";
  const sprite = paintPerson(look, { pose, facing, frame: step % PERSON_FRAMES[pose] });
  return (
    <div class="preview" role="img" aria-label="Your hero">
      <div class="portrait">
        <Picture sprite={paintPortrait(look)} />
      </div>
      <div class="lawn">
        <Figure sprite={sprite} />
      </div>
    </div>
  );
}
