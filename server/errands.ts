import { errorOf, type Report, reportOf } from "./failure.ts";
import { joinParent, startThread, type Thread, type ThreadOptions } from "./threads.ts";

/** What a worker can be asked to do, by name. Each takes plain data, and gives plain data. */
type Errands<E> = { [Name in keyof E]: (about: never) => unknown };

interface Asking {
  id: number;
  name: string;
  about: unknown;
}

type Reply = { kind: "done"; id: number; result: unknown } | {
  kind: "threw";
  id: number;
  report: Report;
};

/** A worker that runs errands. If it ends, they fail from then on, and the game goes on. */
export class ErrandThread<E extends Errands<E>> {
  readonly #thread: Thread<Asking>;
  readonly #open = new Map<number, PromiseWithResolvers<unknown>>();
  #lastId = 0;
  #ending: Error | null = null;

  constructor(module: string, options: Pick<ThreadOptions<Reply>, "permissions" | "log">) {
    this.#thread = startThread<Asking, Reply>(module, {
      ...options,
      fail: (error) => {
        this.#ending = error;
        for (const { reject } of this.#open.values()) reject(error);
        this.#open.clear();
      },
      receive: (reply) => {
        if (reply.kind === "done") this.#open.get(reply.id)?.resolve(reply.result);
        else this.#open.get(reply.id)?.reject(errorOf(reply.report));
        this.#open.delete(reply.id);
      },
    });
  }

  run<Name extends keyof E & string>(
    name: Name,
    about: Parameters<E[Name]>[0],
  ): Promise<Awaited<ReturnType<E[Name]>>> {
    if (this.#ending) return Promise.reject(this.#ending);
    const id = ++this.#lastId, errand = Promise.withResolvers<unknown>();
    this.#open.set(id, errand);
    this.#thread.post({ id, name, about });
    return errand.promise as Promise<Awaited<ReturnType<E[Name]>>>;
  }
}

/** The worker's own end. It runs one errand at a time, so that none sees another half done. */
export function runErrands<E extends Errands<E>>(errands: E): void {
  let turn = Promise.resolve();
  const parent = joinParent<Asking, Reply>(({ id, name, about }) => {
    turn = turn.then(() => errands[name as keyof E](about as never))
      .then((result) => parent.post({ kind: "done", id, result }))
      .catch((error) => parent.post({ kind: "threw", id, report: reportOf(error) }));
  });
}
