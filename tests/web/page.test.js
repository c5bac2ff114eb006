// The web page in Chromium, against the real executable. `scripts/test-web` runs this.

import assert from "node:assert/strict";
import { test } from "node:test";
import { waitFor } from "./support/log.js";
import { Room } from "./support/room.js";
import { SIDEWAYS_PHONE, SMALL_SCREEN, UPRIGHT_PHONE } from "./support/tab.js";

/** @import { Laptop } from "./support/laptop.js" */
/** @import { Tab } from "./support/tab.js" */

/** Nothing in it ends a snake that keeps away from the boundary. */
const QUIET_ROUND = "--mode timed --round-seconds 900 --npcs 0";

/**
 * @param {string} name
 * @param {(room: Room) => Promise<void>} body
 */
function testInRoom(name, body) {
  test(name, () => Room.with(body));
}

/**
 * A phone whose player, Mio, is in a round.
 *
 * @param {Room} room
 * @param {Laptop} host
 */
async function playOnPhone(room, host) {
  const phone = await room.open(UPRIGHT_PHONE);
  await phone.visit(host.address);
  await phone.joinAs("Mio");
  host.say("start-all");
  await phone.log.expect("focus=snake");
  return phone;
}

/**
 * The sides of a square, which the autopilot would not steer by chance. It leads Mio away from the
 * boundary first.
 *
 * @param {Laptop} host
 */
async function squareOfWays(host) {
  const { x, y } = await host.player("Mio");
  const across = [
    { key: "ArrowLeft", x: -1, y: 0 },
    { key: "ArrowRight", x: 1, y: 0 },
  ];
  const along = [
    { key: "ArrowUp", x: 0, y: -1 },
    { key: "ArrowDown", x: 0, y: 1 },
  ];
  const [inX, outX] = x > 0 ? across : across.reverse();
  const [inY, outY] = y > 0 ? along : along.reverse();
  return Math.abs(x) > Math.abs(y) ? [inX, inY, outX, outY] : [inY, inX, outY, outX];
}

/**
 * Waits until the host sees Mio's snake go this way. Only one of `x` and `y` is not 0.
 *
 * @param {Laptop} host
 * @param {{ x: number, y: number }} way
 */
async function awaitCourse(host, way) {
  let last = await host.player("Mio");
  await host.player("Mio", (now) => {
    const [x, y] = [now.x - last.x, now.y - last.y];
    last = now;
    return x * way.x + y * way.y > 0.99 * Math.hypot(x, y);
  });
}

/**
 * Steers with a thumb until the snake goes that way.
 *
 * @param {Tab} phone
 * @param {Laptop} host
 * @param {{ x: number, y: number }} way
 */
async function steer(phone, host, way) {
  const start = { x: 150, y: 350 };
  await phone.drag(start, { x: start.x + 40 * way.x, y: start.y + 40 * way.y });
  await awaitCourse(host, way);
  await phone.lift();
}

/**
 * The words that the page shows in the place of the game.
 *
 * @param {Tab} tab
 * @param {string} state
 */
async function plainText(tab, state) {
  await tab.page.waitForSelector(`body[data-state=${state}]`, { state: "attached" });
  return tab.page.innerText("main");
}

testInRoom("two phones, a window and a TV finish a series in step", async (room) => {
  const host = await room.serve("--rounds 2 --round-seconds 15 --intermission-seconds 2 --npcs 6");
  const desktop = room.start(2, `join ${host.address} --name Ann`);
  const tv = await room.open(SMALL_SCREEN);
  await tv.visit(host.address, "/tv");
  await tv.log.expect("scene=Root/Play/Tv");
  const phones = [await room.open(UPRIGHT_PHONE), await room.open(SIDEWAYS_PHONE)];
  for (const [index, phone] of phones.entries()) {
    await phone.visit(host.address);
    await phone.joinAs(["Mio", "みお🐍"][index]);
  }
  await desktop.log.expect("scene=Root/Play/Watch");
  assert.equal(await tv.page.evaluate(() => isSecureContext), false);

  host.say("start-all");
  for (const phone of phones) {
    await phone.log.expect("focus=snake");
    await phone.drag({ x: 150, y: 200 }, { x: 190, y: 200 });
  }
  const { standings } = await waitFor(
    () => "the podium",
    async () => {
      const status = await host.status();
      return status.phase === "finished" ? status : null;
    },
  );

  assert.deepEqual(standings.map(({ name }) => name).sort(), ["Ann", "Mio", "みお🐍"]);
  assert.ok(standings.every(({ points }) => points >= 2 * 10));
  for (const tab of [tv, ...phones]) {
    assert.ok(tab.log.count("checksum_matches=true") > 10);
    assert.equal(tab.log.count("checksum_matches=false"), 0);
  }
});

