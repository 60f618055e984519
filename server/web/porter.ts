import type { Users } from "../accounts/users.ts";
import type { Context } from "./oak.ts";
import { callerAt, type Rate, RateLimit, WorkQueue } from "./rate_limit.ts";
import { tokenIn } from "./requests.ts";
import { BROWSER_COOKIE } from "./visitors.ts";

const SIGN_INS: Rate = { burst: 60, perSecond: 1 };
const GUESSES_AT_A_NAME: Rate = { burst: 10, perSecond: 1 / 60 };
const GUESSES_AT_ANY_NAME: Rate = { burst: 35, perSecond: 1 / 30 };

/** Each hash takes 19 MiB, and a core that the tick may need. */
const HASHES = { running: 1, waiting: 100 };

/** Rations the hashing of passwords, and every guess at a secret. */
export class Porter {
  /** A stranger cannot fill the second queue, and so cannot keep a player from their own account. */
  readonly #hashes = { strangers: new WorkQueue(HASHES), known: new WorkQueue(HASHES) };
  readonly #signIns = new RateLimit(SIGN_INS, "Too many tries.");
  readonly #guessesAtName = new RateLimit(GUESSES_AT_A_NAME, "Too many wrong passwords.");
  readonly #guesses = new RateLimit(GUESSES_AT_ANY_NAME, "Too many wrong passwords.");

  constructor(private readonly users: Users) {}

  hash<T>(job: () => Promise<T>): Promise<T> {
    return this.#hashes.strangers.run(job);
  }

  /** Runs a job that rejects unless the visitor knows a secret of the account with that name. */
  async guess<T>({ request }: Context, name: string, job: () => Promise<T>): Promise<T> {
    const { accounts, signIns } = this.users, id = (await accounts.named(name))?.id;
    const browser = tokenIn(request.headers, BROWSER_COOKIE);
    // No limit is on a name alone, or a stranger's guesses would lock its owner out.
    const isKnown = id && browser && await signIns.knowsBrowser(id, browser);
    const caller = isKnown ? `known to ${id}` : callerAt(request.ip);
    // A try counts as wrong until it proves right, so that tries sent together gain nothing.
    this.#signIns.spend(caller);
    if (id) {
      this.#guessesAtName.spend(`${caller} ${id}`);
      this.#guesses.spend(caller);
    }
    const result = await this.#hashes[isKnown ? "known" : "strangers"].run(job);
    this.#guessesAtName.refund(`${caller} ${id}`);
    this.#guesses.refund(caller);
    return result;
  }
}
