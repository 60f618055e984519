import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import {
  type Beat,
  DESK_LIMITS,
  type DeskFault,
  type RunThrough,
  type Villager,
} from "../../../content/language/desk/mod.ts";
import { packLook } from "../../../sim/folk/look.ts";
import { paintPortrait } from "../../paint/figures/mod.ts";
import { GoodIcon, Picture } from "../../ui/kit/picture.tsx";
import type { Desk } from "../desk.ts";
import { Message, nameOf } from "../wording.tsx";
import type { Rehearsal } from "./rehearsal.ts";

const GOODS_LEADS = {
  gain: "You get",
  supposed: "Suppose you come by",
  loss: "You part with",
  pledge: "Set aside as your reward:",
};

export interface Seat {
  desk: Desk;
  rehearsal: Rehearsal;
}

export function Portrait({ villager: { look } }: { villager: Villager }): VNode {
  const sprite = useMemo(() => paintPortrait(look), [packLook(look)]);
  return (
    <span class="portrait">
      <Picture sprite={sprite} />
    </span>
  );
}

export function Stop(
  { desk, fault: { path, line, text } }: { desk: Desk; fault: DeskFault },
): VNode {
  return (
    <p class="fault">
      <Message text={text} />{" "}
      <button type="button" class="link" onClick={() => desk.open(path, { line })}>
        {nameOf(path)}, line {line}
      </button>
    </p>
  );
}

function BeatView({ beat, before, desk, rehearsal }: Seat & { beat: Beat; before?: Beat }): VNode {
  switch (beat.is) {
    case "speech":
      if (before?.is === "speech" && before.speaker.id === beat.speaker.id) {
        return <p class="speech more">{beat.text}</p>;
      }
      return (
        <p class="speech">
          <Portrait villager={beat.speaker} />
          <b>{beat.speaker.name}</b>
          {beat.text}
        </p>
      );
    case "narration":
      return <p class="narration">{beat.text}</p>;
    case "note":
      return (
        <p class="faint">
          <Message text={beat.text} />
        </p>
      );
    case "move":
      return (
        <button
          type="button"
          class={beat.isChoice ? "made" : "made awaited"}
          title="Go back to before this"
          aria-label={`Take back: ${beat.text}`}
          onClick={() => rehearsal.move(beat.number)}
        >
          {beat.text}
        </button>
      );
    case "step":
      return (
        <p class="stage">
          <b>Step {beat.name}</b>
          {beat.aim}
        </p>
      );
    case "success":
    case "failure":
      return (
        <p class={`stage ${beat.is}`}>
          <b>Quest {beat.is === "success" ? "done" : "failed"}</b>
          {beat.text}
        </p>
      );
    case "fault":
      return <Stop desk={desk} fault={beat.fault} />;
    default:
      return (
        <p class={`goods ${beat.is}`}>
          {GOODS_LEADS[beat.is]}
          {beat.goods.map(({ text, icon }) => (
            <b key={text}>{icon && <GoodIcon icon={icon} />}{text}</b>
          ))}
        </p>
      );
  }
}

export function Run({ run, ...seat }: Seat & { run: RunThrough }): VNode {
  const { beats, made, next, progress } = run,
    isAwaiting = next.some(({ move }) => "await" in move);
  const moves = useRef<HTMLDivElement>(null), wasClicked = useRef(false);
  // The button that was pressed is gone, so the keyboard goes on from what has come in its place.
  useLayoutEffect(() => {
    if (!wasClicked.current) return;
    wasClicked.current = false;
    moves.current?.querySelector("button")?.focus({ preventScroll: true });
    moves.current?.scrollIntoView({ block: "nearest" });
  }, [run]);
  const press = (act: () => void) => (): void => (wasClicked.current = true, act());
  return (
    <section class="run" aria-label="Run through">
      {beats.map((beat, index) => (
        <BeatView key={index} beat={beat} before={beats[index - 1]} {...seat} />
      ))}
      <div class="moves" ref={moves}>
        {isAwaiting && (
          <p class="faint">
            What happens next?{progress && ` (${progress.have} of ${progress.need} so far)`}
          </p>
        )}
        {made < DESK_LIMITS.moves && next.map(({ move, text }, index) => (
          <button
            key={index}
            type="button"
            class={isAwaiting ? "move awaited" : "move"}
            onClick={press(() => seat.rehearsal.move(made, move))}
          >
            {text}
          </button>
        ))}
        {made > 0 && (
          <button
            type="button"
            class="link"
            onClick={press(() => seat.rehearsal.move(0))}
          >
            Start over
          </button>
        )}
      </div>
    </section>
  );
}
