// A long list that has elements only for the rows in sight.

const SPARE_ROWS = 8;

class VirtualList {
  items = [];
  /** The place of the selected item, or -1. */
  current = -1;

  constructor(element, rowHeight, buildRow) {
    Object.assign(this, { element, rowHeight, buildRow, body: html("div", { role: "none" }) });
    element.append(this.body);
    element.addEventListener("scroll", () => this.#drawIfMoved());
    new ResizeObserver(() => this.#drawIfMoved()).observe(element);
  }

  #inSight() {
    const { scrollTop, clientHeight } = this.element;
    const bounded = (row) => clamp(row, 0, this.items.length);
    const first = Math.floor(scrollTop / this.rowHeight);
    const last = Math.ceil((scrollTop + clientHeight) / this.rowHeight);
    return [bounded(first - SPARE_ROWS), bounded(last + SPARE_ROWS)];
  }

  #drawIfMoved() {
    if (String(this.#inSight()) !== this.drawn) this.draw();
  }

  /** Redraw the rows; with `reveal`, first scroll the selected one into sight. */
  draw({ reveal = false } = {}) {
    const { element, rowHeight, current } = this;
    this.body.style.height = `${this.items.length * rowHeight}px`;
    if (reveal) {
      const top = Math.max(current, 0) * rowHeight;
      const margin = Math.min(rowHeight, element.clientHeight / 4);
      const nearest = clamp(element.scrollTop, top + rowHeight + margin - element.clientHeight, top - margin);
      // A step scrolls by a row, but after a jump the row is best seen with its surroundings.
      const isJump = Math.abs(nearest - element.scrollTop) > 2 * rowHeight;
      element.scrollTop = isJump ? top - element.clientHeight / 2 : nearest;
    }
    const sight = this.#inSight();
    this.drawn = String(sight);
    const rows = range(...sight).map((at) => {
      const row = this.buildRow(this.items[at], at);
      Object.assign(row, { id: `${element.id}-${at}`, ariaSelected: at === current });
      Object.assign(row.style, { top: `${at * rowHeight}px`, height: `${rowHeight}px` });
      return row;
    });
    fill(this.body, rows);
    element.setAttribute("aria-activedescendant", current < 0 ? "" : `${element.id}-${current}`);
  }
}
