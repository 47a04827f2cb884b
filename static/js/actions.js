// What every action sends, and what becomes of menus and the focus when it is answered.
//
//   data-repeat      a quick second press is meant, not a double click
//   data-stay        keep the focus in the field afterwards
//   data-then-focus  move it to the field with this id
//   data-leave       the answer is another screen
//   data-next        the screen to answer with, where it is not this one

const isAction = (event) => event.detail.requestConfig?.verb === "post";

{
  const main = () => document.getElementById("main");

  // The server refuses a repeat by its key. But it can answer, with a new key, between the two
  // clicks of a double click, so those are dropped here.
  let clicks = 0;
  addEventListener("click", (event) => (clicks = event.detail), true);
  addEventListener("keydown", () => (clicks = 0), true);
  addEventListener("htmx:confirm", (event) => {
    const { elt, verb, triggeringEvent } = event.detail;
    const pressed = ["click", "submit"].includes(triggeringEvent?.type);
    if (verb !== "post" || !pressed || elt.hasAttribute("data-repeat")) return;
    if (clicks > 1 || elt.classList.contains("htmx-request")) event.preventDefault();
  });

  addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.verb !== "post") {
      // A search puts its fields in the address bar, where the empty ones are clutter.
      for (const [name, value] of [...detail.formData]) if (!value) detail.formData.delete(name);
      return;
    }
    // Read afresh, so that signing in again from another tab mends this one.
    detail.headers["X-CSRFToken"] = document.cookie.match(/dangerlevel_csrf=(\w+)/)?.[1];
    detail.headers["Minutes-East"] = -new Date().getTimezoneOffset();
    for (const name of ["key", "encounter", "turn", "next"]) {
      const value = detail.elt.dataset[name] ?? main().dataset[name];
      if (value !== undefined) detail.parameters[name] = value;
    }
    // At once, for a quick typist.
    document.getElementById(detail.elt.dataset.thenFocus)?.select();
    document.getElementById(detail.elt.dataset.thenFocus)?.focus();
  });

  addEventListener("htmx:beforeSwap", (event) => {
    if (!isAction(event)) return;
    const { xhr, requestConfig, target } = event.detail;
    const sender = requestConfig.elt;
    // A stale screen is answered with a fresh one.
    if (xhr.status === 409) Object.assign(event.detail, { shouldSwap: true, isError: false });
    if (xhr.status >= 400) return;
    if (sender.hasAttribute("data-leave")) {
      event.detail.shouldSwap = false;
      return location.assign(xhr.responseURL);
    }
    if (target !== main()) return;
    for (const menu of main().querySelectorAll(".menu:popover-open, .dialog:popover-open")) {
      if (menu.contains(sender) || sender.contains(menu)) menu.hidePopover();
    }
    // Leaving the field gives the keys back.
    const focused = document.activeElement;
    const stays = sender.closest("[data-stay], [data-then-focus]");
    if (!stays && focused.matches("input, select") && fieldsOf(sender).includes(focused)) focused.blur();
  });

  // In a new element, so that the same words twice are read out twice.
  addEventListener("htmx:afterSwap", (event) => {
    if (!isAction(event)) return;
    const words = Object.assign(document.createElement("span"), { textContent: main().dataset.news ?? "" });
    document.getElementById("news").replaceChildren(words);
  });

  addEventListener("click", ({ target }) => {
    const removed = target.closest("[data-removes]")?.closest("fieldset");
    removed?.parentElement.lastElementChild.querySelector("button").focus();
    removed?.remove();
    if (target.matches("[data-print]")) print();
    if (!target.dataset.copy) return;
    document.getElementById(target.dataset.copy).select();
    // The clipboard API is missing over plain HTTP, which is how a home network is served.
    target.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
  });
}
