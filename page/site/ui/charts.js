// Charts in SVG. Each has a text form for those who do not see it.

import { TIE, effect, span, totals } from "../logic/rules.js";
import { percent, shares, t } from "../text.js";
import { disclosure, h, svg, table } from "./dom.js";

/** @import {Child} from "./dom.js" */

const WIDTH = 320;
const MARGIN = 34;
const [TOP, FLOOR] = [10, 130];
const NEARLY_SURE = 1 - 1e-9;

/** @param {number} x @param {number} y @param {string | number} text */
const label = (x, y, text, anchor = "middle") => svg("text", { x, y, "text-anchor": anchor }, text);

/** @param {string} title @param {number} height @param {Child[]} children */
function chart(title, height, ...children) {
  const viewBox = `0 0 ${WIDTH} ${height}`;
  return svg("svg", { class: "chart", viewBox, role: "img", "aria-label": title }, children);
}

/** A line across a chart, with the chance that it marks. @param {number} chance @param {number} y */
const gridLine = (chance, y, left = MARGIN, right = WIDTH) => [
  svg("line", { x1: left, x2: right, y1: y, y2: y }),
  label(left - 4, y + 3, percent(chance, 0), "end"),
];

/**
 * A column for the chance of each whole number, on a grid that fits them.
 * @param {number[]} numbers @param {number[]} chances @param {(value: number) => string} tone
 */
function columns(numbers, chances, tone) {
  const tallest = Math.max(...chances);
  const grid = [0.01, 0.02, 0.05, 0.1, 0.25].find((step) => tallest < 5 * step) ?? 0.5;
  const lines = Math.ceil(tallest / grid - TIE);
  const pitch = (WIDTH - MARGIN - 3) / numbers.length;
  /** @param {number} chance */
  const y = (chance) => FLOOR - ((FLOOR - TOP) * chance) / (lines * grid);
  const drawn = numbers.map((value, index) => {
    const [x, at] = [MARGIN + index * pitch, y(chances[index])];
    const box = { x: x + 1, y: at, width: pitch - 2, height: FLOOR - at, rx: 2 };
    const caption = value % 2 === 0 && label(x + pitch / 2, FLOOR + 14, value);
    return [svg("rect", { class: tone(value), ...box }), caption];
  });
  const scale = span(0, lines).map((line) => gridLine(line * grid, y(line * grid)));
  return { pitch, picture: [scale, drawn] };
}

/**
 * The columns of a distribution, and the same as a table.
 * @param {string} id @param {string} name What the numbers are.
 * @param {(value: number) => number} exactly @param {(value: number) => number} atLeast
 * @param {number[]} all @param {number[]} shown @param {(value: number) => string} tone
 */
export function histogram(id, name, exactly, atLeast, all, shown, tone) {
  const { picture } = columns(shown, shown.map(exactly), tone);
  // Only the lowest number is sure to be reached, though floats may round the next ones up to 1.
  const rows = all
    .filter(exactly)
    .map((n, row) => [
      n,
      percent(exactly(n), 2),
      percent(row ? Math.min(atLeast(n), NEARLY_SURE) : 1, 2),
    ]);
  const titles = [name, t("odds.chance"), t("odds.at_least")];
  return [chart(t("odds.chart", { name }), 150, picture), figures(id, titles, rows)];
}

/**
 * The chance to win after each total. Those that put the player out are shaded.
 * @param {import("../logic/valuation.js").Valuation} turn
 */
export function worthChart(turn) {
  // Of a long run of fatal totals at the low end, a few are enough to show the cliff.
  const lowest = totals(turn.rules).findIndex((total) => turn.onTotal(total) > 0);
  const all = totals(turn.rules).slice(Math.max(lowest - 5, 0));
  const wins = all.map((total) => turn.onTotal(total));
  const { pitch, picture } = columns(all, wins, (total) => toneOf(effect(turn.rules, total)));
  const [first, last] = [wins.indexOf(0), wins.lastIndexOf(0)];
  const out = { x: MARGIN + first * pitch, y: TOP, width: (last + 1 - first) * pitch };
  const cliff = first >= 0 && [
    svg("rect", { class: "out", ...out, height: FLOOR - TOP }),
    last - first > 3 && label(out.x + out.width / 2, (TOP + FLOOR) / 2, t("play.out")),
  ];
  const rows = all.map((total, at) => [total, wins[at] ? percent(wins[at]) : t("play.out")]);
  return [
    h("h3", {}, t("score.chart")),
    chart(t("score.chart"), 150, cliff, picture),
    figures("worths", [t("odds.total"), t("odds.then_win")], rows.reverse()),
  ];
}

/** @param {import("../logic/rules.js").Effect} effect */
export const toneOf = ({ loss, face }) => (loss ? "bad" : face ? "good" : "even");

