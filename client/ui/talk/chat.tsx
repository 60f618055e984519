import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type ChatLine, MAX_CHAT_LENGTH } from "../../../sim/game/messages.ts";
import { device } from "../../input/device.ts";
import { Capped } from "../kit/cap.tsx";
import { keepFocus, useElapsed, useFocus } from "../kit/hooks.ts";
import type { Play } from "../play_state.ts";

const LINE_LIFE_MS = 14_000;
const LINES_WHILE_CLOSED = 5;

/** The count of letters left appears only when it starts to matter. */
const LETTERS_LEFT_WARNING = 40;

const PREFIXES: Partial<Record<ChatLine["channel"], string>> = {
  all: "[all] ",
  party: "[party] ",
  faction: "[faction] ",
  whisper: "From ",
  whispered: "To ",
};

interface ChatProps {
  play: Play;
  draft: Signal<string>;
  onClose(): void;
}

export function Chat({ play, draft, isOpen, onClose }: ChatProps & { isOpen: boolean }): VNode {
  const log = useRef<HTMLDivElement>(null), kept = play.state.chat.value;
  // Even a hidden line is restyled each time that the page changes.
  const lines = isOpen ? kept : kept.slice(-LINES_WHILE_CLOSED);
  useLayoutEffect(() => {
    if (isOpen) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [kept, isOpen]);
  return (
    <section class={isOpen ? "chat open" : "chat"} aria-label="Chat">
      <div class="log" role="log" ref={log} onMouseDown={keepFocus}>
        {/* A line's time on screen must not run out behind the notice that the land is being drawn. */}
        {lines.map((line) => <Line key={`${line.id} ${play.state.isDrawn.value}`} line={line} />)}
      </div>
      {isOpen && <ChatBox play={play} draft={draft} onClose={onClose} />}
    </section>
  );
}

function Line({ line }: { line: ChatLine }): VNode {
  const isOld = useElapsed(LINE_LIFE_MS);
  return (
    <p class={`line from-${line.channel}${isOld ? " old" : ""}`}>
      {line.from !== null && (
        <span class="from">
          {PREFIXES[line.channel]}
          <bdi>{line.from}</bdi>:{" "}
        </span>
      )}
      <bdi class={line.text.includes("\n") ? "listing" : undefined}>
        {line.from === null ? <Capped text={line.text} /> : line.text}
      </bdi>
    </p>
  );
}

function ChatBox({ play, draft, onClose }: ChatProps): VNode {
  const isLinked = play.state.link.value === "playing";
  const left = MAX_CHAT_LENGTH - draft.value.length;

  function send(event: Event): void {
    event.preventDefault();
    const text = draft.value.trim();
    if (text && !isLinked) return;
    if (text) play.ask({ kind: "chat", text });
    draft.value = "";
    onClose();
  }

  return (
    <form class="say" onSubmit={send}>
      <input
        ref={useFocus<HTMLInputElement>()}
        type="text"
        class="text-box"
        aria-label="Say"
        placeholder="Say to those near, or type /help"
        autocomplete="off"
        enterkeyhint="send"
        maxLength={MAX_CHAT_LENGTH}
        value={draft.value}
        onInput={(event) => draft.value = event.currentTarget.value}
        onKeyDown={(event) => {
          // The Enter that opened the box must not close it by being held.
          if (event.key === "Tab" || (event.key === "Enter" && event.repeat)) {
            event.preventDefault();
          }
        }}
        // A click on the game gives it the keys back, and the draft is kept. Leaving the window does not.
        onBlur={(event) => event.currentTarget.isConnected && document.hasFocus() && onClose()}
      />
      {!isLinked && <span class="fault">No server</span>}
      {isLinked && left <= LETTERS_LEFT_WARNING && <span class="faint">{left} left</span>}
      {device.value === "touch" && (
        <>
          <button type="submit" class="button primary" onMouseDown={keepFocus}>Send</button>
          <button type="button" class="button" onMouseDown={keepFocus} onClick={onClose}>
            Close
          </button>
        </>
      )}
    </form>
  );
}
