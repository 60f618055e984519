import { useEffect, useRef, useState } from "preact/hooks";
import type { LogPage } from "../../sim/game/hosting/log_records.ts";
import { isShutOut } from "../desk/ask.ts";
import { call } from "../ui/api.ts";

const FOLLOW_MS = 1000;
const TYPING_MS = 250;

/** While it follows, the oldest go, so that a page left open does not grow. */
const MOST_HELD = 2000;

export interface Feed extends Pick<LogPage, "records" | "earlier"> {
  error: string | null;
  isRead: boolean;
}

/** The records that match a query, kept up to date while `isLive`, and a way to ask for earlier ones. */
export function useLogFeed(
  query: Record<string, string>,
  { isLive, onShutOut }: { isLive: boolean; onShutOut(): void },
): [Feed, () => void] {
  const [feed, setFeed] = useState<Feed>({
    records: [],
    earlier: null,
    error: null,
    isRead: false,
  });
  const sought = String(new URLSearchParams(query)), newest = useRef({ sought, isLive });
  newest.current = { sought, isLive };

  async function read(
    cursor: string,
    join: (held: Feed, page: LogPage) => Pick<Feed, "records" | "earlier">,
  ): Promise<LogPage | null> {
    const answer = await call<LogPage>(`/api/admin/logs?${sought}${cursor}`);
    if (newest.current.sought !== sought) return null;
    if (isShutOut(answer)) onShutOut();
    setFeed((held) =>
      answer.ok
        ? { ...join(held, answer.value), error: null, isRead: true }
        : { ...held, error: answer.error }
    );
    return answer.ok ? answer.value : null;
  }

  useEffect(() => {
    let latest: number | undefined, isWanted = true, timer = setTimeout(poll, TYPING_MS);
    async function poll(): Promise<void> {
      if (latest === undefined) latest = (await read("", (_, page) => page))?.latest;
      else if (newest.current.isLive && !document.hidden) {
        latest = (await read(`&after=${latest}`, followed))?.latest ?? latest;
      }
      if (isWanted) timer = setTimeout(poll, FOLLOW_MS);
    }
    return () => (isWanted = false, clearTimeout(timer));
  }, [sought]);

  const readEarlier = (): void =>
    void read(
      `&before=${feed.earlier}`,
      (held, { records, earlier }) =>
        held.earlier === feed.earlier ? { records: [...records, ...held.records], earlier } : held,
    );
  return [feed, readEarlier];
}

function followed(held: Feed, page: LogPage): Pick<Feed, "records" | "earlier"> {
  const all = [...held.records, ...page.records],
    records = all.slice(-Math.max(MOST_HELD, held.records.length));
  return {
    records,
    earlier: records.length < all.length ? records[0]?.number ?? null : held.earlier,
  };
}
