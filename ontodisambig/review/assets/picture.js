// The picture: a concept's path in the ontology beside a candidate's path in WordNet.

const PICTURE = { width: 360, box: 146, row: 27, height: 21, top: 22, mostRows: 9, mostCharacters: 22 };

/** Keep the last steps of a long path and those that matter, with a null for each gap. */
function abridged(path, matters) {
  const kept = new Set(path.filter(matters).slice(1 - PICTURE.mostRows));
  for (const step of path.toReversed()) if (kept.size < PICTURE.mostRows - 1) kept.add(step);
  if (path.length <= PICTURE.mostRows) return path;
  const steps = path.map((step) => (kept.has(step) ? step : null));
  return steps.filter((step, at) => step !== null || at === 0 || steps[at - 1] !== null);
}

/** Link each ancestor to the lowest step of the WordNet path that its own sense is, or is under. */
function correspondences(path, hypernyms) {
  return path.flatMap((concept) => {
    const sense = senseOf(concept);
    const above = sense < 0 ? new Set() : ancestorsOf(sense);
    const meeting = hypernyms.findLast((each) => above.has(each));
    // Meeting only at the root says nothing.
    const isTelling = meeting === sense || (meeting !== undefined && meeting !== hypernyms[0]);
    return isTelling ? [{ concept, sense: meeting, style: meeting === sense ? "same" : "near" }] : [];
  });
}

function pictureColumn(steps, x, middleOf, describe) {
  const { box, height, mostCharacters } = PICTURE;
  const centre = x + box / 2;
  const spine = svg("path", { class: "spine", d: `M${centre} ${middleOf(0)}V${middleOf(steps.length - 1)}` });
  const boxes = steps.map((step, at) => {
    const { text, hint, style } = step === null ? { text: "…", hint: "", style: "gap" } : describe(step);
    const letters = [...text];
    const short = letters.length > mostCharacters ? `${letters.slice(0, mostCharacters - 1).join("")}…` : text;
    return svg(
      "g",
      { class: `step ${style}` },
      svg("title", {}, hint),
      svg("rect", { x, y: middleOf(at) - height / 2, width: box, height, rx: 5 }),
      svg("text", { x: centre, y: middleOf(at) }, short),
    );
  });
  return [spine, boxes];
}

function drawPicture(concept, sense, isMainWord) {
  const { width, box, row, top } = PICTURE;
  const left = abridged(pathOf(concept), () => false);
  // The ancestors are hypernyms of the head, not of the words that modify it.
  const ancestors = left.filter((step) => isMainWord && step !== null && step !== concept);
  const hypernyms = hypernymPath(sense, ancestors.map(senseOf));
  const links = [...correspondences(ancestors, hypernyms), { concept, sense, style: "own" }];
  const styleOf = (found) => ["own", "same", "near"].find((style) => found.some((link) => link.style === style)) ?? "";
  const right = abridged(hypernyms, (step) => links.some((link) => link.sense === step));

  const rows = Math.max(left.length, right.length);
  // Both columns end on the last row, and the shorter one is spread out a little.
  const middle = (steps) => (at) => {
    const pitch = Math.min(2, (rows - 1) / Math.max(steps.length - 1, 1));
    return top + row * (rows - 0.5 - pitch * (steps.length - 1 - at));
  };
  const curves = links.map((link) => {
    const [from, to] = [middle(left)(left.indexOf(link.concept)), middle(right)(right.indexOf(link.sense))];
    const d = `M${box + 1} ${from}C${width / 2} ${from} ${width / 2} ${to} ${width - box - 1} ${to}`;
    return svg("path", { class: `link ${link.style}`, d });
  });
  const describeConcept = (step) => ({
    text: concepts.title[step],
    hint: concepts.title[step] + (senseOf(step) < 0 ? "" : `: ${senses.name[senseOf(step)]}`),
    style: styleOf(links.filter((link) => link.concept === step)),
  });
  const describeSense = (step) => ({
    text: lemmaOf(step),
    hint: `${senses.name[step]}: ${glossOf(step).definition}`,
    style: styleOf(links.filter((link) => link.sense === step)),
  });
  const spoken = links.map((link) => `${concepts.title[link.concept]} meets ${lemmaOf(link.sense)}`).join("; ");
  const legend = { same: "its sense is on the path", near: "its sense falls under this" };
  const used = Object.keys(legend).filter((style) => links.some((link) => link.style === style));
  const silence = ancestors.length ? "No ancestor's sense meets this path." : "";
  return html(
    "figure",
    {},
    svg(
      "svg",
      { viewBox: `0 0 ${width} ${top + row * rows}`, role: "img", "aria-label": spoken },
      svg("text", { class: "column", x: box / 2, y: 9 }, "Ontology"),
      svg("text", { class: "column", x: width - box / 2, y: 9 }, "WordNet"),
      curves,
      pictureColumn(left, 1, middle(left), describeConcept),
      pictureColumn(right, width - box - 1, middle(right), describeSense),
    ),
    html("figcaption", {}, used.length ? used.map((style) => html("span", { class: style }, legend[style])) : silence),
  );
}
