/** Netcode for any game of objects in spaces. It knows no socket and no clock. */
export { coast, slide } from "./blending.ts";
export { type ClientGame, NetClient, type NetStats, type WorldState } from "./client/client.ts";
export {
  type ClientTransport,
  Ending,
  MAX_COORDINATE,
  MAX_SPACE,
  type Moment,
  type ObjectType,
  type Place,
  type Protocol,
  type ServerTransport,
  type Shapes,
  type WorldObject,
} from "./protocol.ts";
export { compileProtocol } from "./schema.ts";
export { NetServer, type Player, type ServerGame } from "./server/server.ts";
export type { Settings } from "./settings.ts";
export {
  type Conditions,
  type Seat,
  type SteppedClient,
  type SteppedServer,
  Stepper,
} from "./stepper.ts";
export { MalformedError } from "./wire/bits.ts";
export {
  between,
  type Field,
  type FieldTable,
  flag,
  int,
  oneOf,
  text,
  uint,
} from "./wire/fields.ts";
export { MAX_STEPS } from "./wire/server_packets.ts";
