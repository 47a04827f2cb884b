// Picks from a fight's lists by the arrows, or by the start of a name. The browser would do as much,
// but not for a key that has had to wait, so this takes those in any list.
{
  const PAUSE = 1000; // ms, after which a letter starts a new name
  let spelled = "";
  let spelledAt = 0;

  function pick(list, option) {
    if (!option || option.selected) return;
    option.selected = true;
    for (const name of ["input", "change"]) list.dispatchEvent(new Event(name, { bubbles: true }));
  }

  addEventListener("focusout", ({ target }) => ((spelled = ""), settled.delete(target)));

  addEventListener("keydown", (event) => {
    const { target: list, key, timeStamp } = event;
    if (!list.matches(event.isTrusted ? ".picks select" : "select") || isChord(event)) return;
    const options = [...list.options];
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (timeStamp - spelledAt > PAUSE) spelled = "";
    if (step) {
      settled.add(list);
      pick(list, options[list.selectedIndex + step]);
    } else if (key === "Enter") list.blur();
    else if (key.length === 1 && takesLetters(list) && (spelled || key !== " ")) {
      spelledAt = timeStamp;
      spelled += key.toLowerCase();
      // One letter, or the same again, goes on to the next name that starts with it.
      const isOneLetter = new Set(spelled).size === 1;
      const from = list.selectedIndex + isOneLetter;
      const inTurn = [...options.slice(from), ...options.slice(0, from)];
      pick(list, inTurn.find(({ text }) => text.toLowerCase().startsWith(isOneLetter ? spelled[0] : spelled)));
    } else return;
    event.preventDefault();
  }, true);
}
