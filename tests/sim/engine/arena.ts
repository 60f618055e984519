/** A small game for the engine's tests: runners who dash, and balls that the test moves. */
import {
  between,
  coast,
  type Conditions,
  flag,
  MAX_COORDINATE,
  NetClient,
  NetServer,
  oneOf,
  type Place,
  type Player,
  type Protocol,
  type ServerTransport,
  type Settings,
  slide,
  Stepper,
  text,
  uint,
  type WorldObject,
} from "../../../sim/engine/mod.ts";

export const SPEED = 20;
export const DASH_TICKS = 12;
export const HOME = 100_000;
export const TICK_MS = 1000 / 60;
export const LAGGY = { roundTripMs: 150, jitterMs: 30 };

export interface Runner extends WorldObject {
  type: "runner";
  dash: number;
}
export interface Ball extends WorldObject {
  type: "ball" | "bomb";
  spin: number;
}
export interface Sign extends WorldObject {
  type: "sign";
  words: string;
  lit: boolean;
  colour: "red" | "green" | "blue";
}
export interface Keys {
  x: number;
  y: number;
  dash: boolean;
}
export interface ArenaShapes {
  object: Runner | (Ball & { type: "ball" }) | (Ball & { type: "bomb" }) | Sign;
  player: Place & { dash: number };
  input: Keys;
  toServer: string;
  toClient: unknown;
}
export type Thing = ArenaShapes["object"];

export const IDLE: Keys = { x: 0, y: 0, dash: false };

export function arenaProtocol(settings: Partial<Settings> = {}): Protocol<ArenaShapes> {
  return {
    version: "1",
    types: {
      runner: { fields: { dash: uint(4) }, interpolate: slide },
      ball: { fields: { spin: uint(32) }, interpolate: slide, extrapolate: coast },
      bomb: { fields: { spin: uint(32) }, interpolate: slide, urgency: 100 },
      sign: { fields: { words: text(200), lit: flag(), colour: oneOf(["red", "green", "blue"]) } },
    },
    player: { dash: uint(4) },
    input: { x: between(-1, 1), y: between(-1, 1), dash: flag() },
    idleInput: IDLE,
    parseMessage(value) {
      if (typeof value !== "string") throw new TypeError("A message is a string.");
      return value;
    },
    settings,
  };
}

export function move(state: ArenaShapes["player"], keys: Keys): ArenaShapes["player"] {
  const dash = state.dash > 0 ? state.dash - 1 : keys.dash ? DASH_TICKS : 0;
  const speed = dash > 0 ? 2 * SPEED : SPEED;
  const onMap = (at: number) => Math.min(Math.max(at, 0), MAX_COORDINATE);
  const x = onMap(state.x + keys.x * speed), y = onMap(state.y + keys.y * speed);
  return { space: state.space, x, y, dash };
}

interface ArenaOptions {
  seed?: number;
  settings?: Partial<Settings>;
  startTime?: number;
}

export class Arena {
  readonly protocol: Protocol<ArenaShapes>;
  readonly stepper;
  server!: NetServer<ArenaShapes, Runner>;
  readonly players = new Map<Runner, Player<Runner>>();
  readonly heard: string[] = [];
  readonly departures: number[] = [];
  onLoop = () => {};
  onInput = (_keys: Keys, _runner: Runner) => {};
  onSend = (_link: number, _bytes: Uint8Array) => {};
  #lastId = 0;
  #joining!: Runner;

  constructor({ seed = 1, settings, startTime }: ArenaOptions = {}) {
    this.protocol = arenaProtocol(settings);
    const tickRate = settings?.tickRate;
    this.stepper = new Stepper((transport) => this.#host(transport, startTime), { seed, tickRate });
  }

  run(ms: number) {
    this.stepper.run(ms);
  }

  add<T extends Thing>(thing: Omit<T, "id" | keyof Place> & Partial<Place>, onlyFor?: number[]): T {
    const object = { id: ++this.#lastId, space: 0, x: HOME, y: HOME, ...thing } as T;
    this.server.add(object, { onlyFor });
    return object;
  }

  addBall(place: Partial<Place> = {}, onlyFor?: number[]) {
    return this.add<Ball & { type: "ball" }>({ type: "ball", spin: 0, ...place }, onlyFor);
  }

  addRunner(place: Partial<Place> = {}) {
    return this.add<Runner>({ type: "runner", dash: 0, ...place });
  }

  /** A real client, whose keys and hooks the test holds. */
  join(conditions: Partial<Conditions> = {}, runner = this.addRunner(), protocol = this.protocol) {
    const hands = {
      keys: { ...IDLE },
      news: [] as unknown[],
      gathered: 0,
      onGather: () => {},
      onFrame: () => {},
      onSnapshot: () => {},
      /** What goes to the server in place of a packet. */
      tamper: (bytes: Uint8Array<ArrayBuffer>) => [bytes],
    };
    this.#joining = runner;
    const seat = this.stepper.join((transport) => {
      const net = new NetClient(protocol, {
        gatherInputState() {
          hands.gathered++;
          hands.onGather();
          return hands.keys;
        },
        gameLoop: (keys, state) => move(state, keys),
        receivedMessage: (message) => hands.news.push(message),
      }, { send: (bytes) => hands.tamper(bytes).forEach((sent) => transport.send(sent)) });
      return {
        net,
        transport,
        receive(bytes: Uint8Array, nowMs: number) {
          net.receive(bytes, nowMs);
          if (net.playerState) hands.onSnapshot();
        },
        update(nowMs: number) {
          net.update(nowMs);
          if (net.playerState) hands.onFrame();
        },
      };
    }, conditions);
    const { net, transport } = seat.client;
    const drawn = (id: number) => net.getWorldState()!.objects.find((object) => object.id === id);
    const player = this.players.get(runner)!;
    return Object.assign(hands, { seat, net, transport, runner, player, drawn });
  }

  #host(transport: ServerTransport, startTime?: number) {
    const server = this.server = new NetServer<ArenaShapes, Runner>(this.protocol, {
      processInputState: (keys, runner) => {
        Object.assign(runner, move(runner, keys));
        this.onInput(keys, runner);
      },
      gameLoop: () => this.onLoop(),
      receivedMessage: (_, message) => this.heard.push(message),
      left: ({ link }) => this.departures.push(link),
    }, {
      ...transport,
      send: (link, bytes) => {
        this.onSend(link, bytes);
        transport.send(link, bytes);
      },
    }, { startTime });
    return {
      connect: (link: number) => {
        this.players.set(this.#joining, server.connect(link, this.#joining));
      },
      receive: (link: number, bytes: Uint8Array) => server.receive(link, bytes),
      disconnect: (link: number) => server.disconnect(link),
      tick: () => server.tick(),
    };
  }
}

export type Guest = ReturnType<Arena["join"]>;

export function byId<T extends { id: number }>(objects: T[]): T[] {
  return objects.toSorted((a, b) => a.id - b.id);
}

/** Changes keys every few ticks, and sometimes taps the dash for a single one. */
export function fidget(guest: Guest) {
  guest.onGather = () => {
    const n = guest.gathered;
    guest.keys = {
      x: Math.floor(n / 17) % 3 - 1,
      y: Math.floor(n / 29) % 3 - 1,
      dash: n % 41 === 0,
    };
  };
}
