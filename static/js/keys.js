// Single keys press whichever control names them in aria-keyshortcuts, unless they are switched off.
//
//   data-takes-digits  a digit starts typing in this field, or in the one within it
//   data-does          how the list of keys words it, where its own label will not do

const FIELDS = "input:not([type=checkbox]), textarea, select";
const isChord = (event) => event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
const keysAreOn = () => document.documentElement.dataset.keys !== "off";
/** Lists that hold the focus and a finished pick, so that the next letter is a key and not part of a name. */
const settled = new WeakSet();
// A field in a menu that has closed keeps the focus until the next frame.
const takesLetters = (focused) => focused.matches(FIELDS) && focused.checkVisibility() && !(settled.has(focused) && keysAreOn());

{
  const root = document.documentElement;

  function press(key) {
    const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
    if (!control) return;
    const opens = control.popoverTargetElement;
    const inTheWay = document.querySelector(".dialog:popover-open");
    if (inTheWay && opens !== inTheWay) inTheWay.hidePopover();
    if (opens && !opens.parentElement.checkVisibility()) opens.parentElement.closest("[popover]")?.showPopover();
    control.matches(FIELDS) ? control.focus() : control.click();
    // Now, since the next key can come before the browser says that it has opened.
    if (opens?.matches(":popover-open")) goInto(opens);
  }

  addEventListener("keydown", (event) => {
    const { key } = event;
    const focused = document.activeElement;
    if (isChord(event) || event.defaultPrevented) return;
    if (key === "Escape" && focused.matches(FIELDS) && !focused.closest(":popover-open")) return event.preventDefault(), focused.blur();
    if (takesLetters(focused) || !keysAreOn() || key?.length !== 1 || key === " ") return;
    if (settled.has(focused)) focused.blur();
    // A number goes to the box that takes it, at once, so that the rest of it follows.
    const box = /[0-9+]/.test(key) && !document.querySelector(".dialog:popover-open") && document.querySelector("[data-takes-digits]");
    if (box) return (box.querySelector("input") ?? box).focus();
    // Even a key that does nothing, or Firefox would start a search with it and take all that follow.
    event.preventDefault();
    if (event.repeat) return;
    const letter = key.toUpperCase();
    press(event.shiftKey && /[A-Z]/.test(letter) ? `Shift+${letter}` : letter);
  });

  const keysSwitch = document.getElementById("single-keys");
  root.dataset.keys = localStorage.keys ?? "on";
  keysSwitch.checked = keysAreOn();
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
