// A long note that has not been saved outlives its tab and its sign-in, in this browser.
{
  const PREFIX = "draft:";
  const offered = new WeakSet();
  const isNote = (field) => field.matches?.("#main form textarea:not([readonly])");
  const keyOf = (field) => `${PREFIX}${location.pathname}${field.form.getAttribute("hx-vals") ?? ""}#${field.name}`;

  function offer(field) {
    offered.add(field);
    const draft = JSON.parse(localStorage.getItem(keyOf(field)));
    if (!draft) return;
    if (draft.text === field.value) return localStorage.removeItem(keyOf(field));
    // If the note has been saved elsewhere since, both are kept for the GM to sort out.
    field.value = draft.over === field.value ? draft.text : `${field.value}\n\n${draft.text}`;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    const discard = Object.assign(document.createElement("button"), { type: "button", className: "small", textContent: "Discard it" });
    const notice = Object.assign(document.createElement("p"), { className: "banner", role: "status" });
    notice.append("What you typed here last time was not saved, and has been put back. ", discard);
    field.after(notice);
    discard.addEventListener("click", () => {
      field.value = field.defaultValue;
      localStorage.removeItem(keyOf(field));
      notice.remove();
    });
  }

  function offerAll() {
    for (const field of document.querySelectorAll("textarea")) if (isNote(field) && !offered.has(field)) offer(field);
  }

  addEventListener("input", ({ target }) => {
    if (!isNote(target) || target.value.length > 200_000) return;
    localStorage[keyOf(target)] = JSON.stringify({ text: target.value, over: target.defaultValue });
  });
  addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.xhr.status >= 400) return;
    for (const [field, sent] of detail.requestConfig.sent ?? []) {
      if (isNote(field) && field.value === sent) localStorage.removeItem(keyOf(field));
    }
  });
  addEventListener("submit", ({ target }) => {
    if (!target.action?.endsWith?.("/sign-out/")) return;
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  });
  addEventListener("htmx:afterSwap", offerAll);
  offerAll();
}
