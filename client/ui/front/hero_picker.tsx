import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Random } from "../../../sim/core/mod.ts";
import { type Features, type Look, LOOK_CHOICES, SEXES } from "../../../sim/folk/look.ts";
import type { NationChoice } from "../../../sim/game/host.ts";
import { freshCode, RecoveryCode } from "../account/recovery.tsx";
import { api } from "../api.ts";
import { Switch } from "../kit/controls.tsx";
import { useFocus } from "../kit/hooks.ts";
import { FeatureRows, Options } from "./feature_rows.tsx";
import { HeroPreview } from "./hero_preview.tsx";
import { heldInvitation } from "./invitation.ts";
import { type Invitation, Invited } from "./invited.tsx";

interface PickerProps {
  name: string;
  nations: NationChoice[];
  invitation: Invitation | null;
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

export function HeroPicker({ name, nations, invitation, onDone }: PickerProps): VNode {
  const [picked, setNation] = useState(() => chance.pick(nations));
  const inviter = invitation?.ok ? invitation.value : null;
  const offered = inviter ? nations.filter(({ id }) => id === inviter.nation) : nations;
  const nation = offered.includes(picked) ? picked : offered[0] ?? picked;
  const [features, setFeatures] = useState(anyFeatures);
  const [fault, setFault] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const [skipsOpening, setSkipsOpening] = useState(false);
  const look: Look = { ...features, build: "adult", outfit: "adventurer", style: nation.style };

  async function begin(event: Event): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    // A link that is yet to be judged, or could not be, is for the server to judge now.
    const isBad = invitation?.ok === false && invitation.status === 404;
    const token = isBad ? null : heldInvitation();
    const answer = await api.begin({
      nation: nation.id,
      features,
      invitation: token ?? undefined,
      skipsOpening,
    });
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
      {invitation && <Invited invitation={invitation} />}
      {freshCode.value && <RecoveryCode code={freshCode.value} />}
      <div class="nations">
        <Options
          label="Nation"
          options={offered.map(({ name }) => ({ name, face: name }))}
          picked={offered.indexOf(nation)}
          onPick={(index) => setNation(offered[index] ?? nation)}
        />
        <p class="faint">
          {nation.about} {!inviter && "Friends who pick the same nation start side by side."}
        </p>
      </div>
      <HeroPreview look={look} />
      <FeatureRows look={look} onChange={(change) => setFeatures({ ...features, ...change })} />

      <div class="buttons">
        <Switch label="Skip the lessons" on={skipsOpening} onChange={setSkipsOpening} />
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
