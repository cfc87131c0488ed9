/**
 * @typedef {{name: string, problem: string, passed: number, failed: number, skipped: number, ms: number}} Install
 * @typedef {{id: string, date: number, green: boolean, labels: [string, string][], installs: Install[]}} Run
 * @typedef {[run: number, value: number, failed?: boolean]} Point
 *
 * @typedef {object} Series One scenario on one install.
 * @property {[first: number, count: number][]} spans The runs that have it.
 * @property {string} outcomes For each of those runs: p, f or s.
 * @property {(number | null)[]} ms For each of those runs.
 * @property {[key: string, points: Point[]][]} metrics
 * @property {Record<number, string>} [rows] By run, where several rows shared the name: their outcomes.
 *
 * @typedef {{name: string, flips: boolean, series: Series[]}} Scenario Its series are by the lane's installs.
 * @typedef {{name: string, installs: string[], runs: Run[], scenarios: Scenario[]}} Lane Oldest run first.
 *
 * @typedef {object} View What the page is showing.
 * @property {Lane} lane
 * @property {number} run The chosen one.
 * @property {number} first The oldest run in the charts.
 * @property {(lane: Lane, run: number) => void} open Shows another run.
 */

/** @returns {Lane[]} */
export function readLanes() {
  return [...document.querySelectorAll("script.lane")].map((data) => JSON.parse(data.textContent ?? ""));
}

/** @param {Series} series @param {number} run @returns {{outcome: string, ms: number | null}} */
export function resultIn(series, run) {
  let before = 0;
  for (const [first, count] of series.spans) {
    if (run < first) break;
    const at = before + run - first;
    if (run < first + count) return { outcome: series.outcomes[at], ms: series.ms[at] };
    before += count;
  }
  return { outcome: "-", ms: null };
}

/** @param {Series} series */
export function durationPoints(series) {
  /** @type {Point[]} */
  const points = [];
  let at = 0;
  for (const [first, count] of series.spans) {
    for (let run = first; run < first + count; run++, at++) {
      const ms = series.ms[at];
      if (ms !== null && series.outcomes[at] !== "s") points.push([run, ms, series.outcomes[at] === "f"]);
    }
  }
  return points;
}

/** The lane's install of each one that the chosen run has. @param {View} view */
export function columnsOf({ lane, run }) {
  return lane.runs[run].installs.map((install) => lane.installs.indexOf(install.name));
}

/** It failed in the chosen run, or differed between its installs. @param {Scenario} scenario @param {View} view */
export function standsOut(scenario, view) {
  const series = columnsOf(view).map((column) => scenario.series[column]);
  const outcomes = new Set(series.map((one) => resultIn(one, view.run).outcome));
  return outcomes.size > 1 || outcomes.has("f") || new Set(series.map((one) => one.rows?.[view.run])).size > 1;
}

/** @param {Scenario} scenario */
export function metricKeys(scenario) {
  return [...new Set(scenario.series.flatMap((series) => series.metrics.map(([key]) => key)))].sort();
}

/** @param {number} ms */
export function formatTime(ms) {
  return `${(Math.round(ms / 10) / 100).toFixed(2)} s`;
}

/** @param {number} value */
export function formatNumber(value) {
  return String(Math.abs(value) >= 1e5 ? Math.round(value) : Number(value.toPrecision(6)));
}

/** @param {number} date */
export function formatDate(date) {
  return new Date(date).toISOString().slice(0, 16).replace("T", " ");
}
