// The claims, ranked as the findings rank them, beside their graph.

const MOST_RELATED = 30;

function claimsView(record, panes) {
  const { claims } = record;
  const rank = (index) => claims[index].rank ?? claims.length + 1;
  const heavier = (a, b) =>
    rank(a) - rank(b) || claims[a].action - claims[b].action || claims[b].load - claims[a].load || a - b;

  function related(heading, indexes, isGuessed = () => false) {
    if (!indexes.length) return null;
    const rows = indexes.slice(0, MOST_RELATED).map((item) => {
      const place = html("a", { href: record.link({ view: "claims", item }) }, placeName(claims[item]));
      const guessed = isGuessed(item) && [" ", badge("guessed link")];
      return html("li", {}, place, " ", shortened(claims[item].text, 200), guessed);
    });
    const rest = indexes.length - rows.length;
    return [html("h3", {}, heading), html("ul", {}, rows, rest > 0 && html("li.dim", {}, `and ${rest} more`))];
  }

  return {
    title: "Claims",
    items: claims,
    order: () => [...claims.keys()].sort(heavier),
    keys: keysOf(claims, (claim) => claim.text),
    group: (claim) => (claim.rank ? "premises" : claim.action ? "actions" : "other"),
    tone: claimTone,
    row: claimRow,
    detail(claim, item) {
      const resting = record.reached(item, "dependents").filter((other) => !claims[other].action);
      const changes = claim.dependents.filter((other) => claims[other].action);
      const isGuessed = (other) => claim.dependents.includes(other) && !claim.stated.includes(other);
      const href = record.link({ view: "claims", item, said: 1 });
      return [
        record.timeline.length > 0 && html("p.onward", {}, html("a", { href }, "Show it in the conversation")),
        related("Changed on the strength of it", changes),
        related(`${restingWords(resting.length)} on it`, resting, isGuessed),
        related("It rests on", claim.premises, (other) => !claims[other].stated.includes(item)),
        related("Challenged by", claim.challengers),
        related("It challenges", claim.challenges),
      ];
    },
    stage(claim, item, route) {
      if (route.said) panes.conversation().open(record.locate(claim), claim);
      else panes.graph().open(item);
    },
  };
}

function claimRow(claim) {
  const basis = badge(claimKind(claim), claimTone(claim));
  const facts = html("span.dim", {}, [claim.speaker, ...claim.states.map(spaced)].join(", "));
  const head = html("span.head", {}, basis, facts, html("span.place", {}, placeName(claim)));
  return [head, html("span", {}, shortened((claim.rank && claim.quote) || claim.text, 400))];
}
