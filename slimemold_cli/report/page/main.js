// The address after `#` alone says what is open, so Back works and a place can be linked to.

const VIEWS = { findings: findingsView, reports: reportsView, ledger: ledgerView, claims: claimsView };

// `home` names the overview, where there is one.
function filePage(file, home) {
  const record = recordOf(file);
  const close = html("a.close", {}, "Close");
  const holder = html("div.holder");
  const stage = html("div.stage", {}, close, holder);

  // A pane is built when it is first needed, and put on the stage.
  function lazily(build) {
    const built = new Map();
    return (owner = record) => {
      if (!built.has(owner)) built.set(owner, build(owner));
      const pane = built.get(owner);
      if (holder.firstChild !== pane.element) holder.replaceChildren(pane.element);
      return pane;
    };
  }

  const panes = { conversation: lazily(conversationPane), graph: lazily(graphPane) };
  const views = new Map(
    Object.entries(VIEWS)
      .map(([name, build]) => [name, build(record, panes)])
      .filter(([, view]) => view.items.length || view.empty),
  );
  for (const [name, view] of views) record.keys[name] = view.keys;
  const tabs = [...views].map(([name, view]) => {
    const href = record.link({ view: name, only: undefined });
    return html("a", { href, "data-view": name }, view.title, " ", tally(view.count ?? view.items.length));
  });
  const back = home && html("a.back", { href: "#" }, `← ${home}`);
  const [body, gone] = [html("div.panes"), missing("item")];
  const element = html("div.page", {}, fileHeading(file, file.name), html("nav", {}, back, tabs), gone, body);
  let list;

  stage.addEventListener("keydown", ({ key }) => key === "Escape" && list.element.querySelector(".chosen .row")?.focus());

  function show(route) {
    const name = views.has(route.view) ? route.view : "findings";
    const view = views.get(name);
    const key = route.finding ?? route.item;
    const asked = view.keys.indexOf(key);
    const named = asked >= 0;
    // A filter that would hide the item, or everything, is dropped.
    const fits = (named ? [view.items[asked]] : view.items).some((value) => view.group?.(value) === route.only);
    const only = fits ? route.only : undefined;
    record.showing = { view: name, only };
    if (list?.name !== name || list.only !== only) {
      const wasFiltering = document.activeElement.matches(".filters a");
      list = itemList(record, name, view, only);
      body.replaceChildren(...[view.banner?.(), list.element, stage].filter(Boolean));
      for (const tab of tabs) tab.setAttribute("aria-current", tab.dataset.view === name);
      close.href = record.link({ view: name });
      if (wasFiltering) focusFilter();
    }
    gone.hidden = named || key === undefined;
    body.classList.toggle("opened", named); // a narrow screen shows the stage only on request
    body.classList.toggle("unlisted", !view.items.length);
    if (view.items.length) {
      const item = named ? asked : list.first;
      list.choose(item, named);
      view.stage(view.items[item], item, route);
    } else if (record.claims.length && !record.timeline.length) panes.graph().open(record.ranked[0] ?? 0);
    else panes.conversation().open(-1);
  }

  return { file, element, show };
}

const focusFilter = () => document.querySelector('.filters [aria-current="true"]')?.focus();

function findFinding(files, fingerprint) {
  for (const file of files) {
    const item = file.findings.findIndex((finding) => finding.fingerprint === fingerprint);
    if (item >= 0) return { file, item };
  }
}

const parsed = (element) => JSON.parse(element.textContent);

function readFiles() {
  const all = [...document.querySelectorAll("script.file")].map((element) => ({ ...parsed(element), element }));
  const [byName, byFingerprint] = [new Map(), new Map()];
  for (const file of all) {
    pushTo(byName, file.name, file);
    const times = byName.get(file.name).length;
    Object.assign(file, { all, key: times > 1 ? `${file.name} (${times})` : file.name });
    for (const finding of file.findings) pushTo(byFingerprint, finding.fingerprint, finding);
  }
  for (const same of byFingerprint.values()) for (const finding of same) finding.isShared = same.length > 1;
  return all;
}

function start() {
  const files = readFiles();
  const run = parsed(document.querySelector("script.run"));
  const home = run.brief ? "Brief" : (files.length !== 1 || run.statistics.length > 0) && "All files";
  const main = document.querySelector("main");
  let page;

  function follow() {
    const route = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    const named = files.find((file) => file.key === route.file) ?? findFinding(files, route.finding)?.file;
    const file = home ? named : files[0];
    if (file) {
      if (page?.file !== file) {
        page = filePage(file, home);
        main.replaceChildren(page.element);
        scrollTo(0, 0);
      }
      return page.show(route);
    }
    const left = page && address({ file: page.file.key });
    const wasFiltering = document.activeElement.matches(".filters a");
    page = undefined;
    main.replaceChildren(overviewPage(files, run, route));
    if (left && !run.brief) [...main.querySelectorAll("h2 a")].find((link) => link.hash === left)?.focus();
    else if (wasFiltering) focusFilter();
  }

  function layOutPaper() {
    document.querySelector(".paper")?.remove();
    main.after(paper(files, run, page?.file));
  }

  addEventListener("hashchange", follow);
  addEventListener("beforeprint", layOutPaper);
  addEventListener("afterprint", () => document.querySelector(".paper")?.remove());
  // Choosing what is already open scrolls back to it.
  main.addEventListener("click", ({ target }) => target.closest("a")?.getAttribute("href") === location.hash && follow());
  follow();
}

document.documentElement.classList.add("scripted");
addEventListener("DOMContentLoaded", start);
