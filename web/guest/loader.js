// Puts an operator's chat on a site. The server calls this function with the operator's settings.
function innkeepWidget(site) {
  const script = document.currentScript;
  if (customElements.get("innkeep-chat")) return;
  const { origin } = new URL(script.src);
  const language = [script.dataset.lang, document.documentElement.lang, ...navigator.languages]
    .map((tag) => tag?.slice(0, 2).toLowerCase()).find((code) => site.words[code]) ?? site.language;
  const words = site.words[language];

  // The token is kept by this site, because a frame's cookies and storage may be blocked.
  const key = `innkeep:${origin}${site.path}`;
  let token = null;
  function keep(value) {
    token = value;
    try {
      value ? localStorage.setItem(key, value) : localStorage.removeItem(key);
    } catch {} // Without storage, the conversation lasts as long as the page.
  }
  function kept() {
    try {
      return localStorage.getItem(key) ?? token;
    } catch {
      return token;
    }
  }

  const styles = new CSSStyleSheet();
  styles.replaceSync(`
    :host { all: initial; }
    button { border: 0; border-radius: 99px; background: ${site.colour}; color: #fff; font: 600 15px system-ui; cursor: pointer; }
    .open { position: fixed; z-index: 2147483000; right: 20px; bottom: 20px; display: flex; align-items: center; gap: 8px; height: 52px; padding: 0 22px 0 18px; box-shadow: 0 4px 20px #0004; }
    .open:has(+ [open]) { opacity: 0; }
    .unread::after { content: ""; position: absolute; top: -2px; right: 2px; border: 7px solid #e5484d; border-radius: 50%; }
    .close { position: absolute; top: 10px; right: 10px; padding: 10px 16px; }
    svg { width: 22px; fill: none; stroke: currentColor; stroke-width: 2; }
    dialog { inset: auto 20px 20px auto; width: 410px; height: min(700px, 100dvh - 40px); max-width: none; max-height: none; margin: 0; padding: 0; overflow: hidden; border: 0; border-radius: 18px; color-scheme: light dark; box-shadow: 0 12px 48px #0005; }
    dialog::backdrop { background: none; }
    iframe { display: block; width: 100%; height: 100%; border: 0; }
    @media (max-width: 520px), (max-height: 480px) { dialog { inset: 0; width: 100%; height: 100dvh; border-radius: 0; } }`);

  customElements.define("innkeep-chat", class extends HTMLElement {
    connectedCallback() {
      const root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [styles];
      root.innerHTML = `<button class="open" aria-haspopup="dialog"><svg viewBox="0 0 24 24" aria-hidden="true">` +
        `<path d="M7.9 20A9 9 0 1 0 4 16.1L2 22Z"/></svg></button><dialog><button class="close"></button></dialog>`;
      const [launcher, dialog, closer] = root.querySelectorAll("button, dialog");
      const frame = document.createElement("iframe");
      const tell = (type) => frame.contentWindow?.postMessage({ innkeep: type, token: kept() }, origin);
      launcher.append(words.open);
      closer.append(words.close);
      frame.title = dialog.ariaLabel = site.name;

      launcher.onclick = () => {
        launcher.classList.remove("unread");
        dialog.showModal();
        if (frame.isConnected) return tell("open");
        frame.src = `${origin}${site.path}?${new URLSearchParams({ lang: language, home: script.dataset.property ?? "" })}`;
        dialog.append(frame);
      };
      dialog.onclick = () => dialog.close(); // Clicks in the frame do not come here.
      dialog.onclose = () => {
        tell("closed");
        launcher.focus();
      };

      this.life = new AbortController();
      addEventListener("message", (event) => {
        if (event.origin !== origin || event.source !== frame.contentWindow) return;
        const type = event.data.innkeep;
        closer.hidden = true; // The frame has its own.
        if (type === "ready") tell(dialog.open ? "open" : "closed");
        if (type === "token") keep(event.data.token);
        if (type === "reply" && !dialog.open) launcher.classList.add("unread");
        if (type === "close" || type === "forget") dialog.close();
        if (type === "forget") {
          keep(null);
          frame.remove();
        }
      }, { signal: this.life.signal });
    }

    // Dropping the frame aborts its requests and its stream.
    disconnectedCallback() {
      this.life.abort();
      this.shadowRoot.replaceChildren();
    }
  });

  const add = () => document.body.append(document.createElement("innkeep-chat"));
  document.body ? add() : addEventListener("DOMContentLoaded", add);
}
