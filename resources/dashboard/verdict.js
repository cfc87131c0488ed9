import { fill, make, paged, table, wrappable } from "./dom.js";
import { columnsOf, formatDate, formatTime, resultIn, standsOut } from "./model.js";

/** @typedef {import("./model.js").Run} Run */

/** @type {Record<string, [style: string, text: string]>} */
export const OUTCOMES = {
  p: ["good", "✓ passed"],
  f: ["bad", "✕ failed"],
  s: ["muted", "skipped"],
  "-": ["muted", "absent"],
};

/** @param {string} outcome */
export function outcomeBadge(outcome) {
  return make("span", `badge ${OUTCOMES[outcome][0]}`, OUTCOMES[outcome][1]);
}

/** @param {Run} run */
function verdictText(run) {
  if (run.installs.length < 2) return run.green ? "✓ Passed" : "✕ Failed";
  return run.green ? "✓ Parity holds" : "✕ Parity is broken";
}

/** @param {Run} run */
export function verdictBadge(run) {
  return make("span", run.green ? "badge good" : "badge bad", verdictText(run));
}

/** @param {Run} run */
export function labelChips(run) {
  const chips = run.labels.map(([key, value]) => make("span", "chip", make("span", "muted", `${key} `), value));
  return make("div", "chips", ...chips);
}

/** @param {import("./model.js").Install} install */
export function countsText({ passed, failed, skipped }) {
  return [`${passed} passed`, failed && `${failed} failed`, skipped && `${skipped} skipped`].filter(Boolean).join(", ");
}

/** @param {import("./model.js").View} view */
function recentRuns({ lane, run: chosen, open }) {
  const first = Math.max(0, Math.min(lane.runs.length - 60, chosen - 30));
  const marks = lane.runs.slice(first, first + 60).map((run, at) => {
    const title = `${verdictText(run)}: run ${run.id}, ${formatDate(run.date)}`;
    const ariaCurrent = String(first + at === chosen);
    return make("button", { className: run.green ? "" : "bad", title, ariaCurrent, onclick: () => open(lane, first + at) });
  });
  return make("div", "", make("div", "strip large", ...marks), make("p", "muted small", "Runs, oldest first"));
}

/** @param {import("./model.js").View} view */
function findings(view) {
  const run = view.lane.runs[view.run];
  const scenarios = view.lane.scenarios.filter((scenario) => standsOut(scenario, view));
  if (scenarios.length === 0) return [];
  const header = [run.green ? "Known divergences" : "Failing or differing", ...run.installs.map(({ name }) => name)];
  /** @param {import("./model.js").Scenario} scenario */
  const row = ({ name, series }) => {
    const cells = columnsOf(view).map((at) => {
      const rows = series[at].rows?.[view.run];
      const badge = outcomeBadge(resultIn(series[at], view.run).outcome);
      return make("td", "", badge, ...(rows ? [make("p", "muted small", `Rows: ${rows}`)] : []));
    });
    return make("tr", "", make("td", "name", wrappable(name)), ...cells);
  };
  return [paged(scenarios, 8, (page) => table(header, page.map(row)))];
}

/** @param {import("./model.js").View} view */
export function showVerdict(view) {
  const { lane } = view;
  const run = lane.runs[view.run];
  const latest = lane.runs.length - 1;
  const caption = make("p", "muted", `${view.run === latest ? "Latest run" : "Earlier run"} ${run.id} · `);
  caption.append(`${formatDate(run.date)} · lane ${lane.name}`);
  if (view.run !== latest) {
    caption.append(" · ", make("button", { className: "link run", onclick: () => view.open(lane, latest) }, "Show the latest"));
  }
  const installs = run.installs.map((install, at) => {
    const role = make("span", "muted", at === 0 && run.installs.length > 1 ? " baseline" : "");
    const counts = make("p", install.failed > 0 ? "bad" : "", `${countsText(install)} in ${formatTime(install.ms)}`);
    return make("div", "", make("b", "", install.name), role, counts, make("p", "bad", install.problem));
  });
  const title = make("div", "", make("h2", run.green ? "good" : "bad", verdictText(run)), caption);
  const parts = [title, labelChips(run), make("div", "installs", ...installs), ...findings(view), recentRuns(view)];
  fill("verdict", make("div", "stack", ...parts));
}
