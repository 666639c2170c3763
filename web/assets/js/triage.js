// Keys for the staff's lists: J and K move among [data-row] links, and any other
// letter presses or focuses the element whose data-key it is.
"use strict";

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.closest("input, textarea, select")) {
    if (event.key === "Escape") event.target.blur();
    return;
  }
  const key = event.key.toLowerCase();
  const step = { j: 1, k: -1 }[key];
  if (step) {
    const rows = [...document.querySelectorAll("[data-row]")];
    rows[Math.max(rows.indexOf(document.activeElement) + step, 0)]?.focus();
    return;
  }
  const target = /^[a-z]$/.test(key) && document.querySelector(`[data-key=${key}]`);
  if (!target) return;
  event.preventDefault();
  if (target.matches("textarea")) target.focus();
  else target.click();
});
