import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Ramp } from "../../../content/art/palette.ts";
import { Random } from "../../../sim/core/mod.ts";
import { type Features, LOOK_CHOICES, SEXES } from "../../../sim/folk/look.ts";
import type { NationChoice } from "../../../sim/game/host.ts";
import { CLOTHS, HAIR_COLOURS, SKINS } from "../../paint/figures/mod.ts";
import { api } from "../api.ts";
import { useFocus } from "../kit/hooks.ts";
import { cssColour } from "../kit/screen.ts";
import { HeroPreview } from "./hero_preview.tsx";

interface PickerProps {
  name: string;
  nations: NationChoice[];
  /** The account has a hero now, or has been signed out. */
  onDone(): Promise<void>;
}

const chance = new Random(Math.floor(Math.random() * 2 ** 32));

function anyFeatures(): Features {
  const sex = chance.pick(SEXES);
  return {
    sex,
    skin: chance.below(LOOK_CHOICES.skin),
    hair: chance.below(LOOK_CHOICES.hair),
    hairColour: chance.below(LOOK_CHOICES.hairColour),
    beard: sex === "male" ? chance.below(LOOK_CHOICES.beard) : 0,
    cloth: chance.below(LOOK_CHOICES.cloth),
  };
}

export function HeroPicker({ name, nations, onDone }: PickerProps): VNode {
  const [nation, setNation] = useState(() => chance.pick(nations));
  const [features, setFeatures] = useState(anyFeatures);
  const [fault, setFault] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);

  async function begin(event: Event): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    const answer = await api.begin({ nation: nation.id, features });
    // A 409 means that another window has begun already.
    if (answer.ok || answer.status === 409 || answer.status === 401) await onDone();
    else setFault(answer.error);
    setBusy(false);
  }

  async function signOut(): Promise<void> {
    const answer = await api.signOut();
    if (answer.ok) await onDone();
    else setFault(answer.error);
  }

  return (
    <form class="frame picker" aria-busy={busy} onSubmit={begin}>
      <h1 class="plaque">
        Who is <bdi>{name}</bdi>?
      </h1>
      <div class="nations">
        <Options
          label="Nation"
          options={nations.map(({ name }) => ({ name, text: name }))}
          picked={nations.indexOf(nation)}
          onPick={(index) => setNation(nations[index] ?? nation)}
        />
        <p class="faint">{nation.about}</p>
      </div>
      <HeroPreview
        look={{ ...features, build: "adult", outfit: "adventurer", style: nation.style }}
      />
      <FeatureRows features={features} onChange={setFeatures} />
      <div class="buttons">
        <button type="button" class="button" onClick={signOut}>Sign out</button>
        <button type="button" class="button" onClick={() => setFeatures(anyFeatures())}>
          Shuffle
        </button>
        <button type="submit" class="button primary" ref={useFocus<HTMLButtonElement>()}>
          Begin
        </button>
      </div>
      <p class="fault" role="alert">{fault}</p>
    </form>
  );
}

function FeatureRows(
  { features, onChange }: { features: Features; onChange(features: Features): void },
): VNode {
  const row = (label: string, part: keyof typeof LOOK_CHOICES, ramps?: readonly Ramp[]): VNode => (
    <Options
      label={label}
      options={Array.from({ length: LOOK_CHOICES[part] }, (_, index) => {
        if (part === "beard" && index === 0) return { name: "No beard", text: "None" };
        const number = part === "beard" ? index : index + 1;
        return { name: `${label} ${number}`, text: ramps ? "" : `${number}`, ramp: ramps?.[index] };
      })}
      picked={features[part]}
      disabled={part === "beard" && features.sex === "female"}
      onPick={(index) => onChange({ ...features, [part]: index })}
    />
  );
  return (
    <div class="features">
      <Options
        label="Born"
        options={["Daughter", "Son"].map((name) => ({ name, text: name }))}
        picked={features.sex === "female" ? 0 : 1}
        onPick={(index) => onChange({ ...features, sex: index ? "male" : "female", beard: 0 })}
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
  /** `name` is read out; `text` or a swatch of `ramp` is seen. */
  options: { name: string; text: string; ramp?: Ramp }[];
  picked: number;
  disabled?: boolean;
  onPick(index: number): void;
}

function Options({ label, options, picked, disabled, onPick }: OptionsProps): VNode {
  return (
    <div class="options" role="radiogroup" aria-label={label} aria-disabled={disabled}>
      <span aria-hidden="true">{label}</span>
      {options.map(({ name, text, ramp }, index) => (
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
          {text}
        </label>
      ))}
    </div>
  );
}
