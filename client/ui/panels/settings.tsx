import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { AccountPages } from "../account/mod.tsx";
import { api } from "../api.ts";
import { ALL_CONTROLS, CONSOLE_CONTROLS } from "../keys.ts";
import { Slider } from "../kit/controls.tsx";
import { recall, remember } from "../memory.ts";
import type { Play } from "../play_state.ts";
import { Panel, type PanelProps } from "./panel.tsx";

export function restoreVolume(play: Play): void {
  const volume = parseFloat(recall("volume") ?? "");
  if (volume >= 0 && volume <= 1) play.volume.value = volume;
}

export function Settings(
  { play, name, onClose, onSignedOut }: PanelProps & {
    name: string;
    onSignedOut(word: string | null): void;
  },
): VNode {
  const [fault, setFault] = useState<string | null>(null),
    [isAtAccount, setAtAccount] = useState(false);
  const controls = [...ALL_CONTROLS, ...play.state.console.value ? CONSOLE_CONTROLS : []];

  async function signOut(): Promise<void> {
    const answer = await api.signOut();
    if (answer.ok) onSignedOut(null);
    else setFault(answer.error);
  }

  if (isAtAccount) {
    return (
      <Panel title="Account" onClose={onClose}>
        <AccountPages name={name} onBack={() => setAtAccount(false)} onSignedOut={onSignedOut} />
      </Panel>
    );
  }
  return (
    <Panel title="Settings" onClose={onClose}>
      <Slider
        label="Volume"
        value={Math.round(play.volume.value * 100)}
        most={100}
        step={5}
        unit="%"
        onChange={(percent) => {
          play.volume.value = percent / 100;
          remember("volume", String(percent / 100));
        }}
      />
      <dl class="keys well">
        {controls.map(({ keys, does }) => (
          <div key={does}>
            <dt>{does}</dt>
            <dd>{keys.map((key) => <kbd key={key}>{key}</kbd>)}</dd>
          </div>
        ))}
      </dl>
      <div class="buttons">
        <p class="faint">
          Signed in as <bdi>{name}</bdi>
        </p>
        <button type="button" class="button" onClick={() => setAtAccount(true)}>Account</button>
        <button type="button" class="button" onClick={signOut}>Sign out</button>
      </div>
      <p class="fault" role="alert">{fault}</p>
    </Panel>
  );
}
