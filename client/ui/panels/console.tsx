import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_CHAT_LENGTH } from "../../../sim/game/messages.ts";
import { keepFocus, useFocus } from "../kit/hooks.ts";
import type { Play, PlayState } from "../play_state.ts";
import { CommandHistory } from "./command_history.ts";

export function Console({ play, isOpen }: { play: Play; isOpen: boolean }): VNode | null {
  const [history] = useState(() => new CommandHistory());
  return isOpen ? <OpenConsole play={play} history={history} /> : null;
}

function OpenConsole({ play, history }: { play: Play; history: CommandHistory }): VNode {
  const log = useRef<HTMLDivElement>(null), box = useFocus<HTMLInputElement>();
  const lines = play.state.console.value?.lines ?? [];
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lines]);

  function press(event: KeyboardEvent): void {
    const line = box.current, text = line?.value.trim();
    if (!line || event.isComposing) return;
    if (event.key === "ArrowUp") line.value = history.step("older", line.value);
    else if (event.key === "ArrowDown") line.value = history.step("newer", line.value);
    else if (event.key === "Enter" && text) {
      history.add(text);
      play.ask({ kind: "command", text });
      line.value = "";
    } else if (event.key !== "Tab") return;
    event.preventDefault();
  }

  return (
    <div
      class="veil clear"
      onMouseDown={(event) => event.target !== box.current && keepFocus(event)}
    >
      <section class="frame console" aria-label="Console">
        <div class="log" role="log" ref={log}>
          {lines.map((line, index) => <p key={index}>{line}</p>)}
        </div>
        <input
          ref={box}
          type="text"
          class="text-box"
          aria-label="Command"
          placeholder="Type help for the commands"
          autocomplete="off"
          spellcheck={false}
          maxLength={MAX_CHAT_LENGTH}
          onKeyDown={press}
        />
      </section>
    </div>
  );
}

export function PausedBadge({ state }: { state: PlayState }): VNode | null {
  const console = state.console.value;
  if (!console?.paused) return null;
  return (
    <p class="paused slip">
      Paused at tick {console.tick} <kbd>.</kbd> Step <kbd>P</kbd> Resume
    </p>
  );
}
