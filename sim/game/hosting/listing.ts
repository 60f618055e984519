/** A realm that is running, as a player picks from them. */
export interface RealmListing {
  name: string;
  /** Where players reach it. */
  url: string;
  players: number;
  maxPlayers: number;
  isInviteOnly: boolean;
}
