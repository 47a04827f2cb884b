// Single keys press whichever control names them in aria-keyshortcuts.
{
  // A key pressed while an action is on its way waits for the screen that the action draws.
  const waiting = [];
  let actions = 0;
  let arrowed;

  function press(key) {
    const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
    const inTheWay = document.querySelector(".dialog:popover-open");
    if (control && inTheWay && control.popoverTargetElement !== inTheWay) inTheWay.hidePopover();
    if (control) control.matches("input, select") ? control.focus() : control.click();
    return control;
  }

  addEventListener("htmx:beforeSend", ({ detail }) => {
    if (detail.requestConfig.verb !== "post") return;
    actions += 1;
    detail.xhr.addEventListener("loadend", () =>
      setTimeout(() => {
        actions -= 1;
        if (detail.xhr.status !== 200) waiting.length = 0;
        while (waiting.length && !actions) press(waiting.shift());
      }),
    );
  });

  addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    // A pick made with the arrows is settled, so the next letter is a key and not part of a name.
    if (arrowed === target && key?.length === 1) (arrowed = undefined), target.blur();
    else if (target.matches("input:not([type=checkbox]), textarea, select")) {
      arrowed = key?.startsWith("Arrow") && target.matches(".picks select") && target;
      // Enter settles a list, as it does a field.
      const done = key === "Escape" || (key === "Enter" && target.matches(".picks select"));
      if (done && !target.closest("[popover]")) event.preventDefault(), target.blur();
      return;
    }
    if (key?.length !== 1 || key === " " || event.repeat) return;
    // A number goes to the box that takes it, at once, so that the rest of it follows.
    const box = /[0-9+]/.test(key) && document.querySelector("[data-takes-digits]");
    if (box) return box.focus();
    const letter = key.toUpperCase();
    const name = event.shiftKey && /[A-Z]/.test(letter) ? `Shift+${letter}` : letter;
    if (actions ? waiting.push(name) : press(name)) event.preventDefault();
  });

  // The arrows go through what a search has found.
  addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = [...(event.target.closest("#finder")?.querySelectorAll("input, a.found") ?? [])];
    if (!step || stops.length < 2) return;
    event.preventDefault();
    stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
  });

  addEventListener("toggle", ({ target, newState }) => {
    if (newState !== "open" || !target.matches(".menu") || target.contains(document.activeElement)) return;
    target.querySelector("input, a, button")?.focus();
  }, true);
}
