// The page, in Chromium.

import { chromium } from "playwright-core";
import { Log } from "./log.js";

/** @import { Browser, BrowserContextOptions, CDPSession, Page } from "playwright-core" */

const PHONE = { isMobile: true, hasTouch: true };
export const UPRIGHT_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };
export const SIDEWAYS_PHONE = { ...PHONE, viewport: { width: 750, height: 342 } };
export const SMALL_SCREEN = { viewport: { width: 640, height: 360 } };

export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--enable-unsafe-swiftshader", "--no-proxy-server", "--disable-quic"],
  });
}

/** One visitor, whose browser remembers nothing of any other. */
export class Tab {
  /** The console, and each error that nothing has caught. */
  log = new Log();

  /**
   * @param {Browser} browser
   * @param {BrowserContextOptions} device
   */
  static async open(browser, device) {
    const context = await browser.newContext({ locale: "en-GB", ...device });
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    return new Tab(page, await context.newCDPSession(page));
  }

  /**
   * @param {Page} page
   * @param {CDPSession} devTools
   */
  constructor(page, devTools) {
    this.page = page;
    this.devTools = devTools;
    page.on("console", (message) => this.log.lines.push(message.text()));
    page.on("pageerror", (error) => this.log.lines.push(`uncaught ${error.message}`));
  }

  /**
   * Opens the page as a scan does, with all of its log, and waits for the first screen.
   *
   * @param {string} address
   */
  async visit(address, path = "/") {
    await this.page.goto(`http://${address}${path}?verbose=2`);
    await this.log.expect("scene=Root/Welcome");
  }

  /**
   * Taps a field, and types into it as a phone's keyboard does.
   *
   * @param {string} label
   * @param {string} text
   */
  async fill(label, text) {
    await this.page.getByLabel(label).tap();
    await this.frames(3);
    await this.page.getByLabel(label).fill(text);
    await this.frames(3);
  }

  /**
   * Goes from the first screen to the lobby, by the Go key of a phone's keyboard.
   *
   * @param {string} name
   */
  async joinAs(name) {
    await this.fill("Name", name);
    await this.page.keyboard.press("Enter");
    await this.log.expect("scene=Root/Play/Watch");
  }

  /**
   * Puts a finger down, and drags it. It stays down until `lift`.
   *
   * @param {{ x: number, y: number }[]} path
   */
  async drag(...path) {
    for (const [index, point] of path.entries()) {
      const type = index === 0 ? "touchStart" : "touchMove";
      await this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
      await this.frames(2);
    }
  }

  async lift() {
    await this.devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /**
   * Has the browser report one gamepad in this state.
   *
   * @param {number[]} stick
   * @param {number | null} button The one that is down, by its number in the standard mapping.
   */
  async holdGamepad(stick, button) {
    await this.page.evaluate(
      ({ stick, button }) => {
        /** @type {(prototype: object, fields: object) => any} */
        const instance = (prototype, fields) =>
          Object.create(prototype, Object.getOwnPropertyDescriptors({ ...fields }));
        const values = Array.from({ length: 17 }, (_, index) => Number(index === button));
        const pad = instance(Gamepad.prototype, {
          id: "Made-up pad",
          index: 0,
          connected: true,
          mapping: "standard",
          vibrationActuator: null,
          axes: [...stick, 0, 0],
          buttons: values.map((value) =>
            instance(GamepadButton.prototype, { value, pressed: value > 0 }),
          ),
        });
        navigator.getGamepads = () => [pad];
      },
      { stick, button },
    );
    await this.frames(3);
  }

  /** @param {number} count How many more frames the game is to run. */
  async frames(count) {
    await this.log.grownBy("game_ms=", count);
  }

  close() {
    return this.page.context().close();
  }
}
