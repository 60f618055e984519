import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CONTROL_NAMES, CONTROLS } from "../../input/controls.ts";
import { volumes } from "../../sound/volumes.ts";
import { AccountPages } from "../account/mod.tsx";
import { api } from "../api.ts";
import { Cap } from "../kit/cap.tsx";
import { Slider } from "../kit/controls.tsx";
import { Panel, type PanelProps } from "./panel.tsx";

export function Settings(
  { name, onClose, onSignedOut }: PanelProps & {
    name: string;
    onSignedOut(word: string | null): void;
  },
): VNode {
  const [fault, setFault] = useState<string | null>(null),
    [isAtAccount, setAtAccount] = useState(false);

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
        value={Math.round(volumes.master.value * 100)}
        most={100}
        step={5}
        unit="%"
        onChange={(percent) => {
          volumes.master.value = percent / 100;
        }}
      />
      <dl class="keys well">
        {CONTROL_NAMES.map((control) => (
          <div key={control}>
            <dt>{CONTROLS[control].title}</dt>
            <dd>
              <Cap of={control} />
            </dd>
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
