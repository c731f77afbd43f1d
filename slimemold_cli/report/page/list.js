// A view's list, cut to one group if `only` names one.
// Only the chosen row takes Tab, so that its evidence and the stage come next. Arrow keys choose another.

function itemList(record, name, view, only) {
  const all = view.order?.() ?? [...view.items.keys()];
  const groupOf = (item) => view.group(view.items[item]);
  const order = only ? all.filter((item) => groupOf(item) === only) : all;
  let position = 0;
  const rows = windowed(order.length, (n) => {
    const [item, chosen] = [order[n], n === position];
    const value = view.items[item];
    const link = { href: record.link({ view: name, item }), tabindex: chosen ? 0 : -1, "aria-current": chosen };
    const detail = chosen && html("div.detail", {}, view.detail(value, item));
    return html(`div.item.${view.tone(value)}${chosen ? ".chosen" : ""}`, {}, html("a.row", link, view.row(value)), detail);
  });
  const groups = view.group && filters(all.map(groupOf), only, (group) => record.link({ view: name, only: group }));
  const content = order.length ? rows.element : html("p.empty", {}, view.empty);
  const element = html("section.list", { "aria-label": view.title }, groups, content);

  element.addEventListener("keydown", (event) => {
    const next = { ArrowDown: position + 1, ArrowUp: position - 1, Home: 0, End: order.length - 1 }[event.key];
    if (order[next] === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    location.replace(record.link({ view: name, item: order[next] }));
  });

  function choose(item, asked) {
    const previous = position;
    position = order.indexOf(item);
    const focused = document.activeElement;
    if (position !== previous) [previous, position].forEach(rows.redraw);
    const row = rows.reveal(position).firstChild;
    if (!asked) return element.scrollTo(0, 0);
    if (!focused.isConnected || focused === document.body) row.focus({ preventScroll: true });
    for (const part of [row.parentNode, row]) part.scrollIntoView({ block: "nearest" });
  }

  return { name, only, element, choose, first: order[0] };
}
