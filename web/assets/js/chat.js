// Keeps the chat current without loading a page. The server answers every request
// with the whole chat, and this script takes from it whatever has changed.
"use strict";

const chat = (() => {
  const root = document.querySelector(".chat");
  const scroller = root.querySelector(".chat-scroll");
  const [messages, composer, attachment, problem, announcer] =
    ["messages", "composer", "attachment", "problem", "announcer"].map((id) => document.getElementById(id));
  const { text: box, photo } = composer.elements;
  const tail = () => document.getElementById("tail");

  // The markup that each part came as, by its id, to leave unchanged parts and their focus alone.
  const sources = new Map([...messages.children, tail()].map((part) => [part.id, part.outerHTML]));
  const requests = new AbortController();
  const self = { token: "", seen: true, refresh, forget };
  let stream = null;
  let queue = Promise.resolve(); // requests go one at a time, so messages keep their order
  let refreshQueued = false;
  let unsent = null; // a message that may not have arrived keeps its key, and so counts once

  async function load(address, options = {}) {
    const headers = { "X-Chat": self.seen && !document.hidden ? "seen" : "unseen" };
    if (self.token) headers.Authorization = `Bearer ${self.token}`;
    const response = await fetch(address, { ...options, headers, signal: requests.signal });
    return { ok: response.ok, page: new DOMParser().parseFromString(await response.text(), "text/html") };
  }

  function refresh() {
    if (refreshQueued) return queue;
    refreshQueued = true;
    return (queue = queue.then(async () => {
      refreshQueued = false;
      const { ok, page } = await load(composer.action);
      if (ok) update(page);
    }).catch(() => {})); // the stream reports a change when it reconnects
  }

  function update(page, asked = false) {
    const wasEmpty = !messages.querySelector("[id]");
    const following = asked || wasEmpty || scroller.scrollTop > -80;
    const hadFocus = root.contains(document.activeElement);
    const added = [];
    for (const part of [...page.getElementById("messages").children, page.getElementById("tail")]) {
      if (sources.get(part.id) === part.outerHTML) continue;
      sources.set(part.id, part.outerHTML);
      const shown = document.getElementById(part.id);
      if (shown) {
        shown.replaceWith(part);
      } else {
        messages.insertBefore(part, messages.querySelector(".sending"));
        if (!part.matches(".by-guest")) added.push(part);
      }
      htmx.process(part);
    }
    if (wasEmpty) document.getElementById("opening").replaceWith(page.getElementById("opening"));
    if (hadFocus && !root.contains(document.activeElement)) keepFocus();
    if (added.length > 0) present(added, following, asked || !wasEmpty);
    adapt();
  }

  // present shows new replies from their beginning, and has screen readers say them.
  function present(replies, following, news) {
    if (following) {
      scroller.scrollTop = 0;
      const hidden = scroller.getBoundingClientRect().top + 12 - replies.at(-1).getBoundingClientRect().top;
      if (hidden > 0) scroller.scrollTop = -hidden;
    }
    if (!news) return;
    announcer.textContent = "";
    announcer.append(Object.assign(document.createElement("p"), { textContent: replies.map((reply) => reply.innerText).join("\n") }));
    root.dispatchEvent(new Event("chat:reply"));
  }

  // keepFocus follows a pressed button that has gone. On a phone it does not call up the keyboard.
  function keepFocus() {
    (matchMedia("(pointer: coarse)").matches ? scroller : box).focus({ preventScroll: true });
  }

  // adapt follows how the conversation stands: its token, its stream, and what the guest is asked.
  function adapt() {
    const { asks, events, token } = tail().dataset;
    if (token && token !== self.token) {
      self.token = token;
      root.dispatchEvent(new Event("chat:start"));
    }
    box.autocomplete = asks === "code" ? "one-time-code" : "off";

    // A browser allows few connections to one server, so a tab in the background gives its own up.
    const wanted = events && !document.hidden && !new URLSearchParams(location.search).has("before");
    if (stream && (!wanted || !stream.url.endsWith(events) || stream.readyState === EventSource.CLOSED)) {
      stream.close();
      stream = null;
    }
    if (wanted && !stream) {
      stream = new EventSource(events);
      stream.addEventListener("changed", refresh);
      stream.addEventListener("error", () => setTimeout(adapt, 5000));
    }
  }

  function send(form, submitter) {
    const fields = new FormData(form, submitter);
    const text = fields.get("text").trim();
    const photoName = fields.get("photo")?.name;
    if (!text && !photoName) return;
    const key = unsent?.text === text ? unsent.key : crypto.getRandomValues(new Uint32Array(4)).join("-");
    fields.set("key", key);
    const bubble = Object.assign(document.createElement("li"), { className: "message by-guest sending" });
    bubble.append(Object.assign(document.createElement("p"), { className: "bubble typed", textContent: text || photoName }));
    messages.append(bubble);
    if (form === composer) {
      box.value = "";
      detach();
    } else {
      keepFocus();
    }
    problem.replaceChildren();
    tail().toggleAttribute("data-working", true);
    scroller.scrollTop = 0;

    queue = queue.then(async () => {
      const { ok, page } = await load(form.action, { method: "POST", body: fields }).catch(() => ({}));
      bubble.remove();
      sources.delete("tail");
      unsent = ok ? null : { text, key };
      if (page?.getElementById("tail")) {
        problem.replaceChildren(...page.getElementById("problem").children);
        update(page, true);
      } else {
        tail().toggleAttribute("data-working", false);
        problem.append(Object.assign(document.createElement("p"), { className: "notice bad", role: "alert", textContent: problem.dataset.unsent }));
      }
      if (!ok && form === composer) box.value = [text, box.value].join(" ").trim();
    });
  }

  function detach() {
    photo.value = "";
    attachment.hidden = true;
  }

  async function showEarlier(link) {
    const { ok, page } = await load(link.href);
    if (!ok || !link.isConnected) return;
    messages.prepend(...page.getElementById("messages").children);
    document.getElementById("opening").replaceWith(page.getElementById("opening"));
    scroller.focus({ preventScroll: true });
  }

  function forget() {
    return load(composer.action.replace("?", "/forget?"), { method: "POST" });
  }

  root.addEventListener("submit", (event) => {
    if (event.target.action !== composer.action || new URLSearchParams(location.search).has("before")) return;
    event.preventDefault();
    send(event.target, event.submitter);
  });
  root.addEventListener("click", (event) => {
    const link = event.target.closest("a[rel=prev]");
    if (!link) return;
    event.preventDefault();
    showEarlier(link).catch(() => toast(document.getElementById("toast").dataset.offline));
  });
  photo.addEventListener("change", () => {
    attachment.hidden = photo.files.length === 0;
    attachment.firstElementChild.textContent = photo.files[0]?.name ?? "";
    box.focus();
  });
  attachment.addEventListener("click", () => {
    detach();
    box.focus();
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    composer.requestSubmit();
  });
  document.addEventListener("visibilitychange", () => (tail().dataset.events || document.hidden ? adapt() : refresh()));
  addEventListener("pagehide", ({ persisted }) => {
    stream?.close();
    if (!persisted) requests.abort();
  });

  const last = messages.querySelector(":scope > :last-child:not(.by-guest)");
  if (last) present([last], true, false);
  if (!("embedded" in root.dataset)) keepFocus();
  adapt();
  return self;
})();