testInRoom("a thumb steers, and neither scrolls nor zooms the page", async (room) => {
  const host = await room.serve(QUIET_ROUND);
  const phone = await playOnPhone(room, host);

  for (const way of await squareOfWays(host)) {
    await steer(phone, host, way);
  }

  const view = await phone.page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]);
  assert.deepEqual(view, [0, 0, 1]);
});

testInRoom("going back opens the menu, and does not leave the game", async (room) => {
  const phone = await playOnPhone(room, await room.serve(QUIET_ROUND));

  await phone.page.evaluate(() => history.back());

  await phone.log.expect("scene=Root/Play/Pause");
});

testInRoom("a reload leads back to the same snake, without a question", async (room) => {
  const host = await room.serve(QUIET_ROUND);
  const phone = await playOnPhone(room, host);
  // The autopilot eats nothing, so only this snake can have a score from here on.
  await steer(phone, host, (await squareOfWays(host))[0]);
  const { score } = await host.player("Mio", (player) => player.score > 0);

  phone.log.skip();
  await phone.page.reload();
  await phone.log.expect("focus=snake");

  const { players, watchers } = await host.status();
  assert.deepEqual([players.map(({ name }) => name), watchers], [["Mio"], 0]);
  assert.ok(players[0].score >= score);
  await steer(phone, host, (await squareOfWays(host))[0]);
});

testInRoom("a page that was frozen until its socket closed plays on", async (room) => {
  const host = await room.serve(`${QUIET_ROUND} --verbose`);
  const phone = await playOnPhone(room, host);

  await phone.devTools.send("Debugger.enable");
  await phone.devTools.send("Debugger.pause");
  host.log.skip();
  await host.log.expect("socket_closed=");
  const { tick } = await host.status();
  await waitFor(
    () => "the round to go on",
    async () => (await host.status()).tick > tick,
  );
  await phone.devTools.send("Debugger.disable");

  await steer(phone, host, (await squareOfWays(host))[0]);
  assert.equal(host.log.count('joined="Mio'), 1);
});

testInRoom("the picture comes back after the WebGL context was lost", async (room) => {
  const host = await room.serve(QUIET_ROUND);
  const phone = await playOnPhone(room, host);
  // A picture that lacks its textures is nearly flat, and packs into a fraction of the bytes.
  const detail = async () => (await phone.page.screenshot()).length;
  const before = await detail();

  await phone.page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    const context = canvas?.getContext("webgl")?.getExtension("WEBGL_lose_context");
    canvas?.addEventListener("webglcontextlost", () => setTimeout(() => context?.restoreContext()));
    context?.loseContext();
  });
  await phone.log.expect("device_reset");

  await waitFor(
    () => "the art",
    async () => (await detail()) > 0.7 * before,
  );
  assert.equal(phone.log.count("first_frame="), 1);
});

testInRoom("a wrong password keeps a phone out, and the right one lets it in", async (room) => {
  const host = await room.serve("--password otter");
  const phone = await room.open(UPRIGHT_PHONE);
  await phone.visit(host.address);

  await phone.fill("Password", "beaver");
  await phone.page.keyboard.press("Enter");
  await phone.log.expect("password");
  await phone.log.expect("scene=Root/Welcome");
  assert.equal(host.log.count("joined="), 0);

  await phone.fill("Password", "Otter ");
  await phone.page.keyboard.press("Enter");
  await phone.log.expect("scene=Root/Play/Watch");
});

testInRoom("a phone follows a window that hands its game over", async (room) => {
  const host = room.start(1, "host --rounds 2 --name Aya");
  await host.log.expect("web=");
  const successor = room.start(2, `join ${host.address} --name Ann`);
  await host.log.expect('successor="Ann"');
  const phone = await room.open(UPRIGHT_PHONE);
  await phone.visit(host.address);
  await phone.joinAs("Mio");

  await host.stop("SIGTERM");

  await phone.page.waitForURL(`http://${successor.address}/?verbose=2`);
  await phone.log.expect("first_frame=");
  await phone.log.expect("scene=Root/Play/Watch");
  assert.equal((await successor.status()).watchers, 2);
});

