import type { ComponentChildren, VNode } from "preact";
import type { Ramp } from "../../../content/art/palette.ts";
import { type Features, type Look, LOOK_CHOICES } from "../../../sim/folk/look.ts";
import { CLOTHS, HAIR_COLOURS, paintPerson, SKINS } from "../../paint/figures/mod.ts";
import { Figure } from "../kit/picture.tsx";
import { cssColour } from "../kit/screen.ts";

/** `name` is read out; `face` or a swatch of `ramp` is seen. */
interface Option {
  name: string;
  face?: ComponentChildren;
  ramp?: Ramp;
}

export function FeatureRows(
  { look, onChange }: { look: Look; onChange(change: Partial<Features>): void },
): VNode {
  const head = (change: Partial<Features>): VNode => (
    <span class="head">
      <Figure
        sprite={paintPerson({ ...look, ...change }, { pose: "idle", facing: "south", frame: 0 })}
      />
    </span>
  );
  const row = (label: string, part: keyof typeof LOOK_CHOICES, ramps?: readonly Ramp[]): VNode => (
    <Options
      label={label}
      options={Array.from({ length: LOOK_CHOICES[part] }, (_, index) => ({
        name: part === "beard" ? (index ? `Beard ${index}` : "No beard") : `${label} ${index + 1}`,
        ...ramps ? { ramp: ramps[index] } : { face: head({ [part]: index }) },
      }))}
      picked={look[part]}
      disabled={part === "beard" && look.sex === "female"}
      onPick={(index) => onChange({ [part]: index })}
    />
  );
  return (
    <div class="features">
      <Options
        label="Born"
        options={["Daughter", "Son"].map((name) => ({ name, face: name }))}
        picked={look.sex === "female" ? 0 : 1}
        onPick={(index) => onChange({ sex: index ? "male" : "female", beard: 0 })}
      />
      {row("Skin", "skin", SKINS)}
      {row("Hair", "hair")}
      {row("Colour", "hairColour", HAIR_COLOURS)}
      {row("Beard", "beard")}
      {row("Cloth", "cloth", CLOTHS)}
    </div>
  );
}

interface OptionsProps {
  label: string;
  options: Option[];
  picked: number;
  disabled?: boolean;
  onPick(index: number): void;
}

export function Options({ label, options, picked, disabled, onPick }: OptionsProps): VNode {
  return (
    <div class="options" role="radiogroup" aria-label={label} aria-disabled={disabled}>
      <span aria-hidden="true">{label}</span>
      {options.map(({ name, face, ramp }, index) => (
        <label
          key={name}
          class="option"
          style={ramp && {
            "--shade": cssColour(ramp[1]),
            "--face": cssColour(ramp[2]),
            "--light": cssColour(ramp[3]),
          }}
        >
          <input
            type="radio"
            name={label}
            aria-label={name}
            checked={index === picked}
            disabled={disabled}
            onChange={() => onPick(index)}
          />
          {face}
        </label>
      ))}
    </div>
  );
}
