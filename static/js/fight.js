// The fight screen: what is picked or typed is answered before it is sent, and the turn stays in view.
{
  const byId = (id) => document.getElementById(id);
  const answer = (id, event) => byId(id)?.dispatchEvent(new Event(event));
  const harmBoxes = () => [...(byId("harm")?.elements ?? [])].filter(({ type }) => type === "text");
  let turn;
  let hasPicked = false;

  function clearHarm() {
    for (const box of harmBoxes()) box.value = "";
    byId("foreseen")?.replaceChildren();
  }

  function afterDrawing() {
    if (turn === byId("main").dataset.turn) return;
    turn = byId("main").dataset.turn;
    hasPicked = false;
    document.querySelector(".order [aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  addEventListener("DOMContentLoaded", afterDrawing);
  addEventListener("htmx:afterSettle", (event) => {
    afterDrawing();
    if (!isAction(event)) return;
    harmBoxes().some(({ value }) => value) ? answer("foreseen", "foresee") : clearHarm();
  });

  addEventListener("input", ({ target }) => {
    hasPicked ||= Boolean(target.closest(".picks"));
    if (target.form?.id === "harm" || target.name === "target") answer("foreseen", "foresee");
    if (target.name === "ticked" || target.closest(".picks")) answer("aim", "aim");
  });

  // What has been picked lasts until the strike, whatever else is done first.
  addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.verb !== "post" || !byId("strike")) return;
    if (detail.elt.closest("#strike")) hasPicked = false;
    if (hasPicked) detail.parameters.picks = new URLSearchParams(new FormData(byId("strike"))).toString();
    if (detail.elt.matches("[data-ends-turn]")) clearHarm();
  });

  addEventListener("keydown", ({ key, target }) => key === "Escape" && target.form?.id === "harm" && clearHarm());
}
