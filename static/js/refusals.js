// Shows why an action failed, beside its field. On a form marked data-autosave the message stays
// until that form is saved, since its fields would otherwise look as if they had been.
{
  const shown = new Map();
  let count = 0;

  function clear(sender) {
    for (const [owner, { error, field }] of shown) {
      if (owner !== sender && owner.isConnected && owner.hasAttribute("data-autosave")) continue;
      error.remove();
      field?.removeAttribute("aria-invalid");
      shown.delete(owner);
    }
  }

  function show(sender, message, fieldName) {
    clear(sender);
    const error = document.createElement("p");
    Object.assign(error, { id: `refusal-${++count}`, className: "error whole", role: "alert", textContent: message });
    const field = fieldsOf(sender).find(({ name }) => name && name === fieldName);
    field?.setAttribute("aria-invalid", "true");
    field?.closest("details")?.setAttribute("open", "");
    // Under the whole row, where it has the width to be read.
    let place = field?.closest(".field, fieldset") ?? sender;
    while (place.parentElement.matches(".row, .joined, .bands, .fields, label, #outlook")) place = place.parentElement;
    place.matches("[popover], .panel, form.stack") ? place.append(error) : place.after(error);
    // A key can press a button in a menu that is closed.
    if (!error.checkVisibility()) error.closest("[popover]")?.showPopover();
    if (fieldsOf(sender).includes(document.activeElement) && !sender.hasAttribute("data-autosave")) field?.focus();
    error.scrollIntoView({ block: "nearest" });
    shown.set(sender, { error, field });
  }

  Idiomorph.defaults.callbacks.beforeNodeRemoved = (node) => !node.id?.startsWith("refusal-");

  addEventListener("htmx:beforeSwap", (event) => isAction(event) && clear(event.detail.requestConfig.elt));
  addEventListener("htmx:responseError", (event) => {
    if (!isAction(event)) return;
    const { xhr, requestConfig } = event.detail;
    const explained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain") && xhr.status !== 413;
    const message = xhr.status === 413 ? "That is too large to send. A file is at most 20 MB." : `That was not saved (error ${xhr.status}). Try again.`;
    show(requestConfig.elt, explained ? xhr.responseText : message, xhr.getResponseHeader("Refused-Field"));
  });
  for (const failure of ["htmx:sendError", "htmx:timeout"]) {
    addEventListener(failure, (event) => {
      const message = "The server did not answer. What you typed is kept: try again.";
      if (isAction(event)) show(event.detail.requestConfig.elt, message);
    });
  }
}
