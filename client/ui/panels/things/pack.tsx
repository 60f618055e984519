import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { reckon } from "../../../../sim/action/things/reckoning.ts";
import { wordsFor } from "../../../../sim/action/things/things.ts";
import { isRemedy } from "../../../../sim/action/tools/uses.ts";
import type { Amount } from "../../../../sim/core/mod.ts";
import type { Icon } from "../../../../sim/folk/kinds.ts";
import { PACK_PLACES, type Slot, SLOTS } from "../../../../sim/folk/kit.ts";
import type { Request } from "../../../../sim/game/messages.ts";
import { capOf } from "../../../input/caps.ts";
import { device } from "../../../input/device.ts";
import { isShortcut } from "../../../input/meanings.ts";
import { bearerIn, catalogueIn, coinOf, holdablesOf, kindOf } from "../../goods.ts";
import { ButtonCap } from "../../kit/cap.tsx";
import { keepFocus, useKeys } from "../../kit/hooks.ts";
import { GoodIcon } from "../../kit/picture.tsx";
import type { PlayState } from "../../play_state.ts";
import { Panel, type PanelProps } from "../panel.tsx";
import { About } from "./about.tsx";
import { Footnote } from "./footnote.tsx";
import { inSamePlaces, placesOf } from "./places.ts";
import { Sheet, Totals, WHAT_A_POINT_GIVES } from "./sheet.tsx";

/** A slot, or a place of the pack by its number. */
type Socket = Slot | number;

/** The press that does an action. */
type Way = "confirm" | typeof SHORTCUTS[number];

interface Action {
  way: Way;
  label: string;
  request: Request | { kind: "use"; good: string };
}

const SHORTCUTS = ["hold", "drop", "drop all"] as const;

function howTo(): string {
  return {
    keyboard: `Arrows or a click choose. ${capOf("confirm")} or a double click acts.`,
    pad: `The D-pad chooses, and ${capOf("confirm")} acts.`,
    touch: "Tap a thing to see what it can do.",
  }[device.value];
}

const SLOT_ICONS: Record<Slot, Icon> = {
  weapon: "sword",
  shield: "kite_shield",
  armour: "mail",
  helm: "kettle_hat",
  trinket: "ring",
};

/** What can be done with the goods in a socket. */
function actionsFor(state: PlayState, socket: Socket, { good, count }: Amount): Action[] {
  const action = (way: Way, label: string, request: Action["request"]): Action[] => [
    { way, label, request },
  ];
  if (typeof socket === "string") {
    return action("confirm", "Take off", { kind: "take_off", slot: socket });
  }
  const { piece, use } = kindOf(state, good),
    isTaken = use !== null && (isRemedy(use) || use.isMap);
  const canHold = holdablesOf(state).includes(good) && state.kit.value.held !== good;
  return [
    ...piece ? action("confirm", "Equip", { kind: "wear", good }) : [],
    ...isTaken ? action("confirm", use.isMap ? "Read" : "Use", { kind: "use", good }) : [],
    ...canHold ? action(isTaken ? "hold" : "confirm", "Hold", { kind: "hold", good }) : [],
    ...action("drop", "Drop", { kind: "drop", good, count: 1 }),
    ...count > 1 ? action("drop all", "Drop all", { kind: "drop", good, count }) : [],
  ];
}

