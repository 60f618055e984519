import { delvingOf, tenantsOf } from "../../action/sites/words.ts";
import { AHEAD, centreOf, distance, TILE, type Tile, tileOf } from "../../core/mod.ts";
import { Prop } from "../../land/mod.ts";
import type { HeroBody } from "../foreground.ts";
import type { Rules } from "../messages.ts";
import { tellTiding } from "../tidings.ts";
import { surveysOf } from "./charts.ts";
import type { Delve } from "./delve.ts";
import type { Garrison } from "./garrison.ts";
import { tilesAtHand } from "./handles.ts";
import { workLock } from "./locks.ts";
import type { ArmedTrap } from "./messages.ts";
import { tread, workTrial } from "./puzzles.ts";
import { trapBlowOn } from "./traps.ts";
import { isSameTile } from "./trials.ts";
import { viewOf } from "./views.ts";

/** What a blade works, and what a flame does, as well as a hand. */
const STRUCK: readonly Prop[] = [Prop.redOrb, Prop.blueOrb, Prop.thicket];
const KINDLED: readonly Prop[] = [Prop.torch, Prop.thicket];

const HIDING: readonly Prop[] = [Prop.falseWall, Prop.breach, Prop.ashes];

/** About when a swing is at its height. */
const TOUCH_TICK = 7;

/** One hero's time in a site: where they are, what is under their feet, and what they have been told. */
export class Visit {
  #space: number | null = null;
  #tile: Tile = [-1, -1];
  #traps: ArmedTrap[] = [];
  #told = { changes: -1, view: "" };

  constructor(readonly body: HeroBody, readonly delve: Delve, readonly garrison: Garrison) {}

  /** Call when a link has been opened, and knows nothing of the site. */
  greet(): void {
    const { body, delve } = this, surveys = surveysOf(delve.layout);
    this.#space = null;
    this.#told = { changes: -1, view: "" };
    this.#look();
    this.brief();
    delve.showChests(body);
    const rooms = delve.delver(body).seen.flatMap((room) => surveys[room]?.chart ?? []);
    delve.on.foreground.tell(body, { kind: "site_rooms", site: delve.plan.id, rooms });
  }

  announceTenants(): void {
    const { body, delve: { world, plan, state, on } } = this;
    const { signs = [] } = tenantsOf(world.lore).get(state.tenants ?? "") ?? {};
    const sign = state.clearedAt === null && signs[Math.abs(plan.salt) % signs.length];
    if (sign) tellTiding(on.foreground, body, sign);
  }

  /** Call after each of the hero's ticks. */
  stepped(rules: Rules): void {
    const { body, delve: { on: { foreground: { net }, fights } } } = this;
    this.#look();
    if (body.actTick === TOUCH_TICK) this.#touch(rules);
    if (this.#traps.length === 0) return;
    const time = body.player ? net.timeSeenBy(body.player) : net.time;
    const blow = trapBlowOn(body, { traps: this.#traps, time, moves: rules.attacks });
    if (blow) fights.suffer(body, { blow, creature: null });
  }

  brief(): void {
    const { body, delve } = this;
    if (this.#told.changes === delve.changes) return;
    const site = viewOf(delve, body, this.garrison), view = JSON.stringify(site);
    if (view !== this.#told.view) delve.on.foreground.tell(body, { kind: "site", site });
    this.#told = { changes: delve.changes, view };
  }

  #look(): void {
    const { body, delve } = this, tile: Tile = [tileOf(body.x), tileOf(body.y)];
    const isNewFloor = body.space !== this.#space;
    if (!isNewFloor && isSameTile(tile, this.#tile)) return;
    this.#tile = tile;
    if (isNewFloor) this.#comeOntoFloor();
    this.#chart(tile);
    const room = delve.world.land.sites.roomAt(body)?.id, from = delve.visitors.get(body) ?? null;
    if (room !== undefined && room !== from) {
      delve.visitors.set(body, room);
      delve.changes++;
      delve.world.events.emit({ kind: "room_entered", ...delve.about(body), from }, body);
    }
    if (body.transit === "none") tread(delve, body, tile);
  }

  #comeOntoFloor(): void {
    const { body, delve } = this, { space } = body, move = delvingOf(delve.world.lore).spikes.tag;
    this.#space = space;
    this.#traps = delve.layout.traps.filter(({ floor }) => floor === delve.floorOf(body))
      .map(({ room: _room, floor: _floor, ...trap }) => ({ ...trap, move }));
    delve.changes++;
    delve.on.foreground.tell(body, { kind: "site_traps", space, traps: this.#traps });
  }

  #chart([x, y]: Tile): void {
    const { body, delve } = this, { layout, plan, on } = delve, floor = delve.floorOf(body);
    const index = y * (layout.floors[floor]?.width ?? 0) + x, { seen } = delve.delver(body);
    for (const { chart, inSight } of surveysOf(layout)) {
      if (chart.floor !== floor || !inSight.has(index) || seen.includes(chart.id)) continue;
      delve.editDelver(body).seen.push(chart.id);
      on.foreground.tell(body, { kind: "site_rooms", site: plan.id, rooms: [chart] });
      const underfoot = delve.world.land.terrain.propAt({ space: body.space, x, y });
      if (layout.graph.rooms[chart.id]?.role !== "secret" || !HIDING.includes(underfoot)) continue;
      delve.cue("secret", centreOf([x, y], body.space));
      tellTiding(on.foreground, body, "A secret!");
    }
  }

  #touch({ use }: Rules): void {
    const { body, delve } = this, { space, facing, act } = body, { terrain } = delve.world.land;
    const props = act === "attack" ? STRUCK : act === "use" && use?.isLight ? KINDLED : [];
    const ahead = { x: body.x + AHEAD[facing].x * TILE, y: body.y + AHEAD[facing].y * TILE };
    const tile = props.length > 0 &&
      tilesAtHand(body).find(([x, y]) =>
        props.includes(terrain.propAt({ space, x, y })) && distance(centreOf([x, y]), ahead) < TILE
      );
    if (tile && !workTrial(delve, body, tile)) workLock(delve, body, tile);
  }
}
