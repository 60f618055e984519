/** Renders music, ambience and sounds to WAV files in Chromium, and prints how loud each is. */
import { Buffer } from "node:buffer";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { arrange } from "../../../../client/sound/music/arrangement.ts";
import { readScore } from "../../../../client/sound/music/score.ts";
import { THEMES } from "../../../../content/art/music/mod.ts";
import { STINGS } from "../../../../content/art/music/stings.ts";
import { type EffectName, SOUNDS } from "../../../../content/art/sounds.ts";
import { launchChromium } from "../../../support/browser.ts";
import { around } from "../places.ts";
import type { Take } from "./page.ts";

const RATE = 44_100;

const PLACES = {
  meadow: around(),
  "wood at dawn": around({ biome: "forest", hour: 6 }),
  "marsh at night": around({ biome: "marsh", isNight: true, near: { water: 0.6 } }),
  village: around({ town: "west", near: { folk: 1 } }),
  river: around({ near: { water: 1 } }),
  coast: around({ near: { water: 1, sea: 1 } }),
  rain: around({ weather: "rain" }),
  storm: around({ weather: "storm", lightning: 1 }),
  "hearth in rain": around({ weather: "rain", shelter: "room", near: { fire: 0.7 } }),
  barrow: around({ site: "dungeon" }),
};

function takeOf(text: string, bus: "music" | "stings", phase = 1): Take {
  const score = readScore(text), { pulses } = arrange(score, { turn: 0, chance: Math.random });
  const name = `${bus} ${score.title}${phase > 1 ? ` in phase ${phase}` : ""}`;
  return { name, seconds: pulses * 60 / score.pace + 2, score: text, bus, phase };
}

const TAKES: Take[] = [
  ...Object.values(THEMES).flatMap(({ scores }) => scores.map((text) => takeOf(text, "music"))),
  ...[2, 3].map((phase) => takeOf(THEMES.boss.scores[0], "music", phase)),
  ...Object.values(STINGS).map((text) => takeOf(text, "stings")),
  ...Object.entries(PLACES).map(([name, around]) => ({
    name: `ambience ${name}`,
    seconds: 30,
    around,
  })),
  ...Object.keys(SOUNDS).map((name) => ({
    name: `effect ${name}`,
    seconds: 4,
    effects: [name as EffectName],
  })),
  {
    name: "din at full volume",
    seconds: 3,
    effects: ["blast", "slam", "crash", "hurt", "bonk", "kingRoar", "backstab", "parry"],
    master: 1,
  },
];

async function bundleOf(path: string) {
  const entryPoints = [join(import.meta.dirname!, path)];
  const built = await esbuild.build({ entryPoints, bundle: true, write: false, format: "esm" });
  return built.outputFiles[0].text;
}

function wavOf(samples: Uint8Array) {
  const head = Buffer.from("RIFF....WAVEfmt ....................data....");
  const fields = [[4, samples.length + 36], [16, 16], [20, 0x2_0001], [24, RATE], [28, 4 * RATE], [
    32,
    0x10_0004,
  ], [40, samples.length]];
  for (const [at, value] of fields) head.writeUInt32LE(value, at);
  return Buffer.concat([head, samples]);
}

function levelsOf(samples: Int16Array) {
  const decibels = (size: number) => (20 * Math.log10(size / 32767)).toFixed(1).padStart(6);
  let peak = 0, sum = 0;
  for (const sample of samples) [peak, sum] = [Math.max(peak, Math.abs(sample)), sum + sample ** 2];
  return `peak ${decibels(peak)}  RMS ${decibels(Math.sqrt(sum / samples.length))} dBFS`;
}

const [folder, ...words] = Deno.args;
const takes = TAKES.filter(({ name }) =>
  words.some((word) => name.toLowerCase().includes(word.toLowerCase()))
);
if (takes.length === 0) {
  console.error(
    "Give a folder, and then words of a name: music, stings, ambience, effect, or a title.",
  );
  Deno.exit(2);
}
await Deno.mkdir(folder, { recursive: true });
const scripts = {
  "/page.js": await bundleOf("page.ts"),
  "/worker.js": await bundleOf("../../../../client/sound/synth/worker.ts"),
};
await esbuild.stop();
await using browser = await launchChromium();
const page = await browser.newPage();
await page.context().route("**", (route) => {
  const body = scripts[new URL(route.request().url()).pathname];
  return route.fulfill(
    body
      ? { contentType: "text/javascript", body }
      : { contentType: "text/html", body: `<script type="module" src="/page.js"></script>` },
  );
});
await page.goto("http://127.0.0.1/");
for (const take of takes) {
  const samples = Uint8Array.fromBase64(
    await page.evaluate(`render(${JSON.stringify(take)}, ${RATE})`),
  );
  await Deno.writeFile(join(folder, `${take.name.replace(/\W+/g, "_")}.wav`), wavOf(samples));
  console.log(
    take.name.padEnd(40),
    `${take.seconds.toFixed(0).padStart(4)} s `,
    levelsOf(new Int16Array(samples.buffer)),
  );
}
