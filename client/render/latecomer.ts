const RETRY_MS = 2000;

/** Art that is left out of the first load, and sent for when it is first asked for. */
export class Latecomer<T> {
  #arrived: T | undefined;
  #isSentFor = false;

  constructor(private readonly load: () => Promise<T>) {}

  /** Nothing, until it has come. */
  get(): T | undefined {
    if (this.#isSentFor) return this.#arrived;
    this.#isSentFor = true;
    this.load().then((arrived) => this.#arrived = arrived, (error) => {
      setTimeout(() => this.#isSentFor = false, RETRY_MS);
      // A failed fetch is a `TypeError`, and the link's own notice tells of that.
      if (!(error instanceof TypeError)) throw error;
    });
  }
}
