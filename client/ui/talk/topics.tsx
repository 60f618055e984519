import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LIKING } from "../../../sim/folk/hearsay/regard.ts";
import { MOST_NAME_LETTERS, type Topic, type Topics } from "../../../sim/game/asking/messages.ts";
import { capOf } from "../../input/caps.ts";
import { device } from "../../input/device.ts";
import { ButtonCap } from "../kit/cap.tsx";
import { useFocus } from "../kit/hooks.ts";
import { GoodIcon } from "../kit/picture.tsx";
import { type Browsing, LIST_COLUMNS } from "./browsing.ts";

const GOODBYE: Topic = { label: "Goodbye" };
const MARKS = { offer: "!", hand_in: "?", wyrd: "*" };
const DIGITS = 9;
/** At this much regard, a liking or a dislike is a strong one. */
const DEEP_FEELING = 4 * LIKING;

export function TopicMenu({ browsing, hasKeys }: { browsing: Browsing; hasKeys: boolean }): VNode {
  const { menu: { form, topics }, exit } = browsing, picked = browsing.picked.value;
  const list = useRef<HTMLDivElement>(null), isNaming = browsing.naming.value !== null;
  const shown = useRef<Browsing | null>(null);
  useLayoutEffect(() => {
    // A long list opens at its top, although the way out, at its foot, is what is picked.
    const preventScroll = shown.current !== browsing;
    shown.current = browsing;
    if (hasKeys) list.current?.querySelectorAll("button")[picked]?.focus({ preventScroll });
  }, [browsing, picked, hasKeys, isNaming]);
  if (isNaming) return <NameBox browsing={browsing} />;
  return (
    <div
      class={`frame topics ${form}`}
      style={{ "--columns": LIST_COLUMNS }}
      ref={list}
      role="group"
      aria-label="Topics"
    >
      {[...topics.slice(0, exit), topics[exit] ?? GOODBYE].map((topic, index) => (
        <button
          key={index}
          type="button"
          class={index === picked ? "topic picked" : "topic"}
          onFocus={() => browsing.picked.value = index}
          onClick={() => browsing.choose(index)}
        >
          <Key
            digit={index < Math.min(exit, DIGITS) ? index + 1 : null}
            isPicked={index === picked}
          />
          {topic.icon && <GoodIcon icon={topic.icon} />}
          {topic.mark && <b aria-hidden="true">{MARKS[topic.mark]}</b>}
          <span>
            <bdi>{topic.label}</bdi> {topic.note && <span class="faint">{topic.note}</span>}
          </span>
        </button>
      ))}
    </div>
  );
}

/** A blank holds a key's place, so that labels line up and none moves as the pick does. */
function Key({ digit, isPicked }: { digit: number | null; isPicked: boolean }): VNode | null {
  if (device.value === "touch") return null;
  if (digit && device.value === "keyboard") return <kbd aria-hidden="true">{digit}</kbd>;
  return <kbd aria-hidden="true" class={isPicked ? "" : "blank"}>{capOf("confirm")}</kbd>;
}

function NameBox({ browsing }: { browsing: Browsing }): VNode {
  const box = useFocus<HTMLInputElement>();
  return (
    <form
      class="frame topics naming"
      onMouseDown={(event) => event.stopPropagation()}
      onSubmit={(event) => {
        event.preventDefault();
        browsing.askAfter(box.current?.value ?? "");
      }}
    >
      <input
        ref={box}
        class="text-box"
        type="text"
        aria-label="Name to ask after"
        placeholder={`A person or a place, in up to ${MOST_NAME_LETTERS} letters`}
        maxLength={MOST_NAME_LETTERS}
        autocomplete="off"
      />
      <button type="submit" class="topic">
        <ButtonCap of="submit" /> Ask
      </button>
    </form>
  );
}

export function Standing({ menu: { regard, favours } }: { menu: Topics }): VNode | null {
  const isDeep = Math.abs(regard) >= DEEP_FEELING;
  const feeling = regard > 0
    ? isDeep ? "thinks the world of you" : "likes you"
    : isDeep
    ? "cannot abide you"
    : "dislikes you";
  const words = [
    Math.abs(regard) >= LIKING && feeling,
    favours > 0 && `owes you ${favours === 1 ? "a favour" : `${favours} favours`}`,
  ].filter(Boolean).join(", ");
  return words
    ? <span class={regard <= -LIKING ? "standing bad" : "standing"}>{words}</span>
    : null;
}
