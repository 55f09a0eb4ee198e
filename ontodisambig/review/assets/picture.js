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
    const above = sense ? ancestorsOf(sense) : new Set();
    const meeting = hypernyms.findLast((each) => above.has(each));
    // Meeting only at the root says nothing.
    const isTelling = meeting !== undefined && (meeting === sense || meeting !== hypernyms[0]);
    return isTelling ? [{ concept, sense: meeting, style: meeting === sense ? "same" : "near" }] : [];
  });
}

/** Return a path down to the concept. At a fork it heads for the ancestor that meets the sense best. */
function tellingPath(concept, sense) {
  const hypernyms = hypernymPath(sense);
  const above = [...ancestorsOf(sense)];
  const ownMerit = (each) => {
    if (above.includes(senseOf(each))) return hypernyms.length + above.length - above.indexOf(senseOf(each));
    return hypernyms.indexOf(correspondences([each], hypernyms)[0]?.sense);
  };
  // Breadth first, so that of equally telling ancestors the nearest is taken.
  const childOnWay = new Map([[concept, -1]]);
  for (const [each] of childOnWay) for (const parent of parentsOf(each)) if (!childOnWay.has(parent)) childOnWay.set(parent, each);
  const ancestors = [...childOnWay.keys()].slice(1);
  const best = ancestors.length ? bestOf(ancestors, ownMerit) : concept;
  if (best === concept || ownMerit(best) < 0) return { path: pathOf(concept) };
  const path = new Set(pathOf(best));
  for (let each = childOnWay.get(best); each >= 0; each = childOnWay.get(each)) {
    path.delete(each); // In a cycle it may stand above too.
    path.add(each);
  }
  return { path: [...path], best };
}

function pictureColumn(steps, x, middleOf, describe) {
  const { box, height, mostCharacters } = PICTURE;
  const centre = x + box / 2;
  const spine = svg("path", { class: "spine", d: `M${centre} ${middleOf(0)}V${middleOf(steps.length - 1)}` });
  const boxes = steps.map((step, at) => {
    const { text, hint, style } = step === null ? { text: "…", hint: "", style: "gap" } : describe(step);
    // Long names in one hierarchy differ at either end more than in the middle.
    const [letters, half] = [[...text], (mostCharacters - 1) >> 1];
    const short = letters.length > mostCharacters ? [...letters.slice(0, half), "…", ...letters.slice(-half)].join("") : text;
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
  // The ancestors are hypernyms of the head, not of the words that modify it.
  const { path, best } = isMainWord ? tellingPath(concept, sense) : { path: pathOf(concept) };
  const left = abridged(path, (step) => step === best);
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
    hint: concepts.title[step] + (senseOf(step) ? `: ${senseOf(step).name}` : ""),
    style: styleOf(links.filter((link) => link.concept === step)),
  });
  const describeSense = (step) => ({
    text: step.lemmas[0],
    hint: `${step.name}: ${step.definition}`,
    style: styleOf(links.filter((link) => link.sense === step)),
  });
  const spoken = links.map((link) => `${concepts.title[link.concept]} meets ${link.sense.lemmas[0]}`).join("; ");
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
