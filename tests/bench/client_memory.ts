/** What a page and its workers hold once their garbage is collected. */
import type { CDPSession, Page } from "playwright-core";
import { rounded } from "./measures.ts";

type Ask = (method: string) => Promise<Record<string, number>>;

const PICTURE_CLASSES = ["HTMLCanvasElement", "OffscreenCanvas", "ImageBitmap"];
const MB = 1e6;

/** Script objects, the DOM's objects and array buffers. */
async function heapBytes(ask: Ask) {
  await ask("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize, backingStorageSize } = await ask("Runtime.getHeapUsage");
  return usedSize + embedderHeapUsedSize + backingStorageSize;
}

/** Playwright gives a worker no session of its own, so it is asked by way of the page's. */
async function workerBytes(session: CDPSession, targetId: string) {
  const { sessionId } = await session.send("Target.attachToTarget", { targetId });
  let id = 0;
  const bytes = await heapBytes(async (method) => {
    const answer = Promise.withResolvers<Record<string, number>>(), asked = ++id;
    const hear = ({ message }: { message: string }) => {
      const { id, result, error } = JSON.parse(message);
      if (id !== asked) return;
      session.off("Target.receivedMessageFromTarget", hear);
      if (error) answer.reject(new Error(`${method}: ${error.message}`));
      else answer.resolve(result);
    };
    session.on("Target.receivedMessageFromTarget", hear);
    const message = JSON.stringify({ id: asked, method });
    await session.send("Target.sendMessageToTarget", { sessionId, message });
    return await answer.promise;
  });
  await session.send("Target.detachFromTarget", { sessionId });
  return bytes;
}

/** Their pixels are in no heap, and are counted at four bytes each. */
async function pictureBytes(session: CDPSession, className: string): Promise<number> {
  const { result: { objectId } } = await session.send("Runtime.evaluate", {
    expression: `${className}.prototype`,
  });
  const { objects } = await session.send("Runtime.queryObjects", { prototypeObjectId: objectId! });
  const { result } = await session.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration:
      "function () { return this.reduce((sum, it) => sum + 4 * it.width * it.height, 0); }",
  });
  return result.value;
}

export async function weigh(page: Page) {
  const session = await page.context().newCDPSession(page);
  const heap = await heapBytes((method) => session.send(method as never));
  let workers = 0, pixels = 0;
  for (const { type, targetId } of (await session.send("Target.getTargets")).targetInfos) {
    if (type === "worker") workers += await workerBytes(session, targetId);
  }
  for (const name of PICTURE_CLASSES) pixels += await pictureBytes(session, name);
  await session.detach();
  return {
    wholeMb: rounded((heap + workers + pixels) / MB),
    heapMb: rounded(heap / MB),
    workersMb: rounded(workers / MB),
    pixelsMb: rounded(pixels / MB),
  };
}
