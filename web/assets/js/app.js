// Small conveniences for every page. Each page also works without them.
"use strict";

// <button data-copy="text"> copies its text and says so.
document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(button.dataset.copy);
  } else {
    // Pages served over plain HTTP have no clipboard API.
    button.parentElement.querySelector("input, textarea")?.select();
    document.execCommand("copy");
  }
  toast("Copied");
});

// <form data-confirm="Question?"> asks before it is sent.
document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !confirm(question)) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);

// A plain form is sent once, however quickly its button is pressed again.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  form.setAttribute("aria-busy", "true");
  setTimeout(() => form.removeAttribute("aria-busy"), 3000);
});

// <form data-autosubmit> is sent when a menu in it changes.
document.addEventListener("change", ({ target }) => {
  if (target.matches("select")) {
    target.closest("form[data-autosubmit]")?.requestSubmit();
  }
});

// "/" goes to the page's search box.
document.addEventListener("keydown", (event) => {
  const search = document.querySelector("input[type=search]");
  if (event.key !== "/" || !search || event.target.closest("input, textarea, select")) return;
  event.preventDefault();
  search.focus();
});

// A live region is left alone when it has not changed, since replacing it drops the focus and a click in progress.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const region = detail.target;
  if (!region.matches('[hx-trigger="sse:changed"]')) return;
  const fresh = new DOMParser().parseFromString(detail.serverResponse, "text/html").getElementById(region.id);
  if (fresh?.innerHTML === region.innerHTML) detail.shouldSwap = false;
});

document.addEventListener("htmx:sendError", () => {
  toast(document.getElementById("toast").dataset.offline);
});

function toast(text) {
  const note = document.createElement("p");
  note.className = "toast";
  note.textContent = text;
  document.getElementById("toast").replaceChildren(note);
}
