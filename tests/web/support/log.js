// Waiting for a condition, and for a line of a log.

import { setTimeout as sleep } from "node:timers/promises";

/** Only a test that fails waits this long. */
const TIMEOUT_MS = 120_000;
const POLL_MS = 50;

/**
 * Asks until the answer is truthy, and returns it.
 *
 * @template T
 * @param {() => string} describe What is awaited, for the message of a failure.
 * @param {() => T | Promise<T>} ask
 * @returns {Promise<NonNullable<T>>}
 */
export async function waitFor(describe, ask) {
  const deadline = Date.now() + TIMEOUT_MS;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer) {
      return answer;
    }
    await sleep(POLL_MS);
  }
  throw new Error(`waited in vain for ${describe()}`);
}

/** What a process or a page has logged. */
export class Log {
  /** @type {string[]} */
  lines = [];
  /** How many lines `expect` has gone past. */
  #read = 0;

  /**
   * Waits for the next line that has `text`, and returns what follows that.
   *
   * @param {string} text
   */
  async expect(text) {
    const tail = () => this.lines.filter((line) => !line.startsWith("game_ms=")).slice(-30);
    this.#read = await waitFor(
      () => `${text} after:\n${tail().join("\n")}`,
      () => this.lines.findIndex((line, index) => index >= this.#read && line.includes(text)) + 1,
    );
    const line = this.lines[this.#read - 1];
    return line.slice(line.indexOf(text) + text.length);
  }

  /**
   * Waits for `count` more lines that have `text`.
   *
   * @param {string} text
   * @param {number} count
   */
  async grownBy(text, count) {
    const wanted = this.count(text) + count;
    await waitFor(
      () => `${count} more of ${text}`,
      () => this.count(text) >= wanted,
    );
  }

  /** Has `expect` go past all that has been logged so far. */
  skip() {
    this.#read = this.lines.length;
  }

  /**
   * The number in each line that starts with `key`.
   *
   * @param {string} key
   */
  numbers(key, firstLine = 0) {
    const lines = this.lines.slice(firstLine).filter((line) => line.startsWith(key));
    return lines.map((line) => Number(line.slice(key.length)));
  }

  /** @param {string} text */
  count(text) {
    return this.lines.filter((line) => line.includes(text)).length;
  }
}
