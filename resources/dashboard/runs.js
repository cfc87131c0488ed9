import { choice, fill, heading, make, paged, table } from "./dom.js";
import { formatDate, formatTime } from "./model.js";
import { countsText, labelChips, verdictBadge } from "./verdict.js";

/**
 * @typedef {import("./model.js").Lane} Lane
 * @typedef {import("./model.js").View["open"]} Open
 * @typedef {{name: string, runs: number, green: number, first: number, last: number}} Build
 */

/** @param {Lane} lane @param {number} run @param {Open} open */
function runLink(lane, run, open) {
  return make("button", { className: "link run", onclick: () => open(lane, run) }, lane.runs[run].id);
}

/** @param {import("./model.js").Install | undefined} install */
function installCell(install) {
  if (!install) return make("td", "muted", "not run");
  if (install.problem) return make("td", "bad", install.problem);
  const counts = make("span", install.failed > 0 ? "bad" : "", countsText(install));
  return make("td", "nowrap", counts, make("span", "muted", ` ${formatTime(install.ms)}`));
}

/** @param {Lane} lane @param {Open} open */
export function showRuns(lane, open) {
  const body = make("div", "card");
  /** @param {number[]} page */
  function draw(page) {
    const names = lane.installs.filter((name) =>
      page.some((at) => lane.runs[at].installs.some((install) => install.name === name)));
    const rows = page.map((at) => {
      const run = lane.runs[at];
      const installs = names.map((name) => installCell(run.installs.find((install) => install.name === name)));
      const cells = [runLink(lane, at, open), make("span", "nowrap", formatDate(run.date)), verdictBadge(run)];
      return make("tr", "", ...cells.map((cell) => make("td", "", cell)), ...installs, make("td", "", labelChips(run)));
    });
    return table(["Run", "Date", "Verdict", ...names, "Labels"], rows);
  }
  /** @param {string} which */
  function list(which) {
    const runs = [...lane.runs.keys()].reverse().filter((at) => which === "all" || !lane.runs[at].green);
    body.replaceChildren(runs.length > 0 ? paged(runs, 10, draw) : make("p", "muted", "No run of this lane is red."));
  }
  list("all");
  fill("runs", heading("Runs", choice("Runs to list", [["all", "All runs"], ["red", "Red runs"]], "all", list)), body);
}

/** The values of one label, the last tested first. @param {Lane} lane @param {string} key */
function buildsOf(lane, key) {
  /** @type {Map<string, Build>} */
  const builds = new Map();
  lane.runs.forEach((run, at) => {
    const name = run.labels.find((label) => label[0] === key)?.[1] ?? `(no ${key} label)`;
    const { runs = 0, green = 0, first = at } = builds.get(name) ?? {};
    builds.set(name, { name, runs: runs + 1, green: green + Number(run.green), first, last: at });
  });
  return [...builds.values()].sort((a, b) => b.last - a.last);
}

/** @param {Lane} lane @param {string} key @param {Open} open */
function buildsCard(lane, key, open) {
  /** @param {Build} build */
  const row = ({ name, runs, green, first, last }) => {
    const cells = [verdictBadge(lane.runs[last]), `${green} of ${runs}`, formatDate(lane.runs[first].date)];
    cells.push(formatDate(lane.runs[last].date), runLink(lane, last, open));
    return make("tr", "", make("td", "name", name), ...cells.map((cell) => make("td", "nowrap", cell)));
  };
  const header = ["Build", "Last verdict", "Green runs", "First tested", "Last tested", "Last run"];
  const builds = paged(buildsOf(lane, key), 10, (page) => table(header, page.map(row)));
  return make("div", "card", make("h3", "", `Lane ${lane.name}`), builds);
}

/** @param {Lane[]} lanes @param {Open} open */
export function showBuilds(lanes, open) {
  const keys = [...new Set(lanes.flatMap((lane) => lane.runs.flatMap((run) => run.labels.map(([key]) => key))))];
  if (keys.length === 0) {
    const advice = "Record runs with --label build=VERSION to list every build tested here.";
    fill("builds", heading("Builds"), make("p", "card muted", advice));
    return;
  }
  const body = make("div", "stack");
  /** @param {string} key */
  const list = (key) => body.replaceChildren(...lanes.map((lane) => buildsCard(lane, key, open)));
  const likeliest = [/^build$/i, /tag$/i, /build|version/i, /^/].flatMap((form) => keys.filter((key) => form.test(key)))[0];
  list(likeliest);
  const chooser = choice("The label that names a build", keys.map((key) => [key, `By ${key}`]), likeliest, list);
  fill("builds", heading("Builds", chooser), body);
}
