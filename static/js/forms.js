// What every request from a GM's screen sends, and what happens to the page when it is answered.
//
//   data-repeat      a quick second press is meant, not a double click
//   data-stay        keep the focus in the field afterwards
//   data-then-focus  move it to the field with this id
//   data-leave       the answer is another screen
//   data-fetched     filled by a request of its own, so a redraw leaves it alone
{
  const main = () => document.getElementById("main");
  const isAction = (event) => event.detail.requestConfig?.verb === "post";

  // A redraw never touches a field that has been typed in and not yet sent.
  const unsent = new WeakSet();
  addEventListener("input", (event) => unsent.add(event.target));
  Object.assign(Idiomorph.defaults.callbacks, {
    beforeAttributeUpdated: (name, node) =>
      !(["value", "checked", "selected"].includes(name) && unsent.has(node.closest("select") ?? node)),
    beforeNodeMorphed: (node) => !node.hasAttribute?.("data-fetched"),
  });

  const fieldsOf = (sender) => [
    ...(sender.closest("form")?.elements ?? [sender]),
    ...document.querySelectorAll(sender.getAttribute("hx-include") ?? "#none"),
  ];
  const stateOf = (field) => (field.type === "checkbox" ? field.checked : field.value);

  // The server refuses a repeat by its key. But it can answer, with a new key, between the two
  // clicks of a double click, so those are dropped here.
  let lastClick = 0;
  addEventListener("click", (event) => (lastClick = event.detail), true);
  addEventListener("keydown", () => (lastClick = 0), true);
  addEventListener("htmx:confirm", (event) => {
    const { elt, verb, triggeringEvent } = event.detail;
    const pressed = ["click", "submit"].includes(triggeringEvent?.type);
    if (verb !== "post" || !pressed || elt.hasAttribute("data-repeat")) return;
    if (lastClick > 1 || elt.classList.contains("htmx-request")) event.preventDefault();
  });

  addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.verb !== "post") return;
    // Read afresh, so that signing in again from another tab mends this one.
    detail.headers["X-CSRFToken"] = document.cookie.match(/dangerlevel_csrf=(\w+)/)?.[1];
    for (const name of ["key", "encounter", "next"]) {
      if (name in main().dataset) detail.parameters[name] = main().dataset[name];
    }
    detail.sent = fieldsOf(detail.elt).map((field) => [field, stateOf(field)]);
  });

  addEventListener("htmx:beforeSwap", (event) => {
    if (!isAction(event)) return;
    const { xhr, requestConfig, target } = event.detail;
    const sender = requestConfig.elt;
    clearErrors();
    // A stale screen is answered with a fresh one, and what was typed stays.
    if (xhr.status === 409) Object.assign(event.detail, { shouldSwap: true, isError: false });
    if (xhr.status >= 400) return;
    if (sender.hasAttribute("data-leave")) {
      event.detail.shouldSwap = false;
      return location.assign(xhr.responseURL);
    }
    for (const [field, sent] of requestConfig.sent) if (stateOf(field) === sent) unsent.delete(field);
    if (target !== main()) return;
    for (const menu of main().querySelectorAll(".menu:popover-open, .dialog:popover-open")) {
      if (menu.contains(sender) || sender.contains(menu)) menu.hidePopover();
    }
    const focused = document.activeElement;
    if (sender.dataset.thenFocus) {
      document.getElementById(sender.dataset.thenFocus).focus();
    } else if (!sender.closest("[data-stay]") && focused.matches("input, select")) {
      // Leaving the field gives the keys back.
      if (requestConfig.sent.some(([field]) => field === focused)) focused.blur();
    }
  });

  addEventListener("htmx:afterSwap", (event) => {
    if (isAction(event)) document.getElementById("news").textContent = main().dataset.news ?? "";
  });

  function clearErrors() {
    for (const error of document.querySelectorAll(".error.refused")) error.remove();
    for (const field of document.querySelectorAll("[aria-invalid]")) field.ariaInvalid = null;
  }

  function showError(sender, message, fieldName) {
    clearErrors();
    const error = Object.assign(document.createElement("p"), {
      className: "error refused",
      role: "alert",
      textContent: message,
    });
    const field = fieldsOf(sender).find(({ name }) => name && name === fieldName);
    if (field) field.ariaInvalid = "true";
    // Put it under the whole row, where it has the width to be read.
    let place = field?.closest(".field") ?? sender;
    while (place.parentElement.matches(".row, .joined, .bands, label")) place = place.parentElement;
    place.matches("[popover], .panel, .stack") ? place.append(error) : place.after(error);
    error.scrollIntoView({ block: "nearest" });
  }

  addEventListener("htmx:responseError", (event) => {
    if (!isAction(event)) return;
    const { xhr, requestConfig } = event.detail;
    const explained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    const message = explained ? xhr.responseText : `That was not saved (error ${xhr.status}). Try again.`;
    showError(requestConfig.elt, message, xhr.getResponseHeader("Refused-Field"));
  });
  for (const failure of ["htmx:sendError", "htmx:timeout"]) {
    addEventListener(failure, (event) => {
      const message = "The server did not answer. What you typed is kept: try again.";
      if (isAction(event)) showError(event.detail.requestConfig.elt, message);
    });
  }

  addEventListener("focusin", ({ target }) => target.matches("[data-select]") && target.select());

  addEventListener("click", ({ target }) => {
    if (!target.dataset.copy) return;
    document.getElementById(target.dataset.copy).select();
    // The clipboard API is missing over plain HTTP, which is how a home network is served.
    target.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
  });
}
