// <input type="file" data-too-heavy="Reason."> drops the files that the server
// would refuse for their size, so that they do not hold up the rest of the form.
"use strict";

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-too-heavy]")) return;
  const kept = new DataTransfer();
  for (const file of target.files) {
    if (file.size <= 15 * 1024 * 1024) kept.items.add(file);
  }
  if (kept.files.length < target.files.length) {
    target.files = kept.files;
    toast(target.dataset.tooHeavy);
  }
}, true);
