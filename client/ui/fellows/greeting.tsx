import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { unpackLook } from "../../../sim/folk/look.ts";
import { type Greeting, OCCASIONS } from "../../../sim/game/fellows/messages.ts";
import { digitOf } from "../../input/meanings.ts";
import { paintPortrait } from "../../paint/figures/mod.ts";
import { DigitCap } from "../kit/cap.tsx";
import { useKeys } from "../kit/hooks.ts";
import { Picture } from "../kit/picture.tsx";
import { Panel, type PanelProps } from "../panels/panel.tsx";
import { askTo, OCCASION_LABELS } from "./deeds.tsx";

/** The small menu that the talk key opens beside another player. */
export function GreetingMenu(
  { play, greeting: { name, look, tie }, onClose, onWhisper, onReport }: PanelProps & {
    greeting: Greeting;
    onWhisper(name: string): void;
    onReport(name: string): void;
  },
): VNode {
  const isMate = play.state.fellows.value.party?.others.includes(name);
  const isMuted = play.state.fellows.value.ignored.includes(name);
  const choices = [
    ...OCCASIONS.filter((occasion) => occasion !== "part").filter((occasion) =>
      occasion !== "party" || !isMate
    ).map((occasion) => ({
      label: OCCASION_LABELS[occasion],
      choose(): void {
        askTo(play, { to: "invite", name, occasion });
        onClose();
      },
    })),
    { label: "Whisper", choose: () => onWhisper(name) },
    {
      label: isMuted ? "Unmute" : "Mute",
      choose: () => (askTo(play, { to: isMuted ? "unignore" : "ignore", name }), onClose()),
    },
    { label: "Report", choose: () => onReport(name) },
  ];
  useKeys(({ code }) => {
    const choice = choices[(digitOf(code) ?? 0) - 1];
    choice?.choose();
    return choice !== undefined;
  });
  return (
    <Panel title="Greeting" onClose={onClose}>
      <header>
        <div class="portrait">
          <Picture sprite={useMemo(() => paintPortrait(unpackLook(look)), [look])} />
        </div>
        <div>
          <h3>
            <bdi>{name}</bdi>
          </h3>
          <p class={tie ? "good capital" : "faint"}>{tie ?? "No kin of yours"}</p>
          {isMate && <p class="mate">In your party</p>}
        </div>
      </header>
      <ul class="well">
        {choices.map(({ label, choose }, index) => (
          <li key={label}>
            <button type="button" class={index === 0 ? "row picked" : "row"} onClick={choose}>
              <DigitCap index={index} /> {label}
            </button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
