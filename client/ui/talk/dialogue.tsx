import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { unpackLook } from "../../../sim/folk/look.ts";
import { isMotionReduced } from "../../comfort.ts";
import { partsOf, spelt } from "../../input/caps.ts";
import { device } from "../../input/device.ts";
import { paintPortrait } from "../../paint/figures/mod.ts";
import { speak } from "../../sound/speech.ts";
import { isHeroLow } from "../hud/giving_way.ts";
import { ButtonCap, Cap, Capped, DigitCap } from "../kit/cap.tsx";
import { keepFocus, useInterval } from "../kit/hooks.ts";
import { Picture } from "../kit/picture.tsx";
import { CloseButton } from "../panels/panel.tsx";
import type { Reading } from "./reading.ts";
import { Standing, TopicMenu } from "./topics.tsx";

const TYPING = { letters: 2, everyMs: 30 };

export function DialogueBox(
  { reading, hasKeys, onKin }: { reading: Reading; hasKeys: boolean; onKin(): void },
): VNode {
  const { line, isTyping, choices, parts: [typed] } = reading,
    { speaker, annal } = line,
    { carving, browsing, menu } = reading;
  // Once, or the box would jump about while it is read. A phone's thumbs are at the foot.
  const [isLifted] = useState(() => device.peek() !== "touch" && isHeroLow());
  useInterval(() => {
    reading.type(TYPING.letters);
    speak(speaker);
  }, isTyping ? TYPING.everyMs : null);
  useLayoutEffect(() => {
    // Nobody speaks a stone: it is all there at once.
    if (carving || isMotionReduced.value) reading.type(Infinity);
  }, [reading, line.text]);
  const portrait = useMemo(() => speaker && paintPortrait(unpackLook(speaker.look)), [
    speaker?.look,
  ]);

  return (
    <section
      class={isLifted ? "dialogue lifted" : "dialogue"}
      role="dialog"
      aria-label="Dialogue"
      onMouseDown={keepFocus}
    >
      {choices.length > 0 && <Choices reading={reading} hasKeys={hasKeys} />}
      {browsing && <TopicMenu browsing={browsing} hasKeys={hasKeys} />}
      <div
        class={`frame speech ${carving ?? (speaker ? "" : "tale")}`}
        onClick={() => reading.readOn()}
      >
        {portrait && (
          <div class={carving ? "portrait dead" : "portrait"}>
            <Picture sprite={portrait} />
          </div>
        )}
        <div aria-live="polite">
          {speaker && (
            <h2>
              <bdi>{speaker.name}</bdi> <span class="faint">{speaker.title}</span>
              {menu && speaker.person === menu.person && <Standing menu={menu} />}
            </h2>
          )}
          {speaker && (
            <button
              type="button"
              class="tie-line good"
              tabIndex={-1}
              onClick={(event) => {
                event.stopPropagation();
                onKin();
              }}
            >
              <span class="capital">{speaker.tie ?? "no kin of yours"}</span>
              <ButtonCap of={device.value === "pad" ? "kin" : "family"} />
            </button>
          )}
          {annal && (
            <h2>
              {annal.title}{" "}
              <a
                href={`/chronicle/events/${annal.id}`}
                target="_blank"
                onClick={(event) => event.stopPropagation()}
              >
                in the year {annal.year} →
              </a>
            </h2>
          )}
          <Typed text={line.text} reached={typed.length} />
          <p class="unseen">{spelt(line.text)}</p>
        </div>
        {!isTyping && choices.length === 0 && !browsing && (
          <span class="read-on" aria-hidden="true">
            <Cap of="confirm" /> {reading.isLastLine ? "Close" : <span class="bob">▼</span>}
          </span>
        )}
      </div>
      {device.value === "touch" && <CloseButton onClose={() => reading.leave()} />}
    </section>
  );
}

/** The letters are drawn by CSS, so that the page holds the line once, and whole. */
function Typed({ text, reached }: { text: string; reached: number }): VNode {
  let end = 0;
  return (
    <p aria-hidden="true">
      {partsOf(text).map((part, at) => {
        const shown = Math.max(0, reached - end);
        end += typeof part === "string" ? part.length : `[${part.token}]`.length;
        return typeof part === "string"
          ? (
            <span
              key={at}
              class="typed"
              data-typed={part.slice(0, shown)}
              data-waiting={part.slice(shown)}
            />
          )
          : (
            <span key={at} class={shown > 0 ? undefined : "untyped"}>
              <Cap of={part.token} />
            </span>
          );
      })}
    </p>
  );
}

function Choices({ reading, hasKeys }: { reading: Reading; hasKeys: boolean }): VNode {
  const list = useRef<HTMLDivElement>(null), picked = reading.picked.value;
  useLayoutEffect(() => {
    if (hasKeys) list.current?.querySelectorAll("button")[picked]?.focus();
  }, [reading, picked, hasKeys]);
  return (
    <div class="frame choices" ref={list} role="group" aria-label="Answers">
      {reading.choices.map((text, index) => (
        <button
          key={index}
          type="button"
          class={index === picked ? "row picked" : "row"}
          onFocus={() => reading.picked.value = index}
          onPointerMove={() => reading.picked.value = index}
          onClick={() => reading.choose(index)}
        >
          <DigitCap index={index} />
          <span>
            <Capped text={text} />
          </span>
        </button>
      ))}
    </div>
  );
}
