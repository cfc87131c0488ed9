import { choice, fill, heading, make } from "./dom.js";
import { readLanes } from "./model.js";
import { showBuilds, showRuns } from "./runs.js";
import { showScenarios, trendCharts } from "./scenarios.js";
import { showVerdict } from "./verdict.js";

/** @typedef {import("./model.js").Lane} Lane */

const allLanes = readLanes();
let chartedRuns = "200";
/** @type {Lane | undefined} */
let shownLane;

/** The address names the run, so that it can be linked to and Back works. @type {import("./model.js").View["open"]} */
function openRun(lane, run) {
  const address = new URLSearchParams({ lane: lane.name });
  if (run < lane.runs.length - 1) address.set("run", lane.runs[run].id);
  location.hash = address.toString();
  scrollTo(0, 0);
}

/** @param {Lane} chosen */
function showLanes(chosen) {
  fill("lanes", ...allLanes.map((lane) => {
    const latest = lane.runs.length - 1;
    const mark = lane.runs[latest].green ? make("span", "good", "✓ ") : make("span", "bad", "✕ ");
    return make("button", { ariaPressed: String(lane === chosen), onclick: () => openRun(lane, latest) }, mark, lane.name);
  }));
}

function showPage() {
  const address = new URLSearchParams(location.hash.slice(1));
  const lane = allLanes.find(({ name }) => name === address.get("lane")) ?? allLanes[0];
  const named = lane.runs.findIndex(({ id }) => id === address.get("run"));
  const run = named < 0 ? lane.runs.length - 1 : named;
  const view = { lane, run, first: 0, open: openRun };

  const charts = make("div");
  /** @param {string} count */
  function showCharts(count) {
    chartedRuns = count;
    view.first = Math.max(0, Math.min(run, lane.runs.length - Number(count)));
    charts.replaceChildren(trendCharts(view));
    showScenarios(view);
  }
  /** @type {[string, string][]} */
  const ranges = [["30", "Last 30 runs"], ["200", "Last 200 runs"], ["1000", "Last 1,000 runs"], ["Infinity", "All runs"]];
  showVerdict(view);
  fill("trends", heading("Trends", choice("Runs in the charts", ranges, chartedRuns, showCharts)), charts);
  showCharts(chartedRuns);
  if (lane !== shownLane) {
    showLanes(lane);
    showRuns(lane, openRun);
    shownLane = lane;
  }
}

addEventListener("hashchange", showPage);
showPage();
showBuilds(allLanes, openRun);
