import { reportOf } from "../failure.ts";
import type { Log } from "../log/mod.ts";
import type { Account } from "./account.ts";
import { Accounts } from "./accounts.ts";

const LOOK_EVERY_MS = 2000;

/** Follows what has been done to accounts, in this process or any other. */
export class AccountNews {
  readonly #timer = setInterval(() => this.catchUp(), LOOK_EVERY_MS);
  #last = 0;
  #turn = Promise.resolve();
  #isQueued = false;

  /** `heed` is given null for an account that has been deleted. */
  constructor(
    private readonly accounts: Accounts,
    private readonly on: { log: Log; heed(id: string, account: Account | null): void },
  ) {}

  /** Resolves once all that was stored before the call has been heeded. */
  catchUp(): Promise<void> {
    if (this.#isQueued) return this.#turn;
    this.#isQueued = true;
    return this.#turn = this.#turn.then(() => this.#read()).catch((error) => {
      this.on.log({ level: "error", source: "accounts", ...reportOf(error) });
    });
  }

  close(): Promise<void> {
    clearInterval(this.#timer);
    return this.#turn;
  }

  async #read(): Promise<void> {
    this.#isQueued = false;
    for await (const { number, id } of this.accounts.newsAfter(this.#last)) {
      this.on.heed(id, await this.accounts.find(id));
      this.#last = number;
    }
  }
}
