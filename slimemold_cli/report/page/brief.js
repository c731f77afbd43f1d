// A review's brief: its findings, then a table for each of its sections.

const ROWS_IN_BRIEF = 8; // until the rest are asked for
const TONED_COLUMNS = ["checks", "last run", "verdict", "told"];
const CELL_TONES = [
  [/resolved|^(not code|unknown|asked for)/, undefined],
  [/^(failed|timed out|contradicted|unbacked|not disclosed)/, "bad"],
  [/^(passed|backed)(?!, stale)/, "good"],
  [/./, "warn"],
];

function briefPart(brief, files, most = ROWS_IN_BRIEF) {
  const findings = brief.findings.map((fingerprint) => {
    const { file, item } = findFinding(files, fingerprint);
    const { path, line } = file.findings[item];
    return findingLink(file, item, path ? undefined : `${file.name}:${line}`);
  });
  const tables = brief.sections.map(({ title, table: [head, ...rows] }) => {
    const tone = (text, column) => TONED_COLUMNS.includes(head[column]) && CELL_TONES.find(([words]) => words.test(text));
    const cell = (text, column) => html("td", { class: tone(text, column)?.[1] }, text);
    const lines = rows.map((row) => html("tr", {}, row.map(cell)));
    const table = html("table", {}, html("tr", {}, head.map((text) => html("th", {}, text))), lines);
    return [html("h2", {}, title), table, folded(lines, most)];
  });
  return html(
    "div.brief",
    {},
    html("p.dim", {}, brief.scope),
    findings.length > 0 && [html("h2", {}, "Findings"), html("section", {}, findings), folded(findings, most)],
    tables,
    brief.notes.map((note) => html("p.dim", {}, note)),
  );
}

// Hides the rows after the first few, and gives the button that shows them.
function folded(rows, most) {
  const rest = rows.slice(most);
  for (const row of rest) row.hidden = true;
  const more = button(`Show ${rest.length} more`, () => {
    for (const row of rest) row.hidden = false;
    more.remove();
  });
  return rest.length > 0 && more;
}
