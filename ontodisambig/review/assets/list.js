// A long list that has elements only for the rows in sight. A long name makes its row taller.

const SPARE_ROWS = 8;
const LINE_HEIGHT = 17;
// Generous, since a name is not measured: there may be 40,000.
const LETTER_WIDTH = 7.2;
const LETTERS_LOST_IN_WRAPPING = 4;
const MOST_LINES = 8;

/** Return the height that a text needs beyond its first line. */
function extraHeight(text, width) {
  const letters = Math.max(Math.floor(width / LETTER_WIDTH), 2 * LETTERS_LOST_IN_WRAPPING);
  if (text.length <= letters) return 0;
  return LINE_HEIGHT * (Math.min(Math.ceil(text.length / (letters - LETTERS_LOST_IN_WRAPPING)), MOST_LINES) - 1);
}

class VirtualList {
  items = [];
  /** The place of the selected item, or -1. */
  current = -1;
  #layout = {};

  /** `heightOf` takes an item and the list's width. */
  constructor(element, heightOf, buildRow) {
    Object.assign(this, { element, heightOf, buildRow, body: html("div", { role: "none" }) });
    element.append(this.body);
    element.addEventListener("scroll", () => String(this.#inSight()) !== this.drawn && this.draw());
    new ResizeObserver(() => this.draw()).observe(element);
  }

  /** The top of each row, and then the bottom of the last. */
  get #tops() {
    const { items, element: { clientWidth: width } } = this;
    if (this.#layout.items !== items || this.#layout.width !== width) {
      this.#layout = { items, width, tops: sums(items.map((item) => this.heightOf(item, width))) };
    }
    return this.#layout.tops;
  }

  #inSight() {
    const { scrollTop, clientHeight } = this.element;
    const rowAt = (y, spare) => clamp(firstFrom(this.#tops, y) + spare, 0, this.items.length);
    return [rowAt(scrollTop, -SPARE_ROWS), rowAt(scrollTop + clientHeight, SPARE_ROWS)];
  }

  /** Redraw the rows; with `reveal`, first scroll the selected one into sight. */
  draw({ reveal = false } = {}) {
    const { element, current } = this;
    const tops = this.#tops;
    this.body.style.height = `${tops.at(-1)}px`;
    if (reveal && this.items.length) {
      const [top, bottom] = tops.subarray(Math.max(current, 0));
      const margin = Math.min(bottom - top, element.clientHeight / 4);
      const nearest = Math.min(Math.max(element.scrollTop, bottom + margin - element.clientHeight), top - margin);
      // A step scrolls by a row, but after a jump the row is best seen with its surroundings.
      const isJump = Math.abs(nearest - element.scrollTop) > 2 * (bottom - top);
      element.scrollTop = isJump ? (top + bottom - element.clientHeight) / 2 : nearest;
    }
    const sight = this.#inSight();
    this.drawn = String(sight);
    const rows = range(...sight).map((at) => {
      const row = this.buildRow(this.items[at], at);
      row.id = `${element.id}-${at}`;
      row.setAttribute("aria-selected", at === current);
      Object.assign(row.style, { top: `${tops[at]}px`, height: `${tops[at + 1] - tops[at]}px` });
      return row;
    });
    fill(this.body, rows);
    element.setAttribute("aria-activedescendant", current < 0 ? "" : `${element.id}-${current}`);
  }
}
