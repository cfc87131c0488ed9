import { make, wrappable } from "./dom.js";
import { formatDate, formatNumber, formatTime } from "./model.js";

/** @typedef {import("./model.js").Point} Point */

const SERIES_STYLES = 5;
const MARGIN = { right: 10, top: 8, bottom: 20 };

/** @param {string} tag @param {Record<string, string | number>} attributes @param {string} text */
function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/** Round values that span zero and every point. @param {Point[]} points */
function axisTicks(points) {
  const low = points.reduce((least, [, value]) => Math.min(least, value), 0);
  const high = points.reduce((most, [, value]) => Math.max(most, value), 0);
  const rough = Math.max(high / 4 - low / 4 || 0.25, 1e-300);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 2.5, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const count = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, at) => (first + at) * step);
}

/**
 * A line with a gap wherever a run lacks the value, and a cross on each failure, or a tick on the axis
 * where crosses would hide the line.
 * @param {Point[]} points @param {string} style @param {boolean} dense
 * @param {(run: number) => number} x @param {(value: number) => number} y
 */
function seriesShapes(points, style, dense, x, y) {
  let [line, dots, crosses] = ["", "", ""];
  points.forEach(([run, value, failed], at) => {
    const place = `${x(run).toFixed(1)} ${y(value).toFixed(1)}`;
    const joined = points[at - 1]?.[0] === run - 1;
    line += (joined ? "L" : "M") + place;
    if (points.length <= 40 || (!joined && points[at + 1]?.[0] !== run + 1)) dots += `M${place}h0`;
    if (failed) crosses += dense ? `M${x(run).toFixed(1)} ${y(0)}v-5` : `M${place}m-4 -4l8 8m0 -8l-8 8`;
  });
  return [
    shape("path", { d: line, class: dense ? `${style} dense` : style }),
    shape("path", { d: dots, class: `${style} dots` }),
    shape("path", { d: crosses, class: "bad" }),
  ];
}

/**
 * One line for each install, over the runs. The legend reads out the run under the pointer.
 * @param {import("./model.js").View} view
 * @param {string} title
 * @param {string} subtitle
 * @param {Point[][]} allSeries By the lane's installs.
 * @param {"time" | "number"} unit
 */
export function chart(view, title, subtitle, allSeries, unit) {
  const { lane, first } = view;
  const last = lane.runs.length - 1;
  const series = allSeries.map((points) => points.filter(([run]) => run >= first));
  const ticks = axisTicks(series.flat());
  const labels = ticks.map((tick) => (unit === "time" ? `${formatNumber(tick / 1000)} s` : formatNumber(tick)));
  const left = 12 + 7 * Math.max(...labels.map((label) => label.length));
  const legend = make("div", "legend");
  const plot = make("div", "plot");

  /** @param {number} run */
  function readOut(run) {
    const values = series.map((points) => points.find((point) => point[0] === run)?.[1]);
    const entries = values.flatMap((value, at) => {
      if (series[at].length === 0) return [];
      const text = value === undefined ? "none" : unit === "time" ? formatTime(value) : formatNumber(value);
      const ratio = at > 0 && value !== undefined && values[0] ? ` (${(value / values[0]).toFixed(2)}×)` : "";
      const swatch = make("span", `swatch series-${at % SERIES_STYLES}`);
      return make("span", "", swatch, `${lane.installs[at]} `, make("b", "", text), ratio);
    });
    const day = formatDate(lane.runs[run].date).slice(0, 10);
    legend.replaceChildren(...entries, make("span", "muted", entries.length > 0 ? day : "No values in these runs"));
  }

  function draw() {
    const right = plot.clientWidth - MARGIN.right;
    const bottom = plot.clientHeight - MARGIN.bottom;
    if (right <= left) return;
    const [low, high] = [ticks[0], ticks[ticks.length - 1]];
    /** @param {number} run */
    const x = (run) => left + (right - left) * (last > first ? (run - first) / (last - first) : 0.5);
    /** @param {number} value */
    const y = (value) => bottom - (bottom - MARGIN.top) * ((value - low) / (high - low));
    const image = shape("svg", { role: "img", "aria-label": `${title} by run. ${subtitle}` });
    ticks.forEach((tick, at) => {
      image.append(shape("line", { x1: left, x2: right, y1: y(tick), y2: y(tick) }));
      image.append(shape("text", { x: left - 7, y: y(tick) + 4, "text-anchor": "end" }, labels[at]));
    });
    /** @param {number} run @param {number} at @param {string} anchor */
    const day = (run, at, anchor) =>
      shape("text", { x: at, y: bottom + 16, "text-anchor": anchor }, formatDate(lane.runs[run].date).slice(0, 10));
    const cursor = shape("line", { class: "cursor", y1: MARGIN.top, y2: bottom });
    image.append(day(first, left, "start"), day(last, right, "end"), cursor);
    const dense = last - first > (right - left) / 4;
    series.forEach((points, at) => image.append(...seriesShapes(points, `series-${at % SERIES_STYLES}`, dense, x, y)));

    /** @param {number} run */
    const point = (run) => {
      cursor.setAttribute("transform", `translate(${run < first ? -10 : x(run)})`);
      readOut(run);
    };
    /** @param {MouseEvent} event */
    const runAt = (event) => {
      const share = (event.clientX - plot.getBoundingClientRect().left - left) / (right - left);
      return first + Math.round(Math.min(Math.max(share, 0), 1) * (last - first));
    };
    plot.onpointermove = (event) => point(runAt(event));
    plot.onpointerleave = () => point(view.run);
    plot.onclick = (event) => view.open(lane, runAt(event));
    point(view.run);
    plot.replaceChildren(image);
  }

  readOut(view.run);
  new ResizeObserver(draw).observe(plot);
  return make("div", "card", make("h3", "", title), make("p", "muted", wrappable(subtitle)), plot, legend);
}
