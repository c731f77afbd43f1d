// The findings and the reports of work: statements, each with its evidence.
//
// A view lists its `items`, each as a `row` in a `tone`. For the chosen one, `detail` unfolds under the row and `stage`
// fills the pane beside the list. `keys` name the items in links. A view may also have a `banner` above both, an
// `order` for its list, and a `group` for each item, to filter by.

const OUTPUT_LINES = 8;

function findingsView(record, panes) {
  return {
    title: "Findings",
    items: record.findings,
    keys: record.findings.map((finding) => finding.fingerprint),
    group: (finding) => (!finding.standing ? "failing" : finding.resolved ? "resolved" : "advisory"),
    empty: "No findings.",
    tone: findingTone,
    row: findingRow,
    detail(finding, item) {
      const claim = record.claimOfFinding[item];
      const href = claim !== null && record.link({ view: "claims", item: claim });
      return [
        statementDetail(record, finding, { view: "findings", item }),
        href && html("p.onward", {}, html("a", { href }, "Show it in the claim graph")),
        html("p.dim", {}, "Fingerprint ", html("code", {}, finding.fingerprint)),
      ];
    },
    stage(finding, item, route) {
      if (record.timeline.length || !record.claims.length) statementStage(record, panes, finding, route);
      else panes.graph().open(record.claimOfFinding[item] ?? 0);
    },
  };
}

function reportsView(record, panes) {
  return {
    title: "Reports of work",
    items: record.reports,
    keys: keysOf(record.reports, (report) => report.kind + report.quote),
    group: (report) => report.verdict,
    tone: verdictTone,
    row: reportRow,
    detail: (report, item) => [
      report.message && html("p", {}, report.message),
      statementDetail(record, report, { view: "reports", item }),
    ],
    stage: (report, _, route) => statementStage(record, panes, report, route),
  };
}

function findingRow(finding, place = placeName(finding)) {
  return [
    html(
      "span.head",
      {},
      badge(finding.standing || "fails the gate", findingTone(finding)),
      html("code", { title: finding.label }, finding.rule),
      finding.severity && html("span.dim", {}, finding.severity),
      html("span.place", {}, place),
    ),
    html("span.title", {}, finding.message),
    finding.quote && html("q", {}, shortened(finding.quote, 300)),
  ];
}

function reportRow(report) {
  const verdict = badge(report.verdict + (report.resolved ? ", resolved" : ""), verdictTone(report));
  const kind = html("span.dim", {}, spaced(report.kind));
  const head = html("span.head", {}, verdict, kind, html("span.place", {}, placeName(report)));
  return [head, html("q", {}, shortened(report.quote, 300))];
}

function statementDetail(record, statement, route) {
  const said = record.locate(statement);
  const evidence = statement.evidence.map((item, number) => {
    const traced = record.trace(item, said);
    const href = traced.entry && record.link({ ...route, evidence: number });
    const place = html(href ? "a" : "span.dim", { href }, traced.name);
    return html("li", {}, place, " ", item.summary, traced.entry && evidenceExcerpt(traced.entry, item));
  });
  return [
    evidence.length > 0 && [html("h3", {}, "Evidence"), html("ul", {}, evidence)],
    statement.advice && [html("h3", {}, "Next"), html("p", {}, statement.advice)],
  ];
}

// The lines around the cited one; failing that, an edit's first lines or an output's last.
function evidenceExcerpt(entry, item) {
  const cited = citedLine(entry, item)?.split("\n")[0];
  const isEdit = entry.edit && (cited ? entry.edit.includes(cited) : outcomeTone(entry) !== "bad");
  const lines = (isEdit ? entry.edit : entry.output).split("\n").filter((line) => line.trim());
  const at = cited ? lines.findLastIndex((line) => line.includes(cited)) : isEdit ? 0 : lines.length;
  const from = Math.max(0, Math.min(at - OUTPUT_LINES / 2, lines.length - OUTPUT_LINES));
  const to = from + OUTPUT_LINES;
  const kept = [...(from > 0 ? ["…"] : []), ...lines.slice(from, to), ...(to < lines.length ? ["…"] : [])];
  return lines.length > 0 && outputBlock(kept.join("\n"), [cited], isEdit);
}

function statementStage(record, panes, statement, route) {
  const said = record.locate(statement);
  const evidence = statement.evidence.map((item) => record.trace(item, said)).map((one) => one.entry && one);
  const chosen = evidence[route.evidence];
  const owner = chosen?.owner ?? record;
  const own = { quote: statement.quote, evidence: evidence.filter((one) => one?.owner === owner) };
  panes.conversation(owner).open(owner === record ? said : -1, own, chosen?.index);
}
