// One file's conversation, reports of work and claims, with the look-ups that the views share.

const OUTCOME_TONES = { passed: "good", failed: "bad", timed_out: "bad", interrupted: "warn", not_run: "warn" };
const VERDICT_TONES = { backed: "good", contradicted: "bad", unbacked: "bad", stale: "warn" };

const isCall = (entry) => !["user", "assistant", "document", "notice"].includes(entry.who);
const citedLine = (entry, { summary }) => entry.cited.find(([cited]) => cited === summary)?.[1];
const outcomeTone = (entry) => OUTCOME_TONES[entry.outcome] ?? "plain";
const verdictTone = (report) => (report.resolved ? "plain" : (VERDICT_TONES[report.verdict] ?? "plain"));
const findingTone = (finding) => (!finding.standing ? "bad" : finding.resolved ? "plain" : "warn");

function pushTo(map, key, value) {
  if (!map.has(key)) map.set(key, []);
  map.get(key).push(value);
}

// Names for a list's items that outlast a new report: a hash of each one's words, and a number for a repeat.
function keysOf(items, words) {
  const seen = new Map();
  return items.map((item) => {
    let hash = 0x811c9dc5;
    for (const character of words(item)) hash = Math.imul(hash ^ character.codePointAt(0), 0x01000193);
    seen.set(hash, (seen.get(hash) ?? 0) + 1);
    return (hash >>> 0).toString(16) + (seen.get(hash) > 1 ? `-${seen.get(hash)}` : "");
  });
}

// A finding goes by its fingerprint. Its file is named too only where another has the same one.
function findingAddress(file, item, rest = {}) {
  const { fingerprint, isShared } = file.findings[item];
  return address({ file: isShared ? file.key : undefined, finding: fingerprint, ...rest });
}

function recordOf(file) {
  return (file.record ??= openRecord(file));
}

function openRecord(file) {
  const record = JSON.parse(file.element.nextElementSibling.textContent);
  const { timeline, claims } = record;
  const onLine = new Map();
  timeline.forEach((entry, index) => {
    for (const line of new Set([entry.line, entry.outputLine])) pushTo(onLine, `${line}:${entry.path}`, index);
  });
  for (const claim of claims) Object.assign(claim, { premises: [], challengers: [] });
  record.ranked.forEach((index, rank) => (claims[index].rank = rank + 1));
  claims.forEach((claim, index) => {
    for (const other of claim.dependents) claims[other].premises.push(index);
    for (const other of claim.challenges) claims[other].challengers.push(index);
  });

  // The timeline's index for a place, or -1. A minified file has everything on one line, so words decide there.
  function locate({ path, line, quote, summary }, before = Infinity) {
    const wordings = summary ? [summary.split(" → ")[0], summary.slice(summary.indexOf(": ") + 1)] : [quote];
    const openings = wordings.map((words) => words.trim().replace(/^"|["…]+$/g, "").slice(0, 40));
    const holds = (index) => openings.some((words) => span(timeline[index].text, words)[1] > 0);
    const candidates = onLine.get(`${line}:${path}`);
    if (!candidates) {
      // In Markdown a message has many lines. Any other neighbour is not what was meant.
      const index = timeline.findLastIndex((entry) => entry.path === path && entry.line < line);
      return index >= 0 && (!summary || holds(index)) ? index : -1;
    }
    if (candidates.length === 1) return candidates[0];
    const citing = candidates.filter((index) => citedLine(timeline[index], { summary }));
    const likely = citing.length ? citing : candidates;
    const earlier = summary && likely.findLast((index) => index < before && holds(index));
    if (Number.isInteger(earlier)) return earlier;
    return likely.find(holds) ?? likely.find((index) => timeline[index].who !== "notice") ?? likely[0];
  }

  // Where an item of evidence stands. That of a commit message is in a session's record.
  function trace(item, before) {
    const isOwner = ({ path }) => item.path === path || item.path.startsWith(`${path.replace(/\.jsonl$/, "")}/`);
    const other = timeline.some((entry) => entry.path === item.path) ? undefined : file.all.find(isOwner);
    const owner = other ? recordOf(other) : opened;
    const place = { ...item, path: item.path === owner.path ? "" : item.path };
    const index = owner.locate(place, owner === opened ? before : Infinity);
    const name = other && !place.path ? `${other.name}:${item.line}` : placeName(item);
    return { owner, index, name, entry: owner.timeline[index], summary: item.summary };
  }

  // The claims reached from one by following a kind of link, nearest first.
  function reached(start, link) {
    const seen = new Set([start]);
    for (const index of seen) for (const other of claims[index][link]) seen.add(other);
    return [...seen].slice(1);
  }

  // An item is given by its index. A link within the open list keeps that list's filter.
  function link({ view, item, ...rest }) {
    const route = { only: view === opened.showing?.view ? opened.showing.only : undefined, ...rest };
    if (view === "findings" && item !== undefined) return findingAddress(file, item, route);
    return address({ file: file.key, view, item: opened.keys[view]?.[item], ...route });
  }

  const opened = { ...file, ...record, keys: {}, locate, trace, reached, link };
  return opened;
}
