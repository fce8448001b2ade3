// The controls that play a line: back, pause, step and speed. Ghost Mode, a replay, the analysis
// board and the solver page differ only in what a step does.

import { byId, field, IMAGES } from "../dom.js";

/** The rest between one step's landing and the next, at normal speed. */
const REST_MS = 520;

export class Playback {
  index = 0;
  playing = false;
  #timer = 0;

  /**
   * @param {number} length
   * @param {(index: number, from: number, speed: number) => number} show
   *   shows the line after `index` steps, and returns how many milliseconds that takes
   * @param {string} [name] the id of the controls
   */
  constructor(length, show, name = "playback") {
    this.name = name;
    this.length = length;
    this.show = show;
    this.#control("back").onclick = () => this.seek(this.index - 1);
    this.#control("step").onclick = () => this.seek(this.index + 1);
    this.#control("toggle").onclick = () => (this.playing ? this.pause() : this.play());
    byId(this.name).hidden = false;
    this.#render();
  }

  /** @param {string} part */
  #control(part) {
    return byId(`${this.name}-${part}`);
  }

  get #speed() {
    return Number(field(`${this.name}-speed`).value);
  }

  /** @param {number} [wait] milliseconds before the first step */
  play(wait = 0) {
    if (this.index === this.length) wait = this.#go(0) + REST_MS;
    this.playing = true;
    this.#timer = window.setTimeout(() => this.#advance(), wait);
    this.#render();
  }

  pause() {
    clearTimeout(this.#timer);
    this.playing = false;
    this.#render();
  }

  /** @param {number} index */
  seek(index) {
    this.pause();
    if (index >= 0 && index <= this.length) this.#go(index);
  }

  close() {
    this.pause();
    byId(this.name).hidden = true;
  }

  #advance() {
    if (document.querySelector("dialog[open]")) return this.pause();
    const flight = this.#go(Math.min(this.index + 1, this.length));
    if (this.index === this.length) this.pause();
    else if (this.playing) this.play(flight + REST_MS / this.#speed);
  }

  /** @param {number} index */
  #go(index) {
    const from = this.index;
    this.index = index;
    this.#render();
    return this.show(index, from, this.#speed);
  }

  #render() {
    const toggle = this.#control("toggle");
    toggle.setAttribute("aria-label", this.playing ? "Pause" : "Play");
    const icon = `${IMAGES}icons.svg#${this.playing ? "pause" : "play"}`;
    toggle.querySelector("use")?.setAttribute("href", icon);
    this.#control("back").setAttribute("aria-disabled", `${this.index === 0}`);
    this.#control("step").setAttribute("aria-disabled", `${this.index === this.length}`);
  }
}
