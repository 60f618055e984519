import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isFlashingReduced, isMotionReduced } from "../../../comfort.ts";
import { playSound } from "../../../sound/mod.ts";
import { volumes } from "../../../sound/volumes.ts";
import { AccountPages } from "../../account/mod.tsx";
import { api } from "../../api.ts";
import { Slider, Switch } from "../../kit/controls.tsx";
import { dotRange, setTextSize, windowSize } from "../../kit/screen.ts";
import { Panel } from "../panel.tsx";
import { Rebinding } from "./rebinding.tsx";

const VOLUMES = { master: "Volume", music: "Music", ambience: "Ambience", effects: "Effects" };

interface SettingsProps {
  name: string;
  /** Whether the network panel is up. */
  network: Signal<boolean>;
  onClose(): void;
  onSignedOut(word: string | null): void;
}

export function Settings({ name, network, onClose, onSignedOut }: SettingsProps): VNode {
  const [fault, setFault] = useState<string | null>(null);
  const [page, setPage] = useState<"Settings" | "Controls" | "Account">("Settings");
  const [cameFrom, setCameFrom] = useState(page);
  const onBack = (): void => (setCameFrom(page), setPage("Settings"));

  async function signOut(): Promise<void> {
    const answer = await api.signOut();
    if (answer.ok) onSignedOut(null);
    else setFault(answer.error);
  }

  const turn = (to: typeof page): VNode => (
    <button
      type="button"
      class={to === cameFrom ? "button picked" : "button"}
      onClick={() => setPage(to)}
    >
      {to}
    </button>
  );
  return (
    <Panel key={page} title={page} isSpread={page === "Controls"} onClose={onClose}>
      {page === "Account" && <AccountPages name={name} onBack={onBack} onSignedOut={onSignedOut} />}
      {page === "Controls" && <Rebinding onBack={onBack} />}
      {page === "Settings" && (
        <>
          <Sound />
          <Sight network={network} />
          <div class="buttons">
            <p class="faint">
              Signed in as <bdi>{name}</bdi>
            </p>
            {turn("Controls")}
            {turn("Account")}
            <button type="button" class="button" onClick={signOut}>Sign out</button>
          </div>
          <p class="fault" role="alert">{fault}</p>
        </>
      )}
    </Panel>
  );
}

function Sound(): VNode {
  return (
    <section class="well" aria-label="Sound">
      {(Object.keys(VOLUMES) as (keyof typeof VOLUMES)[]).map((part) => (
        <Slider
          key={part}
          label={VOLUMES[part]}
          value={Math.round(volumes[part].value * 100)}
          most={100}
          step={5}
          unit="%"
          onChange={(percent) => {
            volumes[part].value = percent / 100;
            playSound("menuMove");
          }}
        />
      ))}
    </section>
  );
}

function Sight({ network }: { network: Signal<boolean> }): VNode {
  const flip = (label: string, choice: Signal<boolean>): VNode => (
    <Switch
      label={label}
      on={choice.value}
      onChange={(on) => choice.value = on}
    />
  );
  // It is read on each change of the window's size, which going to full screen is.
  const isFull = windowSize.value && document.fullscreenElement !== null;
  const fill = (on: boolean): void =>
    void (on ? document.documentElement.requestFullscreen() : document.exitFullscreen())
      .catch(() => playSound("menuRefuse"));
  return (
    <section class="well sight" aria-label="Sight">
      <TextSize />
      {flip("Reduce motion", isMotionReduced)}
      {flip("Reduce flashing", isFlashingReduced)}
      {document.fullscreenEnabled && <Switch label="Full screen" on={isFull} onChange={fill} />}
      {flip("Network panel", network)}
    </section>
  );
}

/** Buttons, since a slider would move from under the finger as the text grew. */
function TextSize(): VNode {
  const { least, usual, most } = dotRange.value, { dot } = windowSize.value;
  const step = (label: string, sign: string, to: number): VNode => (
    <button
      type="button"
      class="button"
      aria-label={label}
      aria-disabled={to < least || to > most}
      onClick={() => to >= least && to <= most && setTextSize(to / usual)}
    >
      {sign}
    </button>
  );
  return (
    <div class="buttons text-size" role="group" aria-label="Text size">
      <p>Text size</p>
      {step("Smaller text", "-", dot - 1)}
      <output>{Math.round(100 * dot / usual)}%</output>
      {step("Larger text", "+", dot + 1)}
    </div>
  );
}
