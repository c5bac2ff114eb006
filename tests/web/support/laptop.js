// The executable, on a machine of the LAN that `../lan` makes.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { Log, waitFor } from "./log.js";

const EXECUTABLE = process.env.TOGURO ?? "toguro";
const PORT = 10960;
/** A window is drawn in software here, and shares the cores with the browser. */
const SETTINGS = "version = 1\nframe_cap = 30\n";

/**
 * @typedef {{ name: string, score: number, length: number, x: number, y: number }} Player
 * @typedef {{ name: string, points: number }} Standing
 * @typedef {{ phase: string, tick: number, watchers: number, players: Player[], standings: Standing[] }} Status
 */

/** One run of the executable. A window of it is shown nowhere. */
export class Laptop {
  /** Its standard error and its standard output. */
  log = new Log();
  #folder = mkdtempSync(join(tmpdir(), "toguro-"));
  #process;
  #exit;

  /**
   * @param {1 | 2 | 3} number Which machine it is.
   * @param {string} command Its words are the arguments.
   */
  constructor(number, command) {
    this.address = `10.78.0.${number}:${PORT}`;
    writeFileSync(join(this.#folder, "settings.toml"), SETTINGS);
    const options = ["--verbose", "--lang", "en", "--data-dir", this.#folder];
    this.#process = spawn(
      "ip",
      ["netns", "exec", `laptop${number}`, EXECUTABLE, ...command.trim().split(" "), ...options],
      { env: { ...process.env, SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy" } },
    );
    this.#exit = once(this.#process, "close");
    for (const input of [this.#process.stdout, this.#process.stderr]) {
      createInterface({ input }).on("line", (line) => this.log.lines.push(line));
    }
  }

  /** @param {string} line For the console of `serve`. */
  say(line) {
    this.#process.stdin.write(`${line}\n`);
  }

  /** @returns {Promise<Status>} Of the game that it hosts. */
  async status() {
    const query = ["status", this.address, "--json", "--data-dir", this.#folder];
    const { stdout } = await promisify(execFile)(EXECUTABLE, query);
    return JSON.parse(stdout);
  }

  /**
   * Waits until a player is in the arena, and meets a condition.
   *
   * @param {string} name
   * @param {(player: Player) => boolean} condition
   */
  player(name, condition = () => true) {
    return waitFor(
      () => `${name} with ${condition}`,
      async () => (await this.status()).players.find((it) => it.name === name && condition(it)),
    );
  }

  /** @param {NodeJS.Signals} signal */
  async stop(signal = "SIGKILL") {
    this.#process.kill(signal);
    await this.#exit;
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
