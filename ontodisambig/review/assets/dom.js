// Building elements. Strings always become text nodes, so no label is ever read as markup.

const byId = (id) => document.getElementById(id);
const range = (start, end) => Array.from({ length: end - start }, (_, at) => start + at);
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const classes = (flags) => Object.keys(flags).filter((name) => flags[name]).join(" ");
/** Return the first of the items with the highest merit. */
const bestOf = (items, merit) => items.reduce((best, each) => (merit(each) > merit(best) ? each : best));

function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== undefined) element.setAttribute(name, value);
  }
  return fill(element, children);
}

const html = (tag, attributes, ...children) => furnish(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Like `fill`, but hands the focus to the new element with the same `data-focus`. */
function refill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement.dataset.focus;
  fill(element, children);
  if (focused) element.querySelector(`[data-focus="${focused}"]`)?.focus({ preventScroll: true });
}

const meter = (share) => html("span", { class: "meter" }, html("span", { style: `width:${share * 100}%` }));

// The parts of the page ask for things by name, and the main script answers.
const requests = new EventTarget();
const request = (name, detail) => requests.dispatchEvent(new CustomEvent(name, { detail }));
const onRequest = (name, answer) => requests.addEventListener(name, (event) => answer(event.detail));

function showProblem(message) {
  if (byId("problem").textContent !== message) fill(byId("problem"), message).hidden = !message;
}

/** Storage may be forbidden or full. The page then works on, and says so. */
function withStorage(use) {
  try {
    return use();
  } catch {
    showProblem("This browser does not let the page store anything. Choices that are not in a pins file go when you leave.");
  }
}
