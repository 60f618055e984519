/** Writes a view that does not fit in its byte budget. */
import { bitsOfCode, type BitWriter } from "../wire/bits.ts";
import { LEAVE, PAUSE } from "../wire/records.ts";
import type { History } from "./history.ts";
import type { View, Withheld } from "./view.ts";

/** A followed object counts as having waited this long, since once paused it must be sent whole. */
const FOLLOWED_HEAD_START_ROUNDS = 3;
/** Within this share of a view's width, being nearer counts for little more. */
const NEAR_SHARE = 1 / 16;
const END_FLAG_BITS = 2;

interface Round {
  history: History;
  visible: Int32Array;
  /** What the last snapshot withheld. */
  owed: Map<number, Withheld> | null;
  budgetBits: number;
}

interface Claim {
  slot: number;
  /** What sending it costs over withholding it. */
  bits: number;
  priority: number;
}

export function writeRationed(out: BitWriter, view: View, round: Round): void {
  const { history, owed } = round, { records, newest: frame } = history;
  const visible = new Set(round.visible);
  const followed = new Set(view.followed.subarray(0, view.count));
  const dropped = [...owed ?? []].flatMap(([slot, { shown }]) =>
    shown && !visible.has(slot) ? [shown.id] : []
  );
  const start = out.length;
  writeDropped(out, dropped);
  let spareBits = round.budgetBits - (out.length - start) - END_FLAG_BITS;
  out.truncate(start);
  for (const slot of followed) {
    const least = Math.min(records.updateBits(slot), bitsOfCode(PAUSE));
    spareBits -= visible.has(slot) ? least : bitsOfCode(LEAVE);
  }
  const granted = grant(claimsOf(view, followed, round), spareBits);

  const withheld = new Map<number, Withheld>();
  view.count = 0;
  for (const slot of followed) {
    if (!visible.has(slot)) out.code(LEAVE);
    else if (granted.has(slot)) {
      records.copyUpdate(out, slot);
      view.follow(slot);
    } else {
      out.code(PAUSE);
      withheld.set(slot, { shown: history.frame(frame.serial - 1).objectIn(slot), rounds: 1 });
    }
  }
  writeDropped(out, dropped);
  out.flag(false);
  for (const slot of visible.difference(followed)) {
    if (granted.has(slot)) {
      records.copyArrival(out, slot);
      view.follow(slot);
    } else {
      const { shown = null, rounds = 0 } = owed?.get(slot) ?? {};
      withheld.set(slot, { shown, rounds: rounds + 1 });
    }
  }
  out.flag(false);
  view.outlook(frame.serial).withheld = withheld.size > 0 ? withheld : null;
}

function writeDropped(out: BitWriter, ids: number[]): void {
  for (const id of ids) {
    out.flag(true);
    out.count(id);
  }
}

/** Priority grows without limit while an object waits, so that each comes first in the end. */
function claimsOf(view: View, followed: Set<number>, { history, visible, owed }: Round): Claim[] {
  const { records, newest: frame } = history;
  const { left, right, top, bottom } = view.outlook(frame.serial);
  const near = (right + 1 - left) * NEAR_SHARE;
  return Array.from(visible, (slot) => {
    const { id, kind } = frame.looks[slot]!;
    const x = frame.xs[slot]! - (left + right + 1) / 2;
    const y = frame.ys[slot]! - (top + bottom + 1) / 2;
    const rounds = followed.has(slot) ? FOLLOWED_HEAD_START_ROUNDS : owed?.get(slot)?.rounds ?? 0;
    const priority = id === view.avatar.id
      ? Infinity
      : (kind.type.urgency ?? 1) * (1 + rounds) / (near + Math.sqrt(x * x + y * y));
    const bits = followed.has(slot)
      ? Math.max(records.updateBits(slot) - bitsOfCode(PAUSE), 0)
      : records.arrivalBits(slot);
    return { slot, bits, priority };
  });
}

/** The avatar and the first claim after it go even over budget, or a large object could starve. */
function grant(claims: Claim[], spareBits: number): Set<number> {
  const granted = new Set<number>();
  let first = true;
  for (const { slot, bits, priority } of claims.sort((a, b) => b.priority - a.priority)) {
    if (bits > 0 && bits > spareBits && !first) continue;
    if (bits > 0 && priority < Infinity) first = false;
    spareBits -= bits;
    granted.add(slot);
  }
  return granted;
}
