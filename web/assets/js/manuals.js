// Conveniences for the manual's editor. Each page also works without them.
"use strict";

// A photo is sent as soon as it is chosen, and goes into the text at the cursor.
document.addEventListener("change", async ({ target: input }) => {
  if (!input.matches("[data-upload]") || !input.files.length) return;
  const body = new FormData();
  body.append("photo", input.files[0]);
  input.value = "";
  toast("Adding the photo…");
  try {
    const response = await fetch(input.dataset.upload, { method: "POST", body, redirect: "error" });
    if (response.status === 413) return toast("The photo is too large. Send one of up to 15 MB and 50 megapixels.");
    if (!response.ok) return toast("That is not a photo that can be read. Send a JPEG, PNG, WebP or GIF.");
    const text = input.form.elements.body;
    text.setRangeText(`\n\n${await response.text()}\n\n`, text.selectionEnd, text.selectionEnd, "end");
    text.dispatchEvent(new Event("input", { bubbles: true }));
    toast("Photo added");
  } catch {
    toast(document.getElementById("toast").dataset.offline);
  }
});

// <form data-guard-changes> asks before a page with unsaved text is left.
for (const form of document.querySelectorAll("[data-guard-changes]")) {
  const warn = (event) => event.preventDefault();
  form.addEventListener("input", () => window.addEventListener("beforeunload", warn));
  form.addEventListener("submit", () => window.removeEventListener("beforeunload", warn));
}

// An item of <ol data-sortable> can be dragged. Dropping it sends its form with the new position.
for (const list of document.querySelectorAll("[data-sortable]")) {
  let dragged, wasBefore;
  list.addEventListener("dragstart", ({ target }) => {
    dragged = target.closest("li");
    wasBefore = dragged.nextElementSibling;
    dragged.classList.add("dragged");
  });
  list.addEventListener("dragover", (event) => {
    const over = event.target.closest("li");
    if (!dragged || !over) return;
    event.preventDefault();
    const { top, height } = over.getBoundingClientRect();
    if (over !== dragged) over[event.clientY < top + height / 2 ? "before" : "after"](dragged);
  });
  list.addEventListener("drop", (event) => {
    if (!dragged) return;
    event.preventDefault();
    wasBefore = dragged.nextElementSibling;
    const button = dragged.querySelector("button:enabled");
    if (!button) return;
    button.value = [...list.children].indexOf(dragged);
    button.click();
  });
  list.addEventListener("dragend", () => {
    list.insertBefore(dragged, wasBefore);
    dragged.classList.remove("dragged");
    dragged = null;
  });
}
