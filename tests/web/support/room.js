// All that one test starts, so that it can be stopped.

import assert from "node:assert/strict";
import { Laptop } from "./laptop.js";
import { Tab, launchChromium } from "./tab.js";

/** @import { Browser, BrowserContextOptions } from "playwright-core" */

export class Room {
  /** @type {Laptop[]} */
  #laptops = [];
  /** @type {Tab[]} */
  #tabs = [];

  /**
   * Runs `body` in a new room. It fails if any page has crashed meanwhile.
   *
   * @param {(room: Room) => Promise<void>} body
   */
  static async with(body) {
    const room = new Room(await launchChromium());
    try {
      await body(room);
      const lines = room.#tabs.flatMap((tab) => tab.log.lines);
      assert.deepEqual(
        lines.filter((line) => /^uncaught|panicked/.test(line)),
        [],
      );
    } finally {
      await room.browser.close();
      await Promise.all(room.#laptops.map((laptop) => laptop.stop()));
    }
  }

  /** @param {Browser} browser */
  constructor(browser) {
    this.browser = browser;
  }

  /**
   * @param {1 | 2 | 3} machine
   * @param {string} command
   */
  start(machine, command) {
    const laptop = new Laptop(machine, command);
    this.#laptops.push(laptop);
    return laptop;
  }

  /**
   * Starts a server on the first machine, and waits until it offers the page.
   *
   * @param {string} options
   */
  async serve(options) {
    const host = this.start(1, `serve ${options}`);
    await host.log.expect("web=");
    return host;
  }

  /** @param {BrowserContextOptions} device */
  async open(device) {
    const tab = await Tab.open(this.browser, device);
    this.#tabs.push(tab);
    return tab;
  }
}
