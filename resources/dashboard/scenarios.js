import { chart } from "./chart.js";
import { choice, fill, heading, make, paged, table, wrappable } from "./dom.js";
import { columnsOf, durationPoints, formatTime, metricKeys, resultIn, standsOut } from "./model.js";
import { OUTCOMES, outcomeBadge } from "./verdict.js";

/**
 * @typedef {import("./model.js").View} View
 * @typedef {import("./model.js").Scenario} Scenario
 */

/** These outlast a change of run or lane. */
const scenarioFilter = { search: "", kind: "all" };
/** @type {Set<string>} */
const expanded = new Set();

/** @param {View} view @param {Scenario} scenario @param {string} key @param {string} subtitle */
function metricChart(view, scenario, key, subtitle) {
  const series = scenario.series.map(({ metrics }) => metrics.find(([name]) => name === key)?.[1] ?? []);
  return chart(view, key, subtitle, series, "number");
}

/** @param {View} view */
export function trendCharts(view) {
  const { lane } = view;
  const totals = lane.installs.map((name) =>
    lane.runs.flatMap((run, at) => {
      const install = run.installs.find((one) => one.name === name);
      const ran = install && install.passed + install.failed > 0;
      return ran ? [/** @type {import("./model.js").Point} */ ([at, install.ms, install.failed > 0])] : [];
    }));
  const metrics = lane.scenarios.flatMap((scenario) => metricKeys(scenario).map((key) => ({ scenario, key })));
  const parts = [chart(view, "Scenario time", "The sum of all scenarios, without boots", totals, "time")];
  if (metrics.length > 0) {
    parts.push(paged(metrics, 6, (page) =>
      make("div", "grid", ...page.map(({ scenario, key }) => metricChart(view, scenario, key, scenario.name)))));
  }
  return make("div", "stack", ...parts);
}

/** The chosen run's result, and the outcomes of the 20 runs up to it. @param {View} view @param {import("./model.js").Series} series */
function resultCell(view, series) {
  const { outcome, ms } = resultIn(series, view.run);
  const strip = make("div", { className: "strip", ariaHidden: "true" });
  for (let run = Math.max(0, view.run - 19); run <= view.run; run++) {
    strip.append(make("i", OUTCOMES[resultIn(series, run).outcome][0]));
  }
  const time = make("span", "muted nowrap", ms === null ? "" : formatTime(ms));
  return make("td", "", make("div", "result", outcomeBadge(outcome), time, strip));
}

/** A scenario's row, and the row of its charts. @param {View} view @param {Scenario} scenario */
function scenarioRows(view, scenario) {
  const { name } = scenario;
  const columns = columnsOf(view);
  const cell = make("td", { colSpan: columns.length + 1 });
  const charts = make("tr", "", cell);
  const toggle = make("button", "link", wrappable(name));
  function update() {
    charts.hidden = !expanded.has(name);
    toggle.ariaExpanded = String(!charts.hidden);
    if (charts.hidden) return;
    const duration = chart(view, "Duration", "", scenario.series.map(durationPoints), "time");
    const metrics = metricKeys(scenario).map((key) => metricChart(view, scenario, key, ""));
    cell.replaceChildren(make("div", "grid", duration, ...metrics));
  }
  toggle.onclick = () => {
    if (!expanded.delete(name)) expanded.add(name);
    update();
  };
  update();
  const title = make("td", "name", toggle, " ", scenario.flips ? make("span", "badge warn", "flips") : "");
  return [make("tr", "", title, ...columns.map((at) => resultCell(view, scenario.series[at]))), charts];
}

/** @param {View} view */
export function showScenarios(view) {
  const body = make("div", "card");
  const header = ["Scenario", ...columnsOf(view).map((at) => view.lane.installs[at])];
  function list() {
    const { search, kind } = scenarioFilter;
    const found = view.lane.scenarios.filter((scenario) =>
      scenario.name.toLowerCase().includes(search.trim().toLowerCase()) &&
      (kind === "all" || (kind === "flips" ? scenario.flips : standsOut(scenario, view))));
    const rows = paged(found, 20, (page) => table(header, page.flatMap((scenario) => scenarioRows(view, scenario))));
    body.replaceChildren(found.length > 0 ? rows : make("p", "muted", "No scenario matches."));
  }
  const box = make("input", { type: "search", placeholder: "Search", ariaLabel: "Search scenarios", value: scenarioFilter.search });
  box.oninput = () => {
    scenarioFilter.search = box.value;
    list();
  };
  /** @type {[string, string][]} */
  const kinds = [["all", "All scenarios"], ["red", "Failing or differing"], ["flips", "Flipping"]];
  const chooser = choice("Scenarios to list", kinds, scenarioFilter.kind, (kind) => {
    scenarioFilter.kind = kind;
    list();
  });
  list();
  fill("scenarios", heading("Scenarios", box, chooser), body);
}
