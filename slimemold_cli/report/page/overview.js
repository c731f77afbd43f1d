// Every file of the run with its first findings, failures first.

const ADVISORY_IN_OVERVIEW = 3;

function overviewPage(files, run, route) {
  const standing = (file) => (!file.passed ? "failed" : file.findings.length ? "advisory" : "clean");
  const only = files.some((file) => standing(file) === route.only) ? route.only : undefined;
  const listed = files.filter((file) => !only || standing(file) === only);
  const list = windowed(listed.length, (number) => overviewEntry(listed[number], !run.brief));
  return html(
    "div.overview",
    {},
    route.finding && missing("finding"),
    run.brief && [briefPart(run.brief, files), files.length > 0 && html("h2", {}, "Sessions and messages")],
    run.statistics.map(statisticsTable),
    filters(files.map(standing), only, (group) => address({ only: group })),
    list.element,
  );
}

const missing = (what) => html("p.missing", { role: "status" }, `The linked ${what} is not in this report.`);

function overviewEntry(file, withFindings) {
  const gating = file.findings.filter((finding) => !finding.standing).length;
  const shown = withFindings ? file.findings.slice(0, gating + ADVISORY_IN_OVERVIEW) : [];
  const href = address({ file: file.key });
  const rest = file.findings.length - shown.length;
  const more = withFindings && rest > 0 && html("a.more", { href }, counted(rest, "more finding"));
  const rows = shown.map((_, item) => findingLink(file, item));
  return html("section", {}, fileHeading(file, html("a", { href }, file.name)), rows, more);
}

function findingLink(file, item, place) {
  const finding = file.findings[item];
  const link = html("a.row", { href: findingAddress(file, item) }, findingRow(finding, place));
  return html(`div.item.${findingTone(finding)}`, {}, link);
}

function fileHeading(file, name) {
  return html(
    "div.file",
    {},
    html("h2", {}, name, " ", file.passed ? badge("passed", "good") : badge("failed", "bad")),
    html("p.dim", {}, [file.introduction, ...file.facts].filter(Boolean).join(" · ")),
    file.warnings.map((warning) => html("p.warning", {}, `Warning: ${warning}`)),
  );
}

function statisticsTable([head, ...rows]) {
  const line = (cell, row) => html("tr", {}, row.map((text) => html(cell, {}, text)));
  return html("table", {}, line("th", head), rows.map((row) => line("td", row)));
}
