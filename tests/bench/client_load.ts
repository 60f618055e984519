/** Counts what crosses the wire between a newcomer's browser and the server. */
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import type { Browser } from "playwright-core";
import { LAND_SIZE } from "../../sim/land/mod.ts";
import { ELSEWHERE, launchChromium } from "../support/browser.ts";
import { until } from "../support/pilot.ts";
import { PASSWORD, startServer } from "../support/server.ts";
import { SEED, WINDOW } from "./client_page.ts";

const WALKED_TILES = 2;
const ARROWS = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];

/** Passes every connection on to the server, so that no worker, socket or header goes uncounted. */
async function meterBefore(url: string) {
  const sockets: Socket[] = [];
  const relay = createServer((near) => {
    const far = connect(Number(new URL(url).port), "127.0.0.1");
    for (const [from, to] of [[near, far], [far, near]]) {
      from.on("data", (bytes) => meter.bytes += bytes.length).on("error", () => to.destroy());
      from.pipe(to);
      sockets.push(from);
    }
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  const meter = {
    port: (relay.address() as AddressInfo).port,
    bytes: 0,
    [Symbol.dispose]() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return meter;
}

async function kbToWalk(
  browser: Browser,
  { url, host, name }: Record<"url" | "host" | "name", string>,
) {
  using meter = await meterBefore(url);
  await using page = await browser.newPage({ viewport: WINDOW });
  await page.goto(`http://${host}:${meter.port}`);
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.getByRole("button", { name: "Create account", exact: true }).click();
  await page.getByRole("button", { name: "Begin", exact: true }).click();
  const canvas = page.getByLabel("Game", { exact: true });
  await until("the land to be drawn", () =>
    canvas.evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size > 20;
    }));

  const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`)
    .join("; ");
  const place = async () =>
    (await (await fetch(`${url}/api/me`, { headers: { cookie } })).json()).character;
  const start = await place();
  let tries = 0;
  await until("the hero to walk", async () => {
    await page.keyboard.press(ARROWS[tries++ % ARROWS.length], { delay: 1000 });
    const { x, y } = await place();
    return Math.hypot(x - start.x, y - start.y) >= WALKED_TILES;
  });
  return Math.ceil(meter.bytes / 1000);
}

export async function run(progress: (line: string) => void) {
  progress("Counting a newcomer's bytes...");
  await using server = await startServer({ seed: SEED, size: LAND_SIZE.usual });
  await using browser = await launchChromium();
  const { url } = server;
  // A browser takes Brotli only from a secure address, and gzip from any other.
  const firstLoadKb = await kbToWalk(browser, { url, host: "127.0.0.1", name: "Edda" });
  const gzipLoadKb = await kbToWalk(browser, { url, host: ELSEWHERE, name: "Osric" });
  return { firstLoadKb, gzipLoadKb };
}
