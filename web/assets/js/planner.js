// Shortcuts on the calendar of all homes. Every cell is a plain link without them.
"use strict";

const planner = document.querySelector(".planner tbody");

// Dragging across a home's free nights opens its page with those nights chosen.
let anchor = null;

function chosenNights(end) {
  const nights = [...anchor.closest("tr").querySelectorAll(".night")];
  const [first, last] = [nights.indexOf(anchor), nights.indexOf(end)].sort((a, b) => a - b);
  return first < 0 ? [] : nights.slice(first, last + 1);
}

function mark(nights) {
  planner.querySelectorAll(".chosen").forEach((night) => night.classList.remove("chosen"));
  nights.forEach((night) => night.classList.add("chosen"));
}

planner?.addEventListener("mousedown", (event) => {
  anchor = event.button === 0 ? event.target.closest(".night") : null;
  if (anchor) event.preventDefault(); // or the browser would drag the link
});

planner?.addEventListener("mouseover", (event) => {
  if (anchor) mark(chosenNights(event.target.closest(".night")));
});

document.addEventListener("mouseup", (event) => {
  if (!anchor) return;
  const nights = chosenNights(event.target.closest(".night"));
  anchor = null;
  mark([]);
  if (nights.length < 2) return;
  const page = new URL(nights[0].href);
  const morning = new Date(new URL(nights.at(-1).href).searchParams.get("check_in"));
  morning.setUTCDate(morning.getUTCDate() + 1);
  page.searchParams.set("check_out", morning.toISOString().slice(0, 10));
  location.assign(page);
});

// The arrow keys move between cells, so that Tab need not stop at every night.
planner?.addEventListener("keydown", (event) => {
  const cell = event.target.closest("th, td");
  const middle = cell.offsetLeft + Math.min(cell.offsetWidth, 40) / 2;
  const below = (row) => [...(row?.cells ?? [])].findLast((other) => other.offsetLeft <= middle);
  const next = {
    ArrowLeft: cell.previousElementSibling,
    ArrowRight: cell.nextElementSibling,
    ArrowUp: below(cell.parentElement.previousElementSibling),
    ArrowDown: below(cell.parentElement.nextElementSibling),
  }[event.key]?.querySelector("a");
  if (!next || event.altKey || event.metaKey) return;
  event.preventDefault();
  next.focus();
});
