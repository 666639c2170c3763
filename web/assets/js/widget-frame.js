// The widget's side of its talk with the loader in the page around it. Only the sites
// that the operator lists can frame this page, so that page is trusted with the token.
"use strict";

{
  const root = document.querySelector(".chat");
  let host = null; // its origin, once it has spoken
  const tell = (type, token) => host && parent.postMessage({ innkeep: type, token }, host);

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== parent || !data?.innkeep) return;
    host = origin;
    chat.seen = data.innkeep === "open";
    if (!chat.seen) return;
    chat.token ||= data.token ?? "";
    if (chat.token) chat.refresh();
    document.querySelector(matchMedia("(pointer: coarse)").matches ? "#close" : "#composer textarea").focus();
  });
  parent.postMessage({ innkeep: "ready" }, "*");

  root.addEventListener("chat:start", () => tell("token", chat.token));
  root.addEventListener("chat:reply", () => tell("reply"));
  document.getElementById("close").addEventListener("click", () => tell("close"));
  document.getElementById("forget").addEventListener("click", async ({ currentTarget }) => {
    if (!confirm(currentTarget.dataset.question)) return;
    await chat.forget();
    tell("forget");
  });

  // Other pages refuse to be framed, so links open beside the site.
  root.addEventListener("click", ({ target }) => target.closest("a[href]")?.setAttribute("target", "_blank"));

  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") tell("close");
    if (event.key !== "Tab") return;
    const stops = [...document.querySelectorAll("a[href], button, textarea, input, [tabindex]")].filter((stop) => stop.offsetParent);
    const [edge, other] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
    if (document.activeElement !== edge) return;
    event.preventDefault();
    other.focus();
  });
}
