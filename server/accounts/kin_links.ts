import { commit } from "../store/database.ts";
import { isToken, newToken } from "./tokens.ts";

/** Each account's one lasting invitation, by which a friend is born as their cousin. */
export class KinLinks {
  constructor(private readonly kv: Deno.Kv) {}

  async tokenOf(account: string): Promise<string> {
    const known = await this.kv.get<string>(["kin_link_of", account]);
    if (known.value) return known.value;
    const token = newToken();
    const ok = await commit(
      this.kv.atomic().check(known).set(known.key, token).set(["kin_links", token], account),
    );
    // Another window asked at the same moment, and its token stands.
    return ok ? token : this.tokenOf(account);
  }

  async accountOf(token: string): Promise<string | null> {
    return isToken(token) ? (await this.kv.get<string>(["kin_links", token])).value : null;
  }
}
