// Building elements. A string always becomes a text node, so nothing in a transcript is parsed as markup.

const WINDOW = 1000; // rows of one list in the document at first

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

// html("p.note.dim", {title}, ...children)
function html(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  return filled(document.createElement(tag), { class: classes.join(" ") || undefined, ...attributes }, children);
}

function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function button(label, act) {
  const element = html("button", { type: "button" }, label);
  element.addEventListener("click", act);
  return element;
}

const badge = (text, tone = "plain") => html(`span.badge.${tone}`, {}, spaced(text));
const spaced = (name) => name.replaceAll("_", " ");
const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const baseName = (path) => path.split(/[\\/]/).pop();
const placeName = ({ path, line }) => (path ? `${baseName(path)}:${line}` : `line ${line}`);
const address = (route) => `#${new URLSearchParams(Object.entries(route).filter(([, value]) => value !== undefined))}`;

function shortened(text, width) {
  const line = text.trimStart().slice(0, width * 4).replace(/\s+/g, " ");
  return line.length > width ? `${line.slice(0, width - 1)}…` : line;
}

// A list of any length, of which only a stretch is drawn. `reveal` gives a row's element.
function windowed(count, draw) {
  const rows = html("div.rows");
  let first = 0;
  let end = 0;
  const drawn = (from, to) => Array.from({ length: to - from }, (_, n) => draw(from + n));
  const earlier = button("Show earlier", () => {
    const from = Math.max(0, first - WINDOW);
    const top = rows.firstChild;
    rows.prepend(...drawn(from, first));
    span(from, end);
    top.scrollIntoView();
  });
  const later = button("Show later", () => {
    const to = Math.min(count, end + WINDOW);
    rows.append(...drawn(end, to));
    span(first, to);
  });

  function span(from, to) {
    [first, end] = [from, to];
    earlier.hidden = first === 0;
    later.hidden = end === count;
  }

  function reveal(index) {
    if (index < first || index >= end) {
      const from = Math.max(0, Math.min(index - WINDOW / 2, count - WINDOW));
      span(from, Math.min(count, from + WINDOW));
      rows.replaceChildren(...drawn(first, end));
    }
    return rows.children[index - first];
  }

  function redraw(index) {
    if (index >= first && index < end) rows.children[index - first].replaceWith(draw(index));
  }

  reveal(0);
  return { element: html("div.window", {}, earlier, rows, later), reveal, redraw };
}

// Unlike scrollIntoView, this moves only the one pane.
function centre(pane, element) {
  const [outer, inner] = [pane.getBoundingClientRect(), element.getBoundingClientRect()];
  pane.scrollTop += inner.top - outer.top - Math.max(8, (outer.height - inner.height) / 2);
  pane.scrollLeft += inner.left - outer.left - Math.max(0, (outer.width - inner.width) / 2);
}

// Links that each leave one group of a list, from every item's group. `href` gives a group's address.
function filters(groups, chosen, href) {
  const sizes = new Map([[undefined, groups.length]]);
  for (const group of groups) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  const links = [...sizes].map(([group, size]) =>
    html("a", { href: href(group), "aria-current": group === chosen }, group ?? "all", " ", tally(size)),
  );
  return sizes.size > 2 && html("div.filters", { role: "group", "aria-label": "Show only" }, links);
}

const tally = (number) => html("span.count", {}, number.toLocaleString("en"));

function legend(meanings) {
  const keys = Object.entries(meanings).map(([tone, words]) => html("span", {}, html(`i.${tone}`), words));
  return html("div.legend", {}, keys);
}
