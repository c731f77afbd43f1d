// The claim graph, drawn twice: a map of every linked claim, and the chosen claim's surroundings in words.

const MOST_ON_MAP = 3000;
const MOST_IN_WORDS = 40;
const WHOLE_IN_WORDS = 12; // a group this small is drawn whole
const DOT = { width: 0, height: 0, across: 22, down: 9 };
const BOX = { width: 208, height: 76, across: 248, down: 88 };
const STRENGTH_TONES = { weak: "warn", evidenced: "good", reasoned: "accent" };

const claimTone = (claim) => (claim.rank ? "bad" : claim.action ? "plain" : STRENGTH_TONES[claim.strength]);
const claimKind = (claim) => (claim.action ? "action" : (claim.rank ? `premise ${claim.rank}: ` : "") + claim.basis);
const neighboursOf = (claim) => [claim.dependents, claim.premises, claim.challengers, claim.challenges].flat();

function graphPane(record) {
  const { claims } = record;
  const groups = linkedGroups(claims);
  const map = (groups.length > 1 || groups[0]?.length > WHOLE_IN_WORDS) && graphMap(record, groups);
  const closeUp = html("div.close-up", { tabindex: 0, role: "group", "aria-label": "The chosen claim's surroundings" });
  const caption = html("p.caption");
  const key = legend({ bad: "premise", warn: "weak", good: "evidence", accent: "reasoning", plain: "action" });
  const element = html("section.graph", { "aria-label": "Claim graph" }, map?.element, caption, closeUp, key);

  function open(chosen) {
    const resting = record.reached(chosen, "dependents");
    const lit = new Set([chosen, ...resting]);
    const group = groups.find((members) => members.includes(chosen)) ?? [chosen];
    const near = new Set([chosen, ...neighboursOf(claims[chosen]), ...resting]);
    const members = group.length <= WHOLE_IN_WORDS ? group : [...near].slice(0, MOST_IN_WORDS).sort((a, b) => a - b);
    const hadFocus = closeUp.contains(document.activeElement);
    closeUp.replaceChildren(graphInWords(record, members));
    caption.textContent = [
      "Arrows lead to what rests on a claim: solid if stated or acted on, dotted if guessed. Red dashes are challenges.",
      near.size > MOST_IN_WORDS ? `The nearest ${MOST_IN_WORDS} are drawn.` : "",
    ].join(" ");
    for (const part of element.querySelectorAll("[data-claim]")) {
      const claim = Number(part.dataset.claim);
      part.classList.toggle("lit", lit.has(claim));
      part.classList.toggle("chosen", claim === chosen && part.matches("a"));
    }
    const [box, dot] = [closeUp, map?.element].map((pane) => pane?.querySelector?.(".chosen"));
    centre(closeUp, box);
    if (dot) centre(map.element, dot);
    if (hadFocus) box.focus({ preventScroll: true });
  }

  return { element, open };
}

const restingWords = (number) => (number === 0 ? "Nothing rests" : number === 1 ? "1 claim rests" : `${number} claims rest`);

// The connected groups of two or more claims, largest first.
function linkedGroups(claims) {
  const placed = new Set();
  const groups = [];
  claims.forEach((_, start) => {
    if (placed.has(start)) return;
    const group = new Set([start]);
    for (const index of group) {
      placed.add(index);
      for (const other of neighboursOf(claims[index])) group.add(other);
    }
    if (group.size > 1) groups.push([...group]);
  });
  return groups.sort((a, b) => b.length - a.length);
}

function graphMap(record, groups) {
  let room = MOST_ON_MAP;
  const tiles = [];
  for (const group of groups) {
    if (room < 2) break;
    const members = group.slice(0, room).sort((a, b) => a - b);
    room -= members.length;
    tiles.push(
      drawing(record, members, DOT, (claim, x, y) =>
        svg("circle", { cx: x, cy: y, r: claim.rank ? 5 : 3.5 }, svg("title", {}, shortened(claim.text, 200))),
      ),
    );
  }
  const element = html("div.map", { "aria-hidden": true, tabindex: -1 }, tiles);
  for (const link of element.querySelectorAll("a")) link.setAttribute("tabindex", -1); // the list serves a keyboard
  if (room < 2) element.prepend(html("p.caption", {}, `The map holds the first ${counted(MOST_ON_MAP, "claim")}.`));
  return { element };
}

function graphInWords(record, members) {
  const picture = drawing(record, members, BOX, (claim, x, y) => {
    const head = html("span.head", {}, html("b", {}, spaced(claimKind(claim).split(":")[0])), html("span.place", {}, placeName(claim)));
    const words = html("span.text", {}, shortened(claim.text, 200));
    const box = html("div.box", { title: shortened(claim.text, 600) }, head, words);
    return svg("foreignObject", { x, y: y - BOX.height / 2, width: BOX.width, height: BOX.height }, box);
  });
  const arrow = { id: "arrow", viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 8, markerHeight: 8 };
  const head = svg("path", { d: "M0 0L8 4L0 8z" });
  picture.prepend(svg("marker", { ...arrow, markerUnits: "userSpaceOnUse", orient: "auto" }, head));
  return picture;
}

// Lays the members out on a grid of the given sizes. `shape` draws a claim whose left edge is at x, y.
function drawing(record, members, size, shape) {
  const { claims } = record;
  const inside = new Set(members);
  const linksBy = (kind) =>
    members.flatMap((from) => claims[from][kind].filter((to) => inside.has(to)).map((to) => [from, to]));
  const [rests, challenges] = [linksBy("dependents"), linksBy("challenges")];
  const { at, columns, rows } = layered(members, [...rests, ...challenges.map(([from, to]) => [to, from])]);
  const isStated = ([from, to]) => claims[from].stated.includes(to);
  const margin = 8;
  const x = (id) => margin + at.get(id).column * size.across;
  const y = (id) => margin + at.get(id).row * size.down + size.height / 2;

  function curve([from, to], attributes) {
    const forward = x(from) < x(to);
    const [x1, x2] = forward ? [x(from) + size.width, x(to)] : [x(from), x(to) + size.width];
    const bend = ((size.across - size.width) / 2) * (forward ? 1 : -1);
    const d = `M${x1} ${y(from)}C${x1 + bend} ${y(from)} ${x2 - bend} ${y(to)} ${x2} ${y(to)}`;
    return svg("path", { d, ...attributes });
  }

  const width = 2 * margin + (columns - 1) * size.across + size.width;
  const height = 2 * margin + (rows - 1) * size.down + size.height;
  return svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}` },
    rests.map((link) => curve(link, { class: isStated(link) ? "link" : "link guessed", "data-claim": link[0] })),
    challenges.map((link) => curve(link, { class: "link challenge" })),
    members.map((id) => {
      const href = record.link({ view: "claims", item: id });
      return svg("a", { href, class: claimTone(claims[id]), "data-claim": id }, shape(claims[id], x(id), y(id)));
    }),
  );
}