/** @param {string} id @param {Child[]} titles @param {Child[][]} rows */
const figures = (id, titles, rows) =>
  disclosure(id, t("odds.all_figures"), table("figures", titles, rows));

/**
 * A line for each player's chance, turn by turn. Dashes tell them apart as well as colours.
 * @param {string[]} names @param {Map<string, number>[]} course
 */
export function courseChart(names, course) {
  const [top, floor, right] = [8, 138, WIDTH - 10];
  /** @param {number} turn */
  const x = (turn) => MARGIN + 4 + ((right - MARGIN - 4) * turn) / (course.length - 1);
  /** @param {number} chance */
  const y = (chance) => floor - (floor - top) * chance;
  /** @param {number} seat @param {string} points */
  const line = (seat, points) =>
    svg("polyline", { class: `tone-${seat % 4} dash-${seat % 3}`, points });
  const step =
    [1, 2, 5, 10, 20, 50].find((each) => course.length <= 8 * each) ?? Math.ceil(course.length / 8);
  const curves = names.map((name, seat) => {
    const first = course.findIndex((chances) => chances.has(name));
    const last = course.findLastIndex((chances) => chances.has(name));
    const turns = first < 0 ? [] : span(first, Math.min(last + 1, course.length - 1));
    const points = turns.map((n) => `${x(n).toFixed(1)},${y(course[n].get(name) ?? 0).toFixed(1)}`);
    return line(seat, points.join(" "));
  });
  const picture = chart(
    t("games.course"),
    168,
    span(0, 4).map((n) => gridLine(n / 4, y(n / 4), MARGIN + 4, right)),
    course.map((_, turn) => turn % step === 0 && label(x(turn), floor + 13, turn)),
    label(x((course.length - 1) / 2), floor + 27, t("review.turn")),
    curves,
  );
  const keys = names.map((name, seat) =>
    h(
      "li",
      {},
      svg("svg", { viewBox: "0 0 28 8", "aria-hidden": "true" }, line(seat, "0,4 28,4")),
      h("bdi", {}, name),
    ),
  );
  const rows = course.map((chances, turn) => [
    turn,
    ...shares(names.map((name) => chances.get(name) ?? 0)),
  ]);
  return [
    picture,
    h("ul", { class: "legend" }, keys),
    figures("course", [t("review.turn"), ...names], rows),
  ];
}

/**
 * From dark to light as the chance rises, so that it reads without colour too.
 * @param {number} chance
 */
const shade = (chance) => `hsl(${265 - 215 * chance} 60% ${16 + 66 * chance}%)`;

/**
 * The mover's chance by their points, across, and their opponent's, up.
 * @param {number} start @param {(own: number, other: number) => number} chance
 * @param {number[]} chosen @param {(points: number[]) => void} choose
 */
export function heatMap(start, chance, chosen, choose) {
  const side = WIDTH - MARGIN - 8;
  const pitch = side / start;
  const all = span(1, start);
  /** @param {number} own @param {number} other */
  const square = (own, other) => ({
    x: MARGIN + (own - 1) * pitch,
    y: side - other * pitch,
    width: pitch,
    height: pitch,
  });
  /** @param {Event} event */
  const onclick = ({ target }) => {
    const points = target instanceof SVGElement && target.dataset.points;
    if (points) choose(points.split(" ").map(Number));
  };
  const upright = { transform: `translate(10 ${side / 2}) rotate(-90)` };
  return svg(
    "svg",
    {
      class: "chart heat",
      viewBox: `0 -6 ${WIDTH} ${side + 72}`,
      role: "img",
      "aria-label": t("odds.heat_map"),
      onclick,
    },
    all.map((own) =>
      all.map((other) =>
        svg("rect", {
          ...square(own, other),
          fill: shade(chance(own, other)),
          "data-points": `${own} ${other}`,
        }),
      ),
    ),
    svg("rect", { class: "chosen", ...square(chosen[0], chosen[1]) }),
    all
      .filter((points) => points === 1 || points % (start > 12 ? 6 : 1) === 0)
      .map((points) => [
        label(MARGIN + (points - 0.5) * pitch, side + 13, points),
        label(MARGIN - 4, side - (points - 0.5) * pitch + 3, points, "end"),
      ]),
    label(MARGIN + side / 2, side + 28, t("odds.own_points")),
    svg("g", upright, label(0, 0, t("odds.other_points"))),
    span(0, 20).map((step) =>
      svg("rect", {
        x: MARGIN + (step * side) / 21,
        y: side + 40,
        width: side / 21,
        height: 8,
        fill: shade(step / 20),
      }),
    ),
    ["start", "middle", "end"].map((anchor, half) =>
      label(MARGIN + (half * side) / 2, side + 61, percent(half / 2, 0), anchor),
    ),
  );
}
