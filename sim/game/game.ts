import { type Change, COIN, countOf, type HeroId, TILE, tileOf } from "../core/mod.ts";
import type { Ways } from "./boards/ways.ts";
import { NetServer } from "../engine/mod.ts";
import { die } from "../folk/lifetimes/deaths.ts";
import { slowAgeing } from "../folk/lifetimes/mod.ts";
import { type Hero, settlementOf } from "../folk/people.ts";
import { nationsOf } from "../folk/vocabulary.ts";
import type { Lore } from "../lore/mod.ts";
import type { Theatre } from "../story/mod.ts";
import { beginHero } from "./beginning.ts";
import { ORIGIN_TABLE } from "./creation.ts";
import type { RollCall } from "./days/roll_call.ts";
import { digestOf, Tally } from "./digest.ts";
import { Foreground, type HeroBody } from "./foreground.ts";
import type {
  CharacterSheet,
  GameHost,
  GameInput,
  GameOptions,
  Inviter,
  NationChoice,
  Whereabouts,
} from "./host.ts";
import { CHUNK_TABLE } from "./living_land.ts";
import { protocolOf, type Wire } from "./protocol.ts";
import { Refusal } from "./refusal.ts";
import { renameHero } from "./renaming.ts";
import { Saves } from "./saves.ts";
import { Systems } from "./systems.ts";
import { announce } from "./tidings.ts";
import { World } from "./world.ts";

/** The WebSocket close code for a breach of policy. */
const NO_CHARACTER = 1008;

/** A whole world in play, wired to the engine. Its host gives it inputs, ticks and a store. */
export class Game {
  readonly world: World;
  readonly #host: GameHost;
  readonly #foreground: Foreground;
  readonly #saves: Saves;
  readonly #systems: Systems;
  readonly #tally: Tally;
  readonly #heroesByAccount = new Map<string, HeroId>();
  readonly #options: GameOptions;
  #isAtRest = true;

