// What has been typed and not yet sent survives a redraw, and is not left behind in silence.
//
//   data-guard    on a form: ask before leaving the page while it holds unsent typing
//   data-unsaved  on a form: ask in any case
//   data-preview  on a form: posting it saves nothing, so its fields stay unsent
//   data-draft    on a field: keep its text over a reload instead
//   data-sticky   on a field: keep what was chosen even after it has been sent
//   data-select   on a field: typing replaces its text
//   data-fetched  filled by a request of its own, so a redraw leaves it alone

/** The fields that a request from this element sends. */
const fieldsOf = (sender) =>
  [sender.closest("form") ?? sender, ...document.querySelectorAll(sender.getAttribute("hx-include") ?? "#none")].flatMap((one) => [...(one.elements ?? [one])]);

{
  const unsent = new WeakSet();
  let leaving = false;
  let saved;
  const stateOf = (field) => (field.type === "checkbox" ? field.checked : field.value);
  const draftOf = (field) => `${location.pathname}#${field.id}`;

  addEventListener("input", ({ target }) => {
    unsent.add(target);
    if (target.hasAttribute("data-draft")) sessionStorage[draftOf(target)] = target.value;
  });
  for (const field of document.querySelectorAll("[data-draft]")) {
    field.value = sessionStorage[draftOf(field)] ?? "";
    if (field.value) unsent.add(field);
  }

  addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.verb === "post" && !detail.elt.hasAttribute("data-preview")) detail.sent = fieldsOf(detail.elt).map((field) => [field, stateOf(field)]);
  });
  addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.xhr.status >= 400) return;
    leaving = detail.requestConfig.elt.hasAttribute("data-leave");
    saved = detail.requestConfig.sent && detail.requestConfig.elt.closest("form");
    for (const [field, sent] of detail.requestConfig.sent ?? []) {
      if (stateOf(field) !== sent || field.hasAttribute("data-sticky")) continue;
      unsent.delete(field);
      sessionStorage.removeItem(draftOf(field));
    }
  });

  // What a field holds is no part of its markup, so those that have been changed are always merged.
  let altered = [];
  const isAltered = (field) =>
    field.options
      ? field.selectedIndex !== Math.max(0, [...field.options].findIndex((option) => option.defaultSelected))
      : field.matches("[type=checkbox], [type=radio]") ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
  addEventListener("htmx:beforeSwap", ({ detail }) => {
    altered = [...detail.target.querySelectorAll("input, textarea, select")].filter(isAltered);
  });

  Object.assign(Idiomorph.defaults.callbacks, {
    beforeNodeMorphed(node, fresh) {
      // What was typed about one encounter must not be applied to the next.
      if (node.id === "main" && node.dataset.encounter !== fresh.dataset.encounter) {
        for (const field of node.querySelectorAll("#middle :is(input, select)")) unsent.delete(field);
      }
      if (node.hasAttribute?.("data-fetched")) return false;
      // Most of a screen is as it was, and the browser can tell that far faster than it can be merged.
      return !node.isEqualNode(fresh) || altered.some((field) => node.contains(field) || field.contains(node));
    },
    beforeAttributeUpdated(name, node) {
      if (name === "open" || name === "aria-invalid") return false;
      if (name === "tabindex" && node === document.activeElement) return false;
      // A form that holds typing still answers to what it was opened on, so a newer save is noticed.
      if (node.name === "seen" && node.form !== saved && fieldsOf(node).some((field) => unsent.has(field))) return false;
      return !(["value", "checked", "selected"].includes(name) && unsent.has(node.closest("select") ?? node));
    },
  });

  addEventListener("beforeunload", (event) => {
    const guarded = document.querySelectorAll("[data-guard]:not(.htmx-request) :is(input, textarea)");
    const typedIn = (field) => unsent.has(field) && field.value !== field.defaultValue;
    if (!leaving && (document.querySelector("[data-unsaved]") || [...guarded].some(typedIn))) event.preventDefault();
  });

  addEventListener("focusin", ({ target }) => target.matches("[data-select]") && target.select());
}
