// The counts above the queue: confidence, coverage and the filters.

/** Count the concepts that each filter finds, and those that have a sense. */
function countConcepts() {
  const counts = { all: 0, doubtful: 0, sure: 0, none: 0, pinned: 0, followed: 0, withSense: 0, withSureSense: 0 };
  const bands = new Array(BANDS).fill(0);
  for (const concept of reviewedConcepts) {
    const { status, sense, fixed } = standingOf(concept);
    for (const each of filtersOf(concept)) (typeof each === "number" ? bands : counts)[each]++;
    if (!(fixed ? fixed.sense !== NO_SENSE : sense)) continue;
    counts.withSense++;
    if (status !== "doubtful") counts.withSureSense++;
  }
  return { counts, bands };
}

function filterButton(value, attributes, ...children) {
  const choose = () => request("filter", filter === value ? "all" : value);
  const state = { "aria-pressed": filter === value, "data-focus": value, onclick: choose };
  return html("button", { ...state, ...attributes }, children);
}

function bar(value, status, count, tallest, tick, meaning) {
  const title = `${counted(count, "concept")} ${meaning}`;
  const height = count ? `max(2px, ${(count / tallest) * 100}%)` : "0";
  return filterButton(
    value,
    { class: `bar ${status}`, title, "aria-label": title, disabled: count || filter === value ? undefined : "" },
    html("span", { class: "well" }, html("span", { style: `height:${height}` })),
    html("span", { class: "tick" }, tick),
  );
}

function drawCounts() {
  const { counts, bands } = countConcepts();
  const tallest = Math.max(...bands, counts.none, counts.pinned);
  const bandBar = (count, band) => {
    const [least, most] = [band / BANDS, (band + 1) / BANDS];
    const status = (least + most) / 2 < data.sure ? "doubtful" : "sure";
    const tick = band % 2 ? "" : String(least);
    return bar(band, status, count, tallest, tick, `with confidence ${least} to ${most}`);
  };
  refill(
    byId("chart"),
    bar("none", "none", counts.none, tallest, "none", "with no sense"),
    bands.map(bandBar),
    bar("pinned", "pinned", counts.pinned, tallest, "pin", "pinned"),
  );
  // Rounded down, so that 100% means all.
  const share = (count) => `${Math.floor((count / (data.reviewed || 1)) * 100)}%`;
  byId("coverage").textContent =
    `${share(counts.withSense)} have a sense, ${share(counts.withSureSense)} at confidence ≥ ${data.sure}`;
  refill(
    byId("filters"),
    Object.entries(FILTERS).map(([value, label]) =>
      filterButton(value, {}, html("b", {}, counts[value].toLocaleString("en")), label),
    ),
  );
}
