// Completes [[Name]] in any note. The arrows choose, and Enter or Tab accepts.
{
  const list = document.getElementById("completions");
  const OPEN_LINK = /\[\[([^[\]|\n]{1,100})$/;
  let field;

  const typed = () => field.value.slice(0, field.selectionStart).match(OPEN_LINK)?.[1];
  const isOpen = () => list.matches(":popover-open");

  function choose(option) {
    for (const one of list.children) one.ariaSelected = one === option;
    field.setAttribute("aria-activedescendant", option.id);
  }

  function close() {
    field?.removeAttribute("aria-activedescendant");
    list.togglePopover(false);
  }

  function accept(option) {
    const caret = field.selectionStart;
    const closed = field.value.startsWith("]]", caret) ? 2 : 0;
    field.setRangeText(`${option.dataset.name}]]`, caret - typed().length, caret + closed, "end");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  addEventListener("input", async ({ target }) => {
    if (!target.matches("textarea, #note-box")) return;
    field = target;
    const name = typed();
    if (!name) return close();
    const reply = await fetch(`${list.dataset.from}?${new URLSearchParams({ q: name })}`);
    const options = reply.ok && !reply.redirected ? await reply.text() : "";
    if (name !== typed() || document.activeElement !== field) return;
    list.innerHTML = options;
    if (!list.children.length) return close();
    list.togglePopover(true);
    const box = field.getBoundingClientRect();
    const below = box.bottom + list.offsetHeight < innerHeight;
    list.style.left = `${Math.min(box.left, innerWidth - list.offsetWidth - 8)}px`;
    list.style.top = `${below ? box.bottom : Math.max(0, box.top - list.offsetHeight)}px`;
    choose(list.children[0]);
  });

  addEventListener("keydown", (event) => {
    if (!isOpen() || !typed()) return close();
    const chosen = list.querySelector('[aria-selected="true"]');
    const act = {
      ArrowDown: () => choose(chosen.nextElementSibling ?? list.firstElementChild),
      ArrowUp: () => choose(chosen.previousElementSibling ?? list.lastElementChild),
      Enter: () => accept(chosen),
      Tab: () => accept(chosen),
      Escape: close,
    }[event.key];
    if (!act) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  }, true);

  list.addEventListener("pointerdown", (event) => {
    event.preventDefault(); // the field keeps the focus
    const option = event.target.closest("li");
    if (option && typed()) accept(option);
  });
  addEventListener("focusout", close);
}
