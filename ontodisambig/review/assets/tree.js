// The hierarchy. As in Protégé, a concept stands under each of its parents.

const MOST_SHOWN_UNFOLDED = 150;

const sortKeys = concepts.title.map((title) => title.toLowerCase());
const byTitle = (a, b) => (sortKeys[a] < sortKeys[b] ? -1 : sortKeys[a] > sortKeys[b] ? 1 : a - b);
const childrenOf = allConcepts.map(() => []);
for (const concept of allConcepts) for (const parent of parentsOf(concept)) childrenOf[parent].push(concept);

/** The parent on each concept's shortest path to a root; -1 for a root. */
const nearestParent = new Map();
const roots = [];

function descendFrom(tops) {
  const reached = new Set(tops);
  for (const top of tops) {
    roots.push(top);
    nearestParent.set(top, -1);
  }
  for (const concept of reached) {
    for (const child of childrenOf[concept].filter((each) => !nearestParent.has(each))) {
      nearestParent.set(child, concept);
      reached.add(child);
    }
  }
}

descendFrom(allConcepts.filter((concept) => !parentsOf(concept).length));
// What is left hangs from a cycle, so one member of the cycle serves as a root.
for (let concept of allConcepts) {
  if (nearestParent.has(concept)) continue;
  for (const seen = new Set(); !seen.has(concept); concept = parentsOf(concept)[0]) seen.add(concept);
  descendFrom([concept]);
}

/** Return the concepts from a root down to this one. */
function pathOf(concept) {
  const path = [];
  for (let each = concept; each >= 0; each = nearestParent.get(each)) path.push(each);
  return path.reverse();
}

const nodesOf = (list, depth) =>
  [...list]
    .sort((a, b) => concepts.kind[a] - concepts.kind[b] || byTitle(a, b))
    .map((concept) => ({ concept, depth, isOpen: false }));

// In a deep hierarchy, the names would otherwise lie beyond the pane's right edge.
const INDENT = pathOf([...nearestParent.keys()].at(-1) ?? -1).length > 7 ? 6 : 14;
const indentOf = (depth) => Math.min(depth * INDENT, 72);
const nodeHeight = ({ concept, depth }, width) => 26 + extraHeight(concepts.title[concept], width - 40 - indentOf(depth));

const tree = new VirtualList(byId("tree"), nodeHeight, ({ concept, depth, isOpen }, at) => {
  const hasChildren = childrenOf[concept].length > 0;
  const fold = (event) => {
    event.stopPropagation();
    setOpen(at, !isOpen);
    tree.draw();
  };
  return html(
    "div",
    {
      class: `node ${statusOf(concept)}`,
      role: "treeitem",
      "aria-level": depth + 1,
      "aria-expanded": hasChildren ? isOpen : undefined,
      style: `padding-left:${indentOf(depth)}px`,
      title: concepts.title[concept],
      onclick: () => selectNode(at),
    },
    html("span", { class: "twisty", onclick: hasChildren ? fold : undefined }),
    html("span", { class: "dot" }),
    html("span", { class: "name" }, concepts.title[concept]),
  );
});

function setOpen(at, isOpen) {
  const { items } = tree;
  const [node, selected] = [items[at], items[tree.current]];
  if (node.isOpen === isOpen) return;
  node.isOpen = isOpen;
  let end = at + 1;
  while (end < items.length && items[end].depth > node.depth) end++;
  const below = isOpen ? nodesOf(childrenOf[node.concept], node.depth + 1) : [];
  tree.items = items.slice(0, at + 1).concat(below, items.slice(end));
  tree.current = tree.items.indexOf(selected);
}

function selectNode(at) {
  tree.current = at;
  request("select", tree.items[at].concept);
}

function revealInTree(concept) {
  if (tree.items[tree.current]?.concept !== concept) {
    let at = -1;
    pathOf(concept).forEach((step, depth) => {
      if (at >= 0) setOpen(at, true);
      at = tree.items.findIndex((node, place) => place > at && node.concept === step && node.depth === depth);
    });
    tree.current = at;
  }
  tree.draw({ reveal: true });
}

tree.items = nodesOf(roots, 0);
if (allConcepts.length <= MOST_SHOWN_UNFOLDED) {
  const isOnNearestPath = (at) => {
    const { concept, depth } = tree.items[at];
    return pathOf(concept).length === depth + 1 && tree.items.length < 2 * MOST_SHOWN_UNFOLDED;
  };
  for (let at = 0; at < tree.items.length; at++) setOpen(at, isOnNearestPath(at));
}

tree.element.addEventListener("keydown", (event) => {
  if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey || !tree.items.length) return;
  event.preventDefault();
  const at = Math.max(tree.current, 0);
  const { concept, depth, isOpen } = tree.items[at];
  const canFold = childrenOf[concept].length > 0;
  if (canFold && event.key === (isOpen ? "ArrowLeft" : "ArrowRight")) {
    setOpen(at, !isOpen);
    tree.draw();
  } else if (event.key === "ArrowLeft") {
    if (depth) selectNode(tree.items.findLastIndex((node, place) => place < at && node.depth < depth));
  } else {
    selectNode(clamp(at + (event.key === "ArrowUp" ? -1 : 1), 0, tree.items.length - 1));
  }
});
