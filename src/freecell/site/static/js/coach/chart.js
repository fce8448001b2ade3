// The report's chart: the moves to go after each move, and where the game was lost. Places are in
// percent, so that the plot stretches to any panel while its labels keep their size.

import { svg } from "../dom.js";

/** @import { Line } from "./line.js" */

const SLIPS = ["inaccuracy", "mistake", "losing"];
/** A loss at the last move is still given this share of the width, so that it can be seen. */
const LEAST_LOST_SHARE = 0.18;
const LEAST_MOVES = 5;
const TICK_STEPS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500];

/** Round numbers from 0 that reach `most` in at most `count` steps.
 * @param {number} most @param {number} count */
function ticksTo(most, count) {
  const step = TICK_STEPS.find((size) => size * count >= most) ?? Math.ceil(most / count);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => index * step);
}

/** @param {string} words @param {object} attributes */
const label = (words, attributes) => svg("text", attributes, new Text(words));

export class Chart {
  #line;
  #width;
  #height;
  #cursor = svg("line", { class: "cursor", y1: 0, y2: "100%" });

  /** @param {HTMLElement} plot @param {Line} line @param {Annotation[]} notes
   * @param {(index: number) => void} choose called with the step that is tapped */
  constructor(plot, line, notes, choose) {
    const total = line.stops[notes.length].moves;
    const firstLost = notes.findIndex(({ grade }) => grade === "losing" || grade === "lost");
    const lostFrom = firstLost < 0 ? null : line.stops[firstLost].moves;
    const points = notes.flatMap(({ length }, index) => {
      const [first, last] = [line.numberOf(index), line.stops[index + 1].moves];
      return length === null ? [] : [{ first, last, length }];
    });
    const longest = Math.max(0, ...points.map(({ first, last, length }) => length + last - first));
    const levels = ticksTo(longest || 100, 3);
    this.#line = line;
    this.#width = Math.max(total, LEAST_MOVES, (lostFrom ?? 0) / (1 - LEAST_LOST_SHARE));
    this.#height = levels[levels.length - 1];

    const dots = notes.flatMap(({ grade, length }, index) => {
      const toGo = length === null ? 0 : length + line.steps[index].length - 1;
      const at = { cx: this.#x(line.numberOf(index)), cy: this.#y(toGo) };
      return SLIPS.includes(grade) ? [svg("circle", { ...at, r: 4, "data-grade": grade })] : [];
    });
    const loss = lostFrom === null ? [] : this.#loss(lostFrom);
    const axes = this.#axes(levels, total);
    const title = points.length
      ? [label("Moves to go", { class: "scale", x: 5, y: "100%", dy: -4 })]
      : [];
    plot.replaceChildren(...axes, this.#curve(points), ...title, ...loss, this.#cursor, ...dots);
    plot.onclick = ({ clientX }) => {
      const { left, width } = plot.getBoundingClientRect();
      const move = ((clientX - left) / width) * this.#width;
      const gaps = notes.map((_, index) => Math.abs(line.numberOf(index) - move));
      choose(gaps.indexOf(Math.min(...gaps)));
    };
  }

  /** Puts the cursor on a step, or at the end. @param {number} index */
  point(index) {
    const { steps, stops } = this.#line;
    const x = this.#x(index < steps.length ? this.#line.numberOf(index) : stops[index].moves);
    for (const end of ["x1", "x2"]) this.#cursor.setAttribute(end, x);
  }

  /** @param {number} move */
  #x(move) {
    return `${(100 * move) / this.#width}%`;
  }

  /** @param {number} toGo */
  #y(toGo) {
    return `${100 - (100 * toGo) / this.#height}%`;
  }

  /** @param {number[]} levels @param {number} total */
  #axes(levels, total) {
    const across = ticksTo(total, 5).filter((move) => move <= total);
    return [
      ...levels.flatMap((toGo) => {
        const y = this.#y(toGo);
        const rule = svg("line", { class: toGo ? "rule" : "axis", x2: "100%", y1: y, y2: y });
        return [rule, label(`${toGo}`, { class: "level", x: -5, y })];
      }),
      svg("line", { class: "axis", y2: "100%" }),
      ...across.map((move) =>
        label(move ? `${move}` : "Move", { class: "move", x: this.#x(move), y: "100%", dy: 14 }),
      ),
    ];
  }

  /** A step's automatic moves each bring the win one nearer.
   * @param {{first: number, last: number, length: number}[]} points */
  #curve(points) {
    const corners = points.flatMap(({ first, last, length }) => [
      [first, this.#height - (length + last - first)],
      [last, this.#height - length],
    ]);
    const box = { viewBox: `0 0 ${this.#width} ${this.#height}`, preserveAspectRatio: "none" };
    if (!corners.length) return svg("svg", box);
    const path = `M0 ${corners[0][1]}L${corners.join("L")}`;
    const area = svg("path", { class: "area", d: `${path}V${this.#height}H0Z` });
    return svg("svg", box, area, svg("path", { class: "curve", d: path }));
  }

  /** @param {number} from the moves played before it */
  #loss(from) {
    const band = { x: this.#x(from), width: this.#x(this.#width - from), height: "100%" };
    const end = { x: "100%", dx: -5, y: "50%" };
    return [svg("rect", { class: "lost", ...band }), label("Lost", { class: "lost", ...end })];
  }
}