  constructor(
    stored: Change[],
    { lore, host, options }: { lore: Lore; host: GameHost; options: GameOptions },
  ) {
    this.#host = host;
    this.#options = options;
    this.world = new World(stored, lore);
    this.#tally = new Tally(this.world.records, [CHUNK_TABLE, ORIGIN_TABLE]);
    this.#saves = new Saves(this.world.records, (save) => host.save(save));
    if (options.ageingYears) slowAgeing(this.world.records, options.ageingYears);
    this.#foreground = new Foreground(this.#openEngine(options));
    this.#systems = new Systems(this.world, {
      foreground: this.#foreground,
      saves: this.#saves,
      log: (line) => host.log(line),
      offersConsole: options.console,
    });
    for (const { account, id } of this.world.folk.heroes.values()) {
      this.#heroesByAccount.set(account, id);
    }
  }

  /** Where the stories play, for a writer's tools to cast one in. */
  get theatre(): Theatre {
    return this.#systems.on.stories.theatre;
  }

  /** The roads that a trek follows. */
  get ways(): Ways {
    return this.#systems.on.treks.ways;
  }

  apply(input: GameInput): void {
    const { net } = this.#foreground;
    switch (input.kind) {
      case "begin":
        return this.#begin(input);
      case "connect":
        return this.#connect(input);
      case "trek":
        return this.#systems.on.treks.setOut(this.#writerOf(input.account), input.to);
      case "bury":
        return void die(this.world, input.person, { text: "", annal: null });
      case "bytes":
        return net.receive(input.link, input.bytes);
      case "disconnect":
        return net.disconnect(input.link);
      case "stored":
        return this.#saves.stored(input.save);
      case "lore":
        this.world.lore = input.lore;
        return this.#systems.on.stories.reload(input.lore);
      case "shed":
        return void (this.#foreground.slack = input.slack);
      case "announce":
        return announce(this.#foreground, input.text);
      case "rename":
        return this.#rename(input);
      case "try_quest":
        return this.#systems.tryStory(this.#writerOf(input.account), input.quest);
      case "try_weird": {
        const { weirds } = this.#systems.on, hero = this.#writerOf(input.account);
        return void (input.places
          ? weirds.place(hero, input.weird)
          : weirds.try(hero, input.weird));
      }
    }
  }

  /** The calendar stands still while nobody is in the world. */
  tick(): void {
    const systems = this.#systems;
    if (!systems.isEmpty) {
      this.#isAtRest = false;
      this.#foreground.net.tick();
    }
    systems.settle();
    this.world.keepLuck();
    if (!systems.isEmpty) return this.#saves.tick();
    if (!this.#isAtRest) {
      systems.rest();
      this.#foreground.clear(this.#openEngine(this.#options));
      this.#isAtRest = true;
    }
    this.#saves.idle();
  }

  /** Where in the open air each who is playing stands, in tiles. */
  whereabouts(): Whereabouts {
    const players = this.#foreground.heroes.values().filter(({ player }) => player).map((body) => {
      const { x, y } = this.world.land.outdoorsOf(body);
      return { name: body.name, x: tileOf(x), y: tileOf(y) };
    }).toArray();
    return { size: this.world.plan.size, players };
  }

  /** Passes hours in the ledgers alone, as if nobody were near any settlement. */
  runHours(hours: number): void {
    this.#systems.on.background.runHours(hours);
  }

  /** Where the bodies of the villagers near any player are at this moment. */
  rollCall(): RollCall {
    return this.#systems.on.villagers.rollCall();
  }

  isTrekking(account: string): boolean {
    return this.#systems.on.treks.has(this.#writerOf(account));
  }

  saveNow(): void {
    this.world.keepLuck();
    this.#saves.saveNow();
  }

  /** About 2 ms of work for a tick with time to spare. False once all the land is stored. */
  storeNextChunk(): boolean {
    return this.world.land.storeNextChunk();
  }

  chunkAt(address: string): Uint8Array | null {
    return this.world.land.bytesAt(address);
  }

  sheetOf(account: string): CharacterSheet | null {
    const hero = this.#heroOf(account);
    if (!hero) return null;
    const { spot, health, stock } = hero;
    const items = Object.fromEntries(Object.entries(stock).filter(([good]) => good !== COIN));
    const [x, y] = [spot.x / TILE, spot.y / TILE];
    return { space: spot.space, x, y, health, coin: countOf(stock, COIN), items };
  }

  inviterOf(account: string): Inviter | null {
    const hero = this.#heroOf(account);
    if (!hero) return null;
    const village = settlementOf(this.world.folk, hero).name;
    return { name: hero.name, nation: hero.nation, village };
  }

  nations(): NationChoice[] {
    return [...nationsOf(this.world.lore).values()]
      .map(({ id, name, about, style }) => ({ id, name, about, style }));
  }

  /** Stands for every record and body. The land as it was made is left out: play cannot alter it. */
  hash(): string {
    const bodies = [...this.#foreground.bodies()].map((body) =>
      Object.entries(body).filter(([, value]) => typeof value !== "object")
    );
    return digestOf([this.#tally.read(), bodies]);
  }

  #heroOf(account: string): Readonly<Hero> | null {
    const id = this.#heroesByAccount.get(account);
    return id === undefined ? null : this.world.folk.heroes.get(id);
  }

  #writerOf(account: string): HeroId {
    const hero = this.#heroesByAccount.get(account);
    if (hero === undefined) throw new Refusal("This account has no character yet.");
    return hero;
  }

  #begin(input: Extract<GameInput, { kind: "begin" }>): void {
    if (this.#heroOf(input.account)) throw new Refusal("This account already has a character.");
    const inviter = input.inviter === undefined ? null : this.#heroOf(input.inviter);
    if (input.inviter !== undefined && !inviter) {
      throw new Refusal("Whoever sent that invitation has no character in this world.");
    }
    this.#heroesByAccount.set(input.account, beginHero(this.world, input, inviter).id);
    this.saveNow();
  }

  #rename({ account, name }: Extract<GameInput, { kind: "rename" }>): void {
    const hero = this.#heroOf(account);
    if (!hero) return;
    const body = this.#foreground.heroes.get(hero.id);
    renameHero(this.world, hero.id, name);
    if (body) body.name = hero.name;
  }

  #connect({ link, account, atMs }: Extract<GameInput, { kind: "connect" }>): void {
    const id = this.#heroesByAccount.get(account);
    if (id === undefined) {
      return this.#host.close(link, { code: NO_CHARACTER, reason: "There is no character yet." });
    }
    this.#systems.on.treks.end(id);
    if (atMs !== undefined) this.#systems.on.destinies.expect(id, atMs);
    this.#foreground.net.connect(
      link,
      this.#systems.on.heroes.bodyOf(this.world.folk.heroes.get(id)),
    );
  }

  #openEngine({ build, settings }: GameOptions): NetServer<Wire, HeroBody> {
    return new NetServer<Wire, HeroBody>(protocolOf(build, settings), {
      processInputState: (keys, body) => this.#systems.play(body, keys),
      gameLoop: () => this.#systems.tick(),
      receivedMessage: ({ object }, request) => this.#systems.answer(object, request),
      joined: (player) => {
        player.object.player = player;
        this.#systems.joined(player.object);
      },
      refused: (body, fault) => this.#systems.refused(body, fault),
      left: (player) => {
        if (player.object.player !== player) return;
        player.object.player = null;
        this.#systems.left(player.object);
      },
    }, this.#host);
  }
}
