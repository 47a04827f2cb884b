// Where the focus goes when something opens, and when a redraw takes away what had it.
//
//   data-tap-to-type  an autofocus field that should not raise a touch screen's keyboard unasked

function hold(box) {
  if (box.tabIndex < 0) box.tabIndex = box.popover ? 0 : -1;
  box.focus({ preventScroll: true });
}

/** A menu takes it on its first control, and a dialog as a whole. */
function goInto(opened) {
  if (opened.contains(document.activeElement)) return;
  if (opened.matches(".menu")) opened.querySelector(opened.matches(".folded") ? "button" : "input, a, button")?.focus();
  if (opened.matches(".dialog, .drawer")) hold(opened);
}

{
  addEventListener("toggle", ({ target, newState }) => newState === "open" && goInto(target), true);

  let touched;
  addEventListener("pointerdown", ({ pointerType, target }) => (touched = pointerType === "touch" && target), true);
  addEventListener("keydown", () => (touched = false), true);
  addEventListener("focusin", ({ target }) => {
    const unasked = touched && ![target, ...(target.labels ?? [])].includes(touched);
    if (unasked && target.matches("[data-tap-to-type]")) hold(target.closest("[popover]"));
  });
  // The browser cannot point at a field that was left empty unless it may focus it.
  addEventListener("invalid", () => (touched = false), true);

  // A control that has gone hands it to whatever is left around it.
  let trail = [];
  addEventListener("htmx:beforeSwap", () => {
    trail = [];
    for (let node = document.activeElement; node?.closest("main"); node = node.parentElement) trail.push(node);
  });
  addEventListener("htmx:afterSwap", () => {
    const focused = document.activeElement;
    if (focused !== document.body && !focused.disabled) return;
    const heir = trail.find((node) => (node.id || node === trail[0]) && !node.disabled && node.checkVisibility());
    if (heir) hold(heir);
  });
}
