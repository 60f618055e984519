import { existsSync } from "node:fs";
import { Rejection } from "../accounts/account.ts";
import { type Users, usersIn } from "../accounts/users.ts";
import { Failure } from "../failure.ts";
import { LogBook } from "../log/book.ts";
import { openDatabase } from "../store/database.ts";
import { isRemote, type PlaceFlags, placesOf } from "../store/places.ts";

/** Opens the user database for one command, whether or not a server has it open too. */
export async function withUsers<T>(
  flags: PlaceFlags,
  act: (opened: { users: Users; book: LogBook }) => Promise<T>,
): Promise<T> {
  const { accounts } = placesOf(flags), book = new LogBook();
  if (!isRemote(accounts) && !existsSync(accounts)) {
    throw new Failure(
      `There are no accounts in ${accounts}. Give the --data or --accounts that the server has.`,
    );
  }
  using kv = await openDatabase(accounts, "the accounts");
  book.open(kv);
  try {
    return await act({ users: usersIn(kv), book });
  } catch (error) {
    throw error instanceof Rejection ? new Failure(error.message) : error;
  } finally {
    await book.close();
  }
}
