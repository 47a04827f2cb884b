// Single keys press whichever control names them in aria-keyshortcuts, unless they are switched off.
//
//   data-takes-digits  a digit starts typing in this field, or in the one within it
//   data-does          how the list of keys words it, where its own label will not do
{
  const root = document.documentElement;
  const FIELDS = "input:not([type=checkbox]), textarea, select";
  // A key pressed while an action is on its way waits for the screen that the action draws.
  const waiting = [];
  let actions = 0;
  let arrowed;

  function press(key) {
    const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
    if (!control) return;
    const opens = control.popoverTargetElement;
    const inTheWay = document.querySelector(".dialog:popover-open");
    if (inTheWay && opens !== inTheWay) inTheWay.hidePopover();
    if (opens && !opens.parentElement.checkVisibility()) opens.parentElement.closest("[popover]")?.showPopover();
    const before = document.activeElement;
    control.matches(FIELDS) ? control.focus() : control.click();
    // What followed was meant for the field.
    if (document.activeElement !== before && document.activeElement.matches(FIELDS)) waiting.length = 0;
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
    const keysAreOn = root.dataset.keys !== "off";
    // A pick made with the arrows is settled, so the next letter is a key and not part of a name.
    if (keysAreOn && arrowed === target && key?.length === 1) (arrowed = undefined), target.blur();
    else if (target.matches(FIELDS)) {
      arrowed = key?.startsWith("Arrow") && target.matches(".picks select") && target;
      // Enter settles a list, as it does a field.
      const done = key === "Escape" || (key === "Enter" && target.matches(".picks select"));
      if (done && !target.closest(":popover-open")) event.preventDefault(), target.blur();
      return;
    }
    if (!keysAreOn || key?.length !== 1 || key === " ") return;
    // A number goes to the box that takes it, at once, so that the rest of it follows.
    const box = /[0-9+]/.test(key) && !document.querySelector(".dialog:popover-open") && document.querySelector("[data-takes-digits]");
    if (box) return (box.querySelector("input") ?? box).focus();
    // Even a key that does nothing, or Firefox would start a search with it and take all that follow.
    event.preventDefault();
    if (event.repeat) return;
    const letter = key.toUpperCase();
    const name = event.shiftKey && /[A-Z]/.test(letter) ? `Shift+${letter}` : letter;
    actions ? waiting.push(name) : press(name);
  });

  const keysSwitch = document.getElementById("single-keys");
  root.dataset.keys = localStorage.keys ?? "on";
  keysSwitch.checked = root.dataset.keys === "on";
  keysSwitch.addEventListener("change", () => (root.dataset.keys = localStorage.keys = keysSwitch.checked ? "on" : "off"));

  // The list is read from the controls, so that it cannot disagree with them.
  document.getElementById("keys").addEventListener("beforetoggle", () => {
    const made = (tag, ...children) => {
      const element = document.createElement(tag);
      element.append(...children);
      return element;
    };
    const words = (control) => [...control.childNodes].map((node) => (node.localName === "kbd" ? "" : node.textContent)).join("");
    const controls = document.querySelectorAll("[aria-keyshortcuts], [data-takes-digits]");
    const rows = [...Map.groupBy(controls, (control) => control.ariaKeyShortcuts ?? "0–9")]
      .sort(([one], [other]) => one.length - other.length || one.localeCompare(other))
      .map(([key, [control]]) => made("div", made("dt", made("kbd", key)), made("dd", control.dataset.does ?? control.ariaLabel ?? words(control))));
    document.getElementById("key-list").replaceChildren(...rows);
  });

  // The arrows go through what a search has found.
  addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = [...(event.target.closest("#finder")?.querySelectorAll("input, a.found") ?? [])];
    if (!step || stops.length < 2) return;
    event.preventDefault();
    stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
  });
}
