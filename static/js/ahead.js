// Keys typed while the screen is being fetched wait for it, and then go where they would have gone.
// A quick typist thus gets the same result from a distant server as from one on the table.
//
//   data-awaited  keys wait for this request too, though it is outside the screen's queue
{
  const waiting = [];
  let fetches = 0;
  let submitted; // the field that had the focus as its form was sent

  /** What the browser does with a key, but only for one that has just been pressed. */
  const USUAL = {
    Backspace: () => document.execCommand("delete"),
    Escape: () => [...document.querySelectorAll(":popover-open")].at(-1)?.hidePopover(),
    Enter(focused) {
      if (focused.matches("a, button")) focused.click();
      if (focused.matches("textarea")) document.execCommand("insertLineBreak");
      if (!focused.matches("input")) return;
      // The field reports its change now, or it would be sent again as it lost the focus.
      focused.blur(), focused.focus();
      focused.form?.requestSubmit();
    },
    Tab(focused, { shiftKey }) {
      const stops = [...document.querySelectorAll("a, button, input, select, textarea")].filter((one) => one.tabIndex >= 0 && !one.disabled && one.checkVisibility());
      const next = stops.includes(focused) && stops[stops.indexOf(focused) + (shiftKey ? -1 : 1)];
      if (next) next.focus(), next.select?.();
    },
  };

  function replay(stroke) {
    const isLeftToBrowser = document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...stroke, bubbles: true, cancelable: true }));
    if (!isLeftToBrowser) return;
    const focused = document.activeElement;
    if (stroke.key === " " && focused.matches("button, [type=checkbox]")) focused.click();
    else if (stroke.key.length === 1) document.execCommand("insertText", false, stroke.key);
    else USUAL[stroke.key]?.(focused, stroke);
  }

  addEventListener("keydown", (event) => {
    const { target, key = "", shiftKey, repeat } = event;
    if (!fetches || isChord(event)) return;
    const begins = key.length === 1 && (target === submitted || !takesLetters(target));
    const follows = waiting.length && (key.length === 1 || key in USUAL || key.startsWith("Arrow"));
    if (!begins && !follows) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    waiting.push({ key, shiftKey, repeat });
  }, true);

  // A form that is ready for the next entry at once has no need to wait.
  addEventListener("submit", ({ target }) => (submitted = !target.dataset.thenFocus && document.activeElement), true);
  // They were meant for the place that the focus is leaving.
  addEventListener("pointerdown", () => ((waiting.length = 0), (submitted = undefined)), true);

  addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
    const { verb, elt } = requestConfig;
    if (verb !== "post" && !elt.closest("[hx-sync]")?.matches("#main, [data-awaited]")) return;
    fetches += 1;
    xhr.addEventListener("loadend", () => {
      fetches -= 1;
      if (xhr.status !== 200) {
        // The screen that they waited for has not come. Only a box that keeps the focus can still take its text.
        const text = waiting.splice(0).filter(({ key }) => key.length === 1);
        if (document.activeElement === submitted && submitted.closest("[data-stay]")) waiting.push(...text);
      }
      while (waiting.length && !fetches) replay(waiting.shift());
      if (!fetches) submitted = undefined;
    });
  });
}
