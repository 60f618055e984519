import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Kit } from "../../sim/folk/kit.ts";
import type { Asking } from "../../sim/game/family_pages.ts";
import { controlOf } from "../input/bindings.ts";
import { BOONS, type PanelName, PANELS, type Press } from "../input/controls.ts";
import { isMenuKey, isShortcut } from "../input/meanings.ts";
import { playSound } from "../sound/mod.ts";
import { ORDERS } from "../../sim/society/factions/recruits.ts";
import { kindOf, ringOf } from "./goods.ts";
import { heedShops } from "./market/visits.ts";
import type { Play } from "./play_state.ts";
import { Reading } from "./talk/reading.ts";

/** A held key repeats some thirty times a second, which the server would take for a flood. */
const REPEATS_A_STEP = 4;
/** Presses closer together than this are one search for an item. */
const SWAPPING_MS = 3000;
/** These shut when a fight begins, since the world does not wait behind them. */
const FOR_READING: readonly unknown[] = ["journal", "map", "family", "factions", "faith", "board"];

/** What lies open over the game, and so whose each key is. It knows no DOM. */
export class Overlays {
  /** One at a time, and each takes the keys that would move the hero. */
  readonly open = signal<
    | PanelName
    | "menu"
    | "chat"
    | "console"
    | "crafting"
    | "shop"
    | "board"
    | "greeting"
    | "trade"
    | "chest"
    | null
  >(
    null,
  );
  /** The network panel stays up through play, and takes no keys. */
  readonly network = signal(false);
  /** What the family panel shows. It alone can lie open over a dialogue. */
  readonly family = signal<Asking>({ view: "tree", of: null });
  /** The page at which the panel of factions, or of faith, opens. */
  readonly opening = signal("");
  /** What is typed in the chat box. It is kept while the box is shut. */
  readonly draft = signal("");
  readonly reading: ReadonlySignal<Reading | null>;
  readonly #play: Play;
  #repeats = 0;
  #swappedAtMs = -Infinity;
  /** The trade that the player has shut, though the server may not have said so yet. */
  #shutTrade: number | null = null;
  #asked: { kit: Kit; good: string } | null = null;

  constructor(play: Play) {
    this.#play = play;
    const latest = computed(() => {
      const dialogue = play.state.dialogue.value;
      return dialogue && new Reading(dialogue, (request) => play.ask(request));
    });
    this.reading = computed(() => latest.value?.left.value ? null : latest.value);
  }

  /** Keeps the game's `keysTaken` true to what is open, until the returned function is called. */
  follow(): () => void {
    const unwatch = effect(() => {
      if (this.#play.state.workplace.value) this.open.value = this.open.peek() ?? "crafting";
    });
    const unpost = effect(() => {
      if (this.#play.state.board.value) this.open.value = this.open.peek() ?? "board";
    });
    const unsummon = effect(() => {
      const { summons } = this.#play.state.society, asked = summons.value;
      // It waits for the talk that brought it up to end.
      if (!asked || this.reading.value) return;
      summons.value = null;
      this.opening.value = asked.page;
      this.open.value = this.open.peek() ?? asked.book;
    });
    let wasOpen = this.open.peek();
    const unsound = this.open.subscribe((open) => {
      if (open !== wasOpen) playSound(open ? "menuOpen" : "menuClose");
      wasOpen = open;
    });
    const unfight = this.#play.state.isFighting.subscribe((isFighting) => {
      if (isFighting && FOR_READING.includes(this.open.peek())) this.open.value = null;
    });
    const unheed = this.#heedFellows();
    const unshop = heedShops(this.#play, this);
    const unfollow = effect(() => {
      const isInTheWay = this.reading.value && !this.#isTyping && this.open.value !== "family";
      if (this.#isCutOff || isInTheWay) this.open.value = null;
      // The hero can walk while the home panel is open.
      this.#play.keysTaken.value = this.#isCutOff || (this.open.value ?? "home") !== "home" ||
        this.reading.value !== null;
    });
    return () => {
      unwatch();
      unpost();
      unsummon();
      unsound();
      unfight();
      unheed();
      unshop();
      unfollow();
    };
  }

  toggle(overlay: PanelName | "menu" | "chat" | "console"): void {
    if (overlay === "family" && this.open.value !== overlay) {
      const speaker = this.reading.value?.partner;
      const of = speaker ? { kind: "person", id: speaker.person } as const : null;
      this.family.value = { view: speaker?.tie ? "tie" : "tree", of };
    }
    this.opening.value = "";
    this.open.value = this.open.value === overlay ? null : overlay;
  }

  close(): void {
    if (this.open.value === "trade") {
      this.#shutTrade = this.#play.state.fellows.value.trade?.id ?? null;
      this.#play.ask({ kind: "fellows", to: "end_trade" });
    }
    this.open.value = null;
  }

  /** The box also reports its loss of the focus as it goes, by when a trade may be back in its place. */
  closeChat(): void {
    if (this.open.value === "chat") this.open.value = null;
  }

  orderNext(): void {
    const { order = "hold" } = this.#play.state.society.allegiance.value.retinue ?? {};
    this.#play.ask({
      kind: "order",
      order: ORDERS[(ORDERS.indexOf(order) + 1) % ORDERS.length] ?? order,
    });
  }

