// The page's benchmark. `docs/performance.md` says what each figure is.

import { readFileSync } from "node:fs";
import { get } from "node:http";
import { fileURLToPath } from "node:url";
import { waitFor } from "./support/log.js";
import { Room } from "./support/room.js";
import { UPRIGHT_PHONE } from "./support/tab.js";

/** @import { Laptop } from "./support/laptop.js" */
/** @import { Tab } from "./support/tab.js" */

const PHONE = { ...UPRIGHT_PHONE, deviceScaleFactor: 3 };
const CPU_SLOWDOWN = { rate: 4 };
const STARTS = 5;
const WARM_UP_FRAMES = 300;
const MEASURED_FRAMES = 1200;
const PAGES_AT_ONCE = 20;
const CROWD_STAGE = fileURLToPath(new URL("crowd.toml", import.meta.url));

/**
 * @param {number[]} values
 * @param {number} percent
 */
function percentile(values, percent) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.floor(((sorted.length - 1) * percent) / 100)];
}

/**
 * The bytes of HTTP, headers included, from the address to the lobby.
 *
 * @param {Tab} tab
 * @param {() => Promise<unknown>} reachLobby
 */
async function bytesFetched(tab, reachLobby) {
  let bytes = 0;
  /** @param {{ encodedDataLength: number }} event */
  const count = (event) => (bytes += event.encodedDataLength);
  await tab.devTools.send("Network.enable");
  tab.devTools.on("Network.loadingFinished", count);
  await reachLobby();
  tab.devTools.off("Network.loadingFinished", count);
  return bytes;
}

/**
 * @param {Room} room
 * @param {Laptop} host
 */
async function measureBytes(room, host) {
  const tab = await room.open({ ...PHONE, locale: "ja-JP" });
  const first = await bytesFetched(tab, async () => {
    await tab.visit(host.address);
    await tab.page.keyboard.press("Enter");
    await tab.log.expect("scene=Root/Play/Watch");
  });
  await tab.page.goto("about:blank");
  const second = await bytesFetched(tab, async () => {
    await tab.visit(host.address);
    await tab.log.expect("scene=Root/Play/Watch");
  });
  await tab.close();
  return { first_visit_bytes: first, second_visit_bytes: second };
}

/**
 * @param {Room} room
 * @param {Laptop} host
 */
async function measureStart(room, host) {
  const times = [];
  for (let start = 0; start < STARTS; start++) {
    const tab = await room.open(PHONE);
    await tab.devTools.send("Emulation.setCPUThrottlingRate", CPU_SLOWDOWN);
    await tab.page.addInitScript(() => {
      const observer = new MutationObserver(() => {
        if (document.querySelector("input")) {
          console.log(`name_field_ms=${performance.now()}`);
          observer.disconnect();
        }
      });
      observer.observe(document, { childList: true, subtree: true });
    });
    await tab.visit(host.address);
    times.push(Math.round(Number(await tab.log.expect("name_field_ms="))));
    await tab.close();
  }
  return { name_field_ms: percentile(times, 50) };
}

/**
 * Runs in the page. It logs how long each frame's callback takes, and the size of each texture.
 *
 * Without a GPU the game may choose low effects, and the browser would take a fifth of a second to fill
 * each frame. So the effects are high, and WebGL is given every vertex, but fills no triangle.
 */
function instrumentPage() {
  localStorage.setItem("toguro/settings.toml", "version = 1\neffects = high");

  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      console.log(`callback_ms=${performance.now() - start}`);
    });

  const gl = WebGLRenderingContext.prototype;
  const { texImage2D, drawElements } = gl;
  gl.clear = () => {};
  gl.drawElements = function (mode, _count, type, offset) {
    drawElements.call(this, mode, 0, type, offset);
  };
  /** @param {any[]} values */
  gl.texImage2D = function (...values) {
    console.log(`texture_bytes=${values[3] * values[4] * 4}`);
    Reflect.apply(texImage2D, this, values);
  };
}

/**
 * @param {Room} room
 * @param {Laptop} host
 */
async function measurePlay(room, host) {
  const tab = await room.open(PHONE);
  await tab.page.addInitScript(instrumentPage);
  await tab.visit(host.address);
  await tab.joinAs("Mio");
  await tab.devTools.send("Emulation.setCPUThrottlingRate", CPU_SLOWDOWN);
  host.say("start-all");
  await tab.log.expect("scene=Root/Play/Play");
  await tab.frames(WARM_UP_FRAMES);
  const start = tab.log.lines.length;
  await waitFor(
    () => "the frames",
    () => tab.log.numbers("game_ms=", start).length >= MEASURED_FRAMES,
  );

  const game = tab.log.numbers("game_ms=", start);
  const textureBytes = tab.log.numbers("texture_bytes=").reduce((sum, bytes) => sum + bytes);
  const figures = {
    game_ms_median: percentile(game, 50),
    game_ms_p99: percentile(game, 99),
    callback_ms_median: Number(percentile(tab.log.numbers("callback_ms=", start), 50).toFixed(1)),
    process_mb: await rendererMegabytes(room),
    textures_mb: Math.round(textureBytes / 1e6),
  };
  await tab.close();
  return figures;
}

/**
 * What the largest of Chromium's processes for pages has to itself.
 *
 * @param {Room} room
 */
async function rendererMegabytes(room) {
  const devTools = await room.browser.newBrowserCDPSession();
  const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
  const kilobytes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => /RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8")))
    .map((match) => Number(match?.[1]));
  return Math.round((Math.max(...kilobytes) * 1024) / 1e6);
}

/**
 * @param {string} url
 * @returns {Promise<Buffer>} Its body, as it was sent.
 */
function download(url) {
  return new Promise((resolve, reject) => {
    const options = { agent: false, headers: { "accept-encoding": "gzip" } };
    get(url, options, async (response) => {
      if (response.statusCode === 200) {
        resolve(Buffer.concat(await response.toArray()));
      } else {
        reject(new Error(`${url} gave ${response.statusCode}`));
      }
    }).on("error", reject);
  });
}

/** @param {Laptop} host */
async function downloadPage(host) {
  const html = String(await download(`http://${host.address}/`));
  const folder = /data-folder="(.*?)"/.exec(html)?.[1];
  const files = ["start.js", "emblem.svg", "bindings.js", "toguro.wasm"];
  await Promise.all(files.map((file) => download(`http://${host.address}${folder}${file}`)));
}

/**
 * Twenty browsers would take this machine's cores from the host, so only their requests are made.
 *
 * @param {Room} room
 * @param {Laptop} host
 */
async function measureRush(room, host) {
  room.start(2, `bots ${host.address} --count ${PAGES_AT_ONCE} --seconds 60`);
  await waitFor(
    () => "the bots",
    async () => (await host.status()).players.length >= PAGES_AT_ONCE / 2,
  );
  const before = host.log.count("late_tick_ms=");
  const start = performance.now();
  await Promise.all(Array.from({ length: PAGES_AT_ONCE }, () => downloadPage(host)));
  const rushMs = Math.round(performance.now() - start);
  // The answer comes after a tick that the rush has held up.
  await host.status();
  return { rush_ms: rushMs, late_ticks: host.log.count("late_tick_ms=") - before };
}

await Room.with(async (room) => {
  const round = "--mode timed --round-seconds 900";
  const host = await room.serve(`--stage ${CROWD_STAGE} ${round} --verbose`);
  console.log({
    ...(await measureBytes(room, host)),
    ...(await measureStart(room, host)),
    ...(await measurePlay(room, host)),
    ...(await measureRush(room, host)),
  });
});
