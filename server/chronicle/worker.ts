import { type Change, Records } from "../../sim/core/records.ts";
import type { Lore } from "../../sim/lore/mod.ts";
import { reportOf } from "../failure.ts";
import { decodeEntry, decodeUnit } from "../store/encoding.ts";
import { joinParent, sweep } from "../threads.ts";
import { Archive } from "./archive.ts";
import type { FromChronicle, ToChronicle } from "./messages.ts";
import { Scribe } from "./scribe.ts";

let port: MessagePort, lore: Lore, scribe: Promise<Scribe> | undefined;

const parent = joinParent<ToChronicle, FromChronicle>(async (message): Promise<void> => {
  if (message.kind === "open") port = message.port;
  else if (message.kind === "lore") lore = message.lore;
  else if (message.kind === "copy") scribe ??= copyRecords();
  else {
    const reply = await (scribe ??= copyRecords())
      .then((scribe) => scribe.reply(message.enquiry))
      // A fault here must not take the game down with it.
      .catch((error) => (report(error), null));
    parent.post({ kind: "reply", id: message.id, reply });
  }
});
parent.post({ kind: "ready" });

function report(error: unknown): void {
  parent.log({ level: "error", source: "web", ...reportOf(error) });
}

function copyRecords(): Promise<Scribe> {
  const changesIn = (unit: Uint8Array): Change[] => (decodeUnit(unit) ?? []).map(decodeEntry);

  return new Promise((resolve) => {
    port.onmessage = (first: MessageEvent<Uint8Array>) => {
      const archive = new Archive(new Records(changesIn(first.data)), () => lore);
      port.onmessage = ({ data }: MessageEvent<Uint8Array>) => archive.amend(changesIn(data));
      resolve(new Scribe(archive, report));
      setTimeout(() => sweep("all"));
    };
    port.postMessage("begin");
  });
}