testInRoom("a phone plays on after its host has crashed, and can be reloaded", async (room) => {
  const host = await room.serve("--rounds 2 --round-seconds 20 --intermission-seconds 300");
  const successor = room.start(2, `join ${host.address} --name Ann`);
  await host.log.expect('successor="Ann"');
  // A page has no vote, and a successor takes over by itself only with two.
  room.start(3, `bots ${host.address} --count 1 --seconds 600 --name Bot`);
  await host.log.expect('joined="Bot');
  const phone = await playOnPhone(room, host);

  await host.stop();
  assert.equal(await phone.log.expect("host="), successor.address);
  await successor.player("Mio");

  // It waits for the round's end to fetch the new host's page.
  await phone.page.waitForURL(`http://${successor.address}/?verbose=2`);
  await phone.log.expect("scene=Root/Welcome");
  await phone.log.expect("checksum_matches=true");
  phone.log.skip();
  await phone.page.reload();
  await phone.log.expect("scene=Root/Welcome");
  await phone.log.expect("checksum_matches=true");

  const { standings } = await successor.status();
  const [mio, ...namesakes] = standings.filter(({ name }) => name.startsWith("Mio"));
  assert.deepEqual([mio.name, mio.points > 0, namesakes], ["Mio", true, []]);
});

testInRoom("a page that outlives its game reloads itself, and keeps the name", async (room) => {
  const host = await room.serve("--no-handover");
  const phone = await room.open(UPRIGHT_PHONE);
  await phone.visit(host.address);
  await phone.joinAs("Mio");

  await host.stop("SIGINT");
  await room.serve("");

  await phone.log.expect("first_frame=");
  assert.equal(await phone.page.getByLabel("Name").inputValue(), "Mio");
});

testInRoom("a laptop plays by its keys, with the name from the address", async (room) => {
  const host = await room.serve(QUIET_ROUND);
  const laptop = await room.open(SMALL_SCREEN);
  await laptop.page.goto(`http://${host.address}/?name=Mio&verbose`);

  for (const line of ["first_frame=", "scene=Root/Play/Watch"]) {
    await laptop.log.expect(line);
    await laptop.page.keyboard.press("Enter");
  }
  await laptop.log.expect("focus=snake");

  for (const way of await squareOfWays(host)) {
    await laptop.page.keyboard.down(way.key);
    await awaitCourse(host, way);
    await laptop.page.keyboard.up(way.key);
  }
});

testInRoom("a gamepad joins, gets ready and steers", async (room) => {
  const host = await room.serve(QUIET_ROUND);
  const laptop = await room.open(SMALL_SCREEN);
  await laptop.page.goto(`http://${host.address}/?name=Mio&verbose=2`);
  await laptop.log.expect("first_frame=");

  const [south, down] = [0, 13];
  for (const [button, line] of /** @type {const} */ ([
    [down, "focus=menu"],
    [south, "scene=Root/Play/Watch"],
    [south, "focus=snake"],
  ])) {
    await laptop.holdGamepad([0, 0], null);
    await laptop.holdGamepad([0, 0], button);
    await laptop.holdGamepad([0, 0], null);
    await laptop.log.expect(line);
  }

  for (const way of await squareOfWays(host)) {
    await laptop.holdGamepad([way.x, way.y], null);
    await awaitCourse(host, way);
  }
});

testInRoom("a browser that cannot run the game is told why, in its language", async (room) => {
  const host = await room.serve("");
  const lockedDown = await room.open(UPRIGHT_PHONE);
  await lockedDown.page.addInitScript("delete window.WebAssembly");
  await lockedDown.page.goto(`http://${host.address}/`);
  assert.match(await plainText(lockedDown, "no-webassembly"), /WebAssembly.*Lockdown/s);

  const withoutGl = await room.open({ ...UPRIGHT_PHONE, locale: "ja-JP" });
  await withoutGl.page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
  await withoutGl.page.goto(`http://${host.address}/`);
  assert.match(await plainText(withoutGl, "no-webgl"), /WebGL.*ください/s);
});

testInRoom("another site's script cannot open a socket", async (room) => {
  const host = await room.serve("");
  const other = room.start(2, "serve");
  await other.log.expect("web=");
  const tab = await room.open(SMALL_SCREEN);

  /** @param {string} address Of the site whose script tries. */
  async function opensFrom(address) {
    await tab.page.goto(`http://${address}/`);
    return tab.page.evaluate((url) => {
      const socket = new WebSocket(url);
      return new Promise((resolve) => {
        socket.onopen = () => resolve(true);
        socket.onerror = () => resolve(false);
      });
    }, `ws://${host.address}/socket`);
  }

  assert.equal(await opensFrom(host.address), true);
  assert.equal(await opensFrom(other.address), false);
});

testInRoom("with --no-browser the game runs, and its TCP port is closed", async (room) => {
  const host = room.start(1, "serve --no-browser");
  await host.log.expect("listening=");
  const tab = await room.open(SMALL_SCREEN);

  await assert.rejects(tab.page.goto(`http://${host.address}/`), /ERR_CONNECTION_REFUSED/);
  assert.equal((await host.status()).phase, "playing");
});
