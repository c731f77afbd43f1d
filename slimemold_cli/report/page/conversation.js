// The conversation or document, opened at a place.

const FOLDED = 1200; // characters of a message, until it is opened
const CONTEXT = 20000; // characters on each side of the quoted words
const NOTICES = {
  brief: "the subagent's task",
  plan: "plan",
  recap: "summary of the earlier conversation",
  task: "background job",
  hook: "hook",
  local_command: "the user's command",
  injected: "skill, command or client text",
  interruption: "interruption",
};
const DIFF_TONES = { "+": "good", "-": "bad" };
const ABSENT = "This report does not hold the conversation. A receipt keeps only checks, outcomes and findings.";

function conversationPane(record) {
  const { timeline } = record;
  const isDocument = timeline[0]?.who === "document";
  const notes = new Map();
  record.findings.forEach((finding, item) => {
    const link = html("a", { href: record.link({ view: "findings", item }), tabindex: -1 });
    link.append(html(`span.badge.${findingTone(finding)}`, {}, finding.rule));
    pushTo(notes, record.locate(finding), link);
  });
  let marks = new Map(); // by index in the timeline: {role, quote, lines}

  const list = windowed(timeline.length, (index) => {
    const mark = marks.get(index);
    const element = entryElement(timeline[index], mark, notes.get(index));
    if (mark) element.classList.add(mark.role);
    return element;
  });
  const label = isDocument ? "Document" : "Conversation";
  const content = timeline.length ? list.element : html("p.empty", {}, ABSENT);
  const element = html("section.conversation", { tabindex: 0, "aria-label": label }, content);
  let current;

  // Tab enters at the open place, not at the first of a thousand calls.
  element.addEventListener("focus", ({ relatedTarget }) => {
    if (!current?.isConnected || element.contains(relatedTarget) || !element.matches(":focus-visible")) return;
    if (!current.matches("details")) current.tabIndex = -1;
    (current.querySelector("summary") ?? current).focus({ preventScroll: true });
  });

  // Marks a statement and its traced evidence, and scrolls to `target`: by default, the statement.
  function open(index, { quote = "", evidence = [] } = {}, target = index) {
    const stale = [...marks.keys()];
    marks = new Map(evidence.map((item) => [item.index, { role: "cited", quote: citedWords(item), lines: [] }]));
    for (const item of evidence) marks.get(item.index).lines.push(citedLine(item.entry, item));
    const lines = timeline[index]?.who === "document" ? quote.split("\n") : [quote];
    lines.forEach((words, n) => marks.set(index + n, { ...marks.get(index + n), role: "said", quote: words }));
    for (const changed of new Set([...stale, ...marks.keys()])) list.redraw(changed);
    if (!timeline[target]) return;
    current = list.reveal(target);
    const fits = current.offsetHeight < element.clientHeight;
    centre(element, fits ? current : (current.querySelector("mark") ?? current));
  }

  return { element, open };
}

const citedWords = ({ summary }) => summary.replace(/^[\w' ]{1,30}: "?|"$/g, "");

function entryElement(entry, mark, notes) {
  const draw = { document: documentLine, user: messageEntry, assistant: messageEntry };
  const element = (Object.hasOwn(draw, entry.who) ? draw[entry.who] : callEntry)(entry, mark, notes);
  element.classList.add("entry");
  return element;
}

function documentLine(entry, mark, notes) {
  const words = html("span.words", {}, quoted(entry.text, mark), notes && html("span.notes", {}, notes));
  return html("div.line", {}, html("span.number", {}, `${entry.line}`), words);
}

function messageEntry(entry, mark, notes) {
  const speaker = html("b", {}, entry.subagent ? "subagent" : entry.who);
  const head = html("div.head", {}, speaker, notes, html("span.place", {}, placeName(entry)));
  return html(`div.message.${entry.who}`, {}, head, html("div.words", {}, quoted(entry.text.trim(), mark)));
}

// A notice is folded like a call: it is nobody's own words.
function callEntry(entry, mark, notes) {
  const title = isCall(entry) ? callTitle(entry) : shortened(entry.output, 50);
  const head = html(
    "summary.head",
    {},
    html("b", {}, isCall(entry) ? entry.who : (NOTICES[entry.text] ?? entry.text)),
    html("code", {}, shortened(title, 200)),
    notes,
    outcomeBadge(entry),
    html("span.place", {}, placeName(entry)),
  );
  const command = (title.length > 50 || title.includes("\n")) && html("pre.command", {}, title);
  const cited = mark?.lines ?? [];
  const edit = entry.edit && outputBlock(entry.edit, cited, true);
  const output = outputBlock(entry.output.trimEnd() || "No output is recorded.", cited);
  return html("details.call", { open: mark && "" }, head, command, edit, output);
}

// Output or a diff, with the last place of each cited line marked.
function outputBlock(text, cited, isEdit = false) {
  const wanted = cited.flatMap((words) => words?.split("\n") ?? []).filter((words) => words.trim());
  if (!isEdit && !wanted.length) return html("pre", {}, text);
  const lines = text.split("\n");
  const marked = new Map(wanted.map((words) => [lines.findLastIndex((line) => line.includes(words.trim())), words]));
  const drawn = lines.map((line, n) => {
    const tone = isEdit && DIFF_TONES[line[0]];
    const words = marked.has(n) ? quoted(line, { quote: marked.get(n) }) : line;
    return html(tone ? `span.changed.${tone}` : "span", {}, words, "\n");
  });
  return html("pre", {}, drawn);
}

function callTitle({ who, text }) {
  return text === who || text.startsWith(`${who} `) ? text.slice(who.length + 1) : text;
}

// Reading and editing seldom fail, so their success goes unsaid.
function outcomeBadge(entry) {
  const gate = GATE_KINDS.includes(entry.kind);
  if (!gate && ["good", "plain"].includes(outcomeTone(entry))) return null;
  return badge(gate ? `${entry.kind} ${entry.outcome}` : entry.outcome, outcomeTone(entry));
}

// The text with the quoted words marked. What is cut from a long text is a click away.
function quoted(text, mark, reach = mark?.reach ?? (mark ? CONTEXT : FOLDED)) {
  const [start, end] = span(text, mark?.quote.trim().replace(/…$/, "") ?? "");
  const [from, to] = [Math.max(0, start - reach), end + reach];
  const marked = end > start && html("mark", {}, text.slice(start, end));
  const element = html("span", {}, from > 0 && "… ", text.slice(from, start), marked, text.slice(end, to));
  if (from > 0 || to < text.length) {
    const label = `Show all ${counted(text.length, "character")}`;
    const whole = button(label, () => element.replaceWith(quoted(text, mark, Infinity)));
    element.append(to < text.length ? "… " : " ", whole);
  }
  return element;
}

// Where the words stand, even if their line breaks differ; an empty span where they do not.
function span(text, words) {
  const exact = text.indexOf(words);
  if (exact >= 0) return [exact, exact + words.length];
  const parts = words.split(/\s+/, 60).map((word) => word.slice(0, 200).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const match = new RegExp(parts.join("\\s+")).exec(text);
  return match ? [match.index, match.index + match[0].length] : [0, 0];
}
