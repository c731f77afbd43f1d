// The screen shows one item at a time. Paper gets every file's findings, reports and premises with their evidence,
// and the conversation of the file that is open.

const WHOLE = { quote: "", reach: Infinity };
const isSpoken = (entry) => !isCall(entry) && entry.who !== "notice";

function paper(files, run, open) {
  const brief = run.brief && briefPart({ ...run.brief, findings: [] }, files, Infinity);
  const conversation = open && recordOf(open).timeline.map((entry) => entryElement(entry, isSpoken(entry) ? WHOLE : undefined));
  return html(
    "div.paper",
    {},
    brief,
    run.statistics.map(statisticsTable),
    files.map(printedFile),
    conversation?.length > 0 && html("div.record", {}, html("h2", {}, open.name), conversation),
  );
}

function printedFile(file) {
  const record = recordOf(file);
  const lists = [
    ["Findings", findingsView(record), [...record.findings.keys()]],
    ["Reports of work", reportsView(record), [...record.reports.keys()]],
    ["Premises", claimsView(record), record.ranked],
  ];
  const printed = lists.map(([title, view, items]) => [
    items.length > 0 && html("h3", {}, title),
    items.map((item) => {
      const value = view.items[item];
      const parts = [html("div.row", {}, view.row(value)), html("div.detail", {}, view.detail(value, item))];
      return html(`div.item.${view.tone(value)}`, { "data-list": title }, parts);
    }),
  ]);
  return html("article", {}, fileHeading(file, file.name), printed);
}