export function Pack({ play, onClose }: PanelProps): VNode {
  const { state } = play, bearer = bearerIn(state), catalogue = catalogueIn(state);
  const places = placesOf(catalogue, bearer), hero = reckon(catalogue, bearer.kit);
  const laid = useRef<(Amount | undefined)[]>([]);
  laid.current = inSamePlaces(laid.current, places);
  const [picked, pick] = useState<Socket>(places.length > 0 ? 0 : "weapon");
  const [hint, setHint] = useState("");
  const contentOf = (socket: Socket): Amount | undefined => {
    if (typeof socket === "number") return laid.current[socket];
    const good = bearer.kit.worn[socket];
    return good === null ? undefined : { good, count: 1 };
  };
  const content = contentOf(picked), actions = content ? actionsFor(state, picked, content) : [];
  const act = (way: Way): void => {
    const action = actions.find((each) =>
      way === "hold" ? each.request.kind === "hold" : each.way === way
    );
    if (action?.request.kind === "use") play.use(action.request.good);
    else if (action) play.ask(action.request);
  };
  // The main key is the panel's: it presses whatever has the focus.
  useKeys(({ code, repeat }) => {
    const way = SHORTCUTS.find((each) => isShortcut(each, code));
    if (way && !repeat) act(way);
    return way !== undefined;
  });

  const cell = (socket: Socket): VNode => (
    <Cell
      key={socket}
      state={state}
      socket={socket}
      content={contentOf(socket)}
      isPicked={socket === picked}
      onPick={() => {
        pick(socket);
        setHint("");
      }}
      onPress={() => act("confirm")}
    />
  );
  return (
    <Panel title="Pack" isSpread onClose={onClose}>
      <Sheet play={play} hero={hero} onAttribute={(name) => setHint(WHAT_A_POINT_GIVES[name])}>
        <div class="sockets slots" role="group" aria-label="Worn">{SLOTS.map(cell)}</div>
      </Sheet>
      <section class="carried" aria-label="Carried">
        <div class="sockets">{Array.from({ length: PACK_PLACES }, (_, place) => cell(place))}</div>
        <p class="purse">
          <GoodIcon icon="coin" /> {coinOf(state)} coin
          <span class={places.length < PACK_PLACES ? "faint" : "fault"}>
            {places.length}/{PACK_PLACES} places
          </span>
        </p>
      </section>
      <Totals hero={hero} />
      {content
        ? (
          <About thing={kindOf(state, content.good)} state={state}>
            <div class="actions" onMouseDown={keepFocus}>
              {actions.map(({ way, label }) => (
                <button
                  key={label}
                  type="button"
                  tabIndex={-1}
                  class={way === "confirm" ? "button primary" : "button"}
                  onClick={() => act(way)}
                >
                  <ButtonCap of={way} /> {label}
                </button>
              ))}
            </div>
          </About>
        )
        : (
          <p class="about faint">
            {typeof picked === "string" ? `You have no ${picked} on.` : "Nothing here."}
          </p>
        )}
      <Footnote
        state={state}
        hint={hint || (state.lostPurse.value ? "Your purse lies where you fell." : howTo())}
      />
    </Panel>
  );
}

function Cell(
  { state, socket, content, isPicked, onPick, onPress }: {
    state: PlayState;
    socket: Socket;
    content: Amount | undefined;
    isPicked: boolean;
    onPick(): void;
    onPress(): void;
  },
): VNode {
  const thing = content && kindOf(state, content.good), count = content?.count ?? 0;
  const isSlot = typeof socket === "string", potency = thing?.quality?.potency ?? 1;
  const words = !thing ? "empty" : count > 1 ? wordsFor(thing, count) : thing.name;
  const classes = ["socket well", isPicked && "picked", thing?.virtue && "rare"];
  return (
    <button
      type="button"
      class={classes.filter(Boolean).join(" ")}
      aria-label={isSlot ? `${socket}: ${words}` : words}
      aria-current={isPicked}
      onFocus={onPick}
      // One click of the mouse only picks. A key, which counts as none, or a second click acts.
      onClick={({ detail }) => detail === 0 || detail === 2 ? onPress() : onPick()}
    >
      {thing && <GoodIcon icon={thing.icon} />}
      {!thing && isSlot && (
        <span class="ghost">
          <GoodIcon icon={SLOT_ICONS[socket]} />
        </span>
      )}
      {count > 1 && <span class="count outlined">{count}</span>}
      {potency > 1 && <span class="mark better" />}
      {thing && thing.good === state.kit.value.held && (
        <span class="held outlined">
          {device.value === "touch" ? "▶" : capOf("item").slice(0, 2)}
        </span>
      )}
    </button>
  );
}
