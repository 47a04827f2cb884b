// The fight screen: what is picked or typed is answered before it is sent, and the turn stays in view.
{
  let shown;

  function keepTurnInView() {
    const turn = document.getElementById("main").dataset.turn;
    if (turn !== shown) document.querySelector(".order [aria-current]")?.scrollIntoView({ block: "nearest" });
    shown = turn;
  }

  addEventListener("DOMContentLoaded", keepTurnInView);
  addEventListener("htmx:afterSettle", keepTurnInView);

  addEventListener("input", ({ target }) => {
    if (target.form?.id === "harm" || target.name === "target") htmx.trigger("#foreseen", "foresee");
    if (target.name === "ticked" || target.closest(".picks")) document.getElementById("aim")?.dispatchEvent(new Event("aim"));
  });
}
