import type { ClientTransport } from "../../engine/mod.ts";
import { Schema } from "../../engine/schema.ts";
import {
  decodeClientPacket,
  encodeClientPacket,
  MAX_BATCH,
} from "../../engine/wire/client_packets.ts";
import { protocolOf } from "../../game/protocol.ts";

/** A cheat that sends each input many times over, under fresh tick numbers. */
export class Flooding {
  sentInputs = 0;

  constructor(readonly times: number) {}

  tamper(link: ClientTransport): ClientTransport {
    const schema = Schema.of(protocolOf("any"));
    const read = { schema, values: schema.input.initial }, written = { ...read };
    let nextTick: number | undefined;
    return {
      send: (bytes) => {
        const packet = decodeClientPacket(bytes, read);
        if (packet.kind !== "inputs") return link.send(bytes);
        const flood = packet.inputs.flatMap((input) => new Array(this.times).fill(input));
        this.sentInputs += flood.length;
        while (flood.length > 0) {
          const firstTick = nextTick ?? packet.firstTick, inputs = flood.splice(0, MAX_BATCH);
          nextTick = firstTick + inputs.length;
          link.send(encodeClientPacket({ ...packet, firstTick, inputs }, written));
        }
      },
    };
  }
}
