// What has been typed and not saved outlives its tab and its sign-in, in this browser.
// Every note is kept. So are a long form's other fields, until another screen saves over them.
//
//   data-keeps     on a form: keep all of its fields
//   data-rows      within it: rows come and go here, so keep those too
//   data-discards  on a form's Cancel
{
  const PREFIX = "draft:";
  const LONGEST = 500_000;
  const offered = new WeakSet();
  let keeping = true;

  const isNote = (field) => field.matches?.("#main form textarea:not([readonly])");
  const keyOfNote = (note) => `${PREFIX}${location.pathname}${note.closest("[hx-vals]")?.getAttribute("hx-vals") ?? ""}#${note.name}`;
  const keyOfForm = () => `${PREFIX}${location.pathname}${location.search}`;
  const longForm = () => document.querySelector("form[data-keeps]");
  const notesIn = (form) => [...form.elements].filter(isNote);
  const fieldsIn = (form) => [...form.querySelectorAll("select, input:not([type=hidden], [type=file])")];
  const rowsIn = (form) => [...form.querySelectorAll("[data-rows]:not([data-rows] *)")];
  const namesIn = (form) => fieldsIn(form).map(({ name }) => name);
  const stateOf = (field) => (field.type === "checkbox" ? "checked" : "value");
  const valuesIn = (form) => fieldsIn(form).map((field) => field[stateOf(field)]);
  const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

  function store(key, draft) {
    const text = JSON.stringify(draft);
    if (keeping && text.length < LONGEST) localStorage[key] = text;
  }

  function keepFields(changed) {
    const form = longForm();
    if (!form?.contains(changed)) return;
    const rows = rowsIn(form).map((one) => one.innerHTML);
    store(keyOfForm(), { seen: form.seen?.value, rows, names: namesIn(form), values: valuesIn(form) });
  }

  function forget(form) {
    for (const key of [keyOfForm(), ...notesIn(form).map(keyOfNote)]) localStorage.removeItem(key);
  }

  function putBackNote(note) {
    const draft = JSON.parse(localStorage.getItem(keyOfNote(note)));
    if (draft?.text === note.value) localStorage.removeItem(keyOfNote(note));
    if (!draft || draft.text === note.value) return false;
    // If the note has been saved elsewhere since, both are kept for the GM to sort out.
    note.value = draft.over === note.value ? draft.text : `${note.value}\n\n${draft.text}`;
    return true;
  }

  function putBackFields(form) {
    const draft = JSON.parse(localStorage.getItem(keyOfForm()));
    if (!draft || draft.seen !== form.seen?.value || same(draft.values, valuesIn(form))) return [];
    const fill = (one) => rowsIn(one).forEach((rows, place) => (rows.innerHTML = draft.rows[place]));
    // On a copy first, since the form may have gained or lost a field.
    const trial = form.cloneNode(true);
    fill(trial);
    if (!same(namesIn(trial), draft.names)) return [];
    fill(form);
    htmx.process(form);
    fieldsIn(form).forEach((field, place) => (field[stateOf(field)] = draft.values[place]));
    return fieldsIn(form);
  }

  /** Has the other scripts treat the fields as typed in, and returns a notice that says so. */
  function noticeOf(fields, discard) {
    keeping = false;
    for (const field of fields) field.dispatchEvent(new Event("input", { bubbles: true }));
    keeping = true;
    const button = Object.assign(document.createElement("button"), { type: "button", className: "small", textContent: "Discard it" });
    const notice = Object.assign(document.createElement("p"), { className: "banner draft", role: "status" });
    notice.append("What you typed here last time was not saved, and has been put back. ", button);
    button.addEventListener("click", () => (discard(), notice.remove()));
    return notice;
  }

  function offerNotes() {
    for (const note of document.querySelectorAll("textarea")) {
      if (!isNote(note) || offered.has(note) || note.form === longForm()) continue;
      offered.add(note);
      const discard = () => ((note.value = note.defaultValue), localStorage.removeItem(keyOfNote(note)));
      if (putBackNote(note)) note.after(noticeOf([note], discard));
    }
  }

  function offerForm(form) {
    const fields = [...putBackFields(form), ...notesIn(form).filter(putBackNote)];
    function discard() {
      keeping = false;
      forget(form);
      form.remove(); // or it would ask before leaving
      location.reload();
    }
    // Outside what a table's preview redraws.
    if (fields.length) document.getElementById("main").before(noticeOf(fields, discard));
  }

  addEventListener("input", ({ target }) => {
    if (isNote(target)) store(keyOfNote(target), { text: target.value, over: target.defaultValue });
    else keepFields(target);
  });
  addEventListener("click", ({ target }) => {
    if (target.closest("[data-discards]")) forget(target.closest("form"));
    if (target.closest("[data-removes]")) setTimeout(() => keepFields(longForm()));
  });
  addEventListener("htmx:beforeSwap", ({ detail: { xhr, requestConfig } }) => {
    if (xhr.status >= 400) return;
    for (const [field, sent] of requestConfig.sent ?? []) {
      if (isNote(field) && field.value === sent) localStorage.removeItem(keyOfNote(field));
    }
    if (requestConfig.elt.matches("[data-keeps][data-leave], [data-keeps] [data-leave]")) {
      keeping = false;
      localStorage.removeItem(keyOfForm());
    }
  });
  addEventListener("htmx:afterSwap", ({ detail }) => (offerNotes(), keepFields(detail.requestConfig?.elt)));
  addEventListener("submit", ({ target }) => {
    if (!target.action?.endsWith?.("/sign-out/")) return;
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  });
  addEventListener("DOMContentLoaded", () => (offerNotes(), longForm() && offerForm(longForm())));
}