  /** Opens the chat on a command that names a player, for the words to be typed after it. */
  address(command: "/w" | "/report", name: string): void {
    this.draft.value = `${command} ${name}: `;
    this.open.value = "chat";
  }

  /** Says whether the key was the interface's, in which case the game must not see it. */
  press(key: Press): boolean {
    if (this.#isCutOff) return false;
    const action = this.#actionOf(key.code);
    if (!action) return this.open.value === null && (this.reading.value?.press(key) ?? false);
    this.#repeats = key.repeat ? this.#repeats + 1 : 0;
    if (!key.repeat || (key.code === "Period" && this.#repeats % REPEATS_A_STEP === 0)) {
      batch(action);
    }
    return true;
  }

  /** A trade's window is up for as long as the trade lasts, except while its player types or talks. */
  #heedFellows(): () => void {
    const { fellows, greeting } = this.#play.state;
    const isEngaged = computed(() => Boolean(fellows.value.journey || fellows.value.duel));
    const stops = [
      effect(() => {
        if (greeting.value) this.open.value = this.open.peek() ?? "greeting";
      }),
      effect(() => {
        if (isEngaged.value && this.open.peek() !== "chat") this.open.value = null;
      }),
      effect(() => {
        const { trade } = fellows.value, open = this.open.value;
        if (!trade) this.#shutTrade = null;
        if (!trade || trade.id === this.#shutTrade) {
          if (open === "trade") this.open.value = null;
        } else if (!this.#isTyping && !this.reading.value && !this.#isCutOff) {
          this.open.value = "trade";
        }
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** The link's notice covers everything, and the keys are its button's. */
  get #isCutOff(): boolean {
    return ["replaced", "outdated"].includes(this.#play.state.link.value);
  }

  get #isTyping(): boolean {
    return this.open.value === "chat" || this.open.value === "console";
  }

  #actionOf(code: string): (() => void) | null {
    const play = this.#play, console = play.state.console.value, open = this.open.value;
    if (isShortcut("close", code)) return () => this.#escape();
    if (code === "F3") return () => this.network.value = !this.network.value;
    if (console && code === "Backquote" && open !== "chat") return () => this.toggle("console");
    if (this.#isTyping) return null;
    if (console && code === "KeyP") {
      return () => play.ask({ kind: "command", text: console.paused ? "resume" : "pause" });
    }
    if (console && code === "Period") return () => play.ask({ kind: "command", text: "step" });
    // In a panel, a key that moves or picks does only that, whatever else it is bound to.
    const isOccupied = open !== null || this.reading.value !== null;
    const control = isOccupied && isMenuKey(code) ? undefined : controlOf(code);
    const [invitation] = play.state.fellows.value.invitations;
    // Friends are in menus half the time. The key that declines is also the pack's, to drop a thing.
    const isListening = open === null || open === "greeting" ||
      control === "accept" && open !== "trade";
    if (invitation && isListening && (control === "accept" || control === "decline")) {
      return () => play.ask({ kind: "fellows", to: control, invitation: invitation.id });
    }
    if (open === "trade") return null;
    if (this.reading.value) {
      return control === "family" || isShortcut("kin", code) ? () => this.toggle("family") : null;
    }
    const boon = BOONS.findIndex((each) => each === control);
    if (boon >= 0 && open === null) return () => play.ask({ kind: "invoke", boon });
    if (control === "orders" && open === null) return () => this.orderNext();
    if (control === "next item" && (open === null || open === "pack")) return () => this.holdNext();
    if (control === "chat" && open === null) return () => this.toggle("chat");
    const panel = control === "menu" ? control : PANELS.find((each) => each === control);
    return panel ? () => this.toggle(panel) : null;
  }

  /** Quick presses count on from the last that was asked for, without waiting for the server. */
  holdNext(): void {
    const { state } = this.#play, kit = state.kit.value;
    const goods = ringOf(state);
    const from = this.#asked?.kit === kit ? this.#asked.good : kit.held;
    const isFood = (good: string | null): boolean => !!good && !!kindOf(state, good).use?.heals;
    const isHurt = state.health.value <= (state.rules.value?.maxHealth ?? 0) / 2,
      nowMs = performance.now();
    // In danger, food must not be a whole ring of tools away.
    const wantsFood = isHurt && !isFood(from) && nowMs - this.#swappedAtMs > SWAPPING_MS;
    const good = wantsFood && goods.find(isFood) ||
      goods[(goods.indexOf(from ?? "") + 1) % goods.length];
    this.#swappedAtMs = nowMs;
    if (good === undefined) return;
    this.#asked = { kit, good };
    this.#play.ask({ kind: "hold", good });
  }

  #escape(): void {
    const isBare = !this.open.value && !this.reading.value;
    const { destiny, hasRoomForCard } = this.#play.state;
    if (isBare && !(hasRoomForCard && destiny.dismissCard())) this.network.value = false;
    if (this.open.value !== "family") this.reading.value?.leave();
    this.close();
  }
}
