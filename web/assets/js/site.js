// Conveniences for guests' pages. Each page also works without them.
"use strict";

for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}

document.addEventListener("click", ({ target }) => {
  // The gallery opens at the photo that was pressed.
  const photo = target.closest("[data-photo]")?.dataset.photo;
  if (photo) requestAnimationFrame(() => document.getElementById(photo).scrollIntoView({ block: "center" }));

  if (!target.closest(".languages")) document.querySelector(".languages")?.removeAttribute("open");
});

// Arrow keys move through the calendar's free days.
document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }[event.key];
  if (!step || !event.target.matches(".month button")) return;
  event.preventDefault();
  const days = [...document.querySelectorAll(".month button")];
  let next = days.indexOf(event.target) + step;
  while (days[next]?.disabled) next += step;
  days[next]?.focus();
});
