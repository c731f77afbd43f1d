// The ledger: what was asked, what ran and what was reported, in order.

const CHECK_KINDS = ["build", "lint", "types", "format"];
const DELIVERY_KINDS = ["commit", "push", "pull_request", "deploy", "release", "ci"];
const GATE_KINDS = ["tests", ...CHECK_KINDS, ...DELIVERY_KINDS];
const LANES = ["prompts", "edits", "tests", "build, lint", "delivery", "other calls", "reports"];
const LANE_HEIGHT = 18;
const SLOTS = 500; // marks of one lane and tone that can be told apart

function ledgerView(record, panes) {
  const reportsAt = new Map();
  for (const report of record.reports) pushTo(reportsAt, record.locate(report), report);
  const items = record.timeline.flatMap((entry, index) => [
    ...(isCall(entry) || entry.who === "user" ? [{ index, entry }] : []),
    ...(reportsAt.get(index) ?? []).map((report) => ({ index, report })),
  ]);
  const calls = record.timeline.filter(isCall).length;
  let strip;
  return {
    title: "Ledger",
    count: calls,
    items: calls ? items : [],
    keys: keysOf(items, ({ entry, report }) => (report ? report.kind + report.quote : entry.who + entry.text)),
    tone: ledgerTone,
    row: ({ entry, report }) => (report ? reportRow(report) : ledgerRow(entry)),
    detail: ({ report }, item) => report && statementDetail(record, report, { view: "ledger", item }),
    banner: () => (strip = ledgerStrip(record, items)).element,
    stage({ index, report }, item, route) {
      strip.point(item);
      if (report) statementStage(record, panes, report, route);
      else panes.conversation().open(index);
    },
  };
}

function laneOf({ entry, report }) {
  if (report) return "reports";
  if (!isCall(entry)) return "prompts";
  if (entry.kind === "tests") return "tests";
  if (["edit", "create", "delete"].includes(entry.kind)) return "edits";
  if (CHECK_KINDS.includes(entry.kind)) return "build, lint";
  return DELIVERY_KINDS.includes(entry.kind) ? "delivery" : "other calls";
}

function ledgerTone({ entry, report }) {
  if (report) return verdictTone(report);
  if (!isCall(entry)) return "accent";
  return outcomeTone(entry) === "good" && !GATE_KINDS.includes(entry.kind) ? "plain" : outcomeTone(entry);
}

function ledgerRow(entry) {
  const words = isCall(entry) ? html("code", {}, shortened(callTitle(entry), 200)) : shortened(entry.text, 200);
  const place = html("span.place", {}, placeName(entry));
  return html("span.head.single", {}, html("b", {}, entry.who), html("span.cut", {}, words), outcomeBadge(entry), place);
}

// A lane for each kind of work. The list below holds the same for a keyboard or a screen reader.
function ledgerStrip(record, items) {
  const used = new Set(items.map(laneOf));
  const lanes = LANES.filter((lane) => used.has(lane));
  const across = (item) => `${((item + 0.5) / items.length) * 100}%`;
  const marks = new Map();
  items.forEach((event, item) => {
    const [lane, tone] = [lanes.indexOf(laneOf(event)), ledgerTone(event)];
    const slot = `${lane} ${tone} ${Math.floor((item / items.length) * SLOTS)}`;
    if (marks.has(slot)) return;
    const height = tone === "bad" ? 16 : 8; // failure shows without colour too
    const y = (lane + 0.5) * LANE_HEIGHT - height / 2;
    const { entry, report } = event;
    const title = svg("title", {}, `${placeName(entry ?? report)}: ${shortened(entry?.text ?? report.quote, 100)}`);
    const shape = svg("rect", { x: across(item), y, width: 5, height, rx: 1.5, transform: "translate(-2.5)" }, title);
    marks.set(slot, svg("a", { class: tone, href: record.link({ view: "ledger", item }), tabindex: -1 }, shape));
  });
  const rules = lanes.map((_, lane) => {
    const y = (lane + 0.5) * LANE_HEIGHT;
    return svg("line", { x2: "100%", y1: y, y2: y });
  });
  const cursor = svg("line", { class: "cursor", y2: "100%" });
  const failuresLast = [...marks.values()].sort((a, b) => a.matches(".bad") - b.matches(".bad"));
  const chart = svg("svg", { height: lanes.length * LANE_HEIGHT }, rules, cursor, failuresLast);
  const names = html("div", {}, lanes.map((lane) => html("div", {}, lane)));
  const key = legend({ good: "passed or backed", bad: "failed or not backed", warn: "stale or not run", plain: "other" });
  return {
    element: html("div.strip", { "aria-hidden": true }, names, chart, key),
    point: (item) => filled(cursor, { x1: across(item), x2: across(item) }, []),
  };
}
