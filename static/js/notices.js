// Says that a save has worked: on the screen, and to a screen reader.
//
//   data-says  the words, on the button pressed or on anything around it
{
  const notice = document.getElementById("notice");
  const wordsOf = (...senders) => senders.map((one) => one?.closest("[data-says]")?.dataset.says).find(Boolean);
  let fading;

  function say(words) {
    clearTimeout(fading);
    notice.textContent = "";
    // A screen reader hears only a change, and none that is made as the page loads.
    fading = setTimeout(() => {
      notice.textContent = words;
      fading = setTimeout(() => (notice.textContent = ""), 3000);
    }, 100);
  }

  // First of all listeners, since another may leave the page.
  addEventListener("htmx:beforeSwap", ({ detail: { xhr, requestConfig } }) => {
    const { elt, verb, triggeringEvent } = requestConfig;
    if (verb !== "post") return;
    // What was said of an earlier save must not stand beside a refusal.
    if (xhr.status >= 400) return say("");
    const words = wordsOf(triggeringEvent?.submitter, elt);
    if (words && elt.hasAttribute("data-leave")) sessionStorage.notice = words;
    else if (words) say(words);
  }, true);

  addEventListener("submit", ({ target, submitter, defaultPrevented }) => {
    const words = !defaultPrevented && target.method === "post" && wordsOf(submitter, target);
    if (words) sessionStorage.notice = words;
  });

  // A plain form that was refused comes back with its errors.
  if (sessionStorage.notice && !document.querySelector("form .error:not(:empty)")) say(sessionStorage.notice);
  sessionStorage.removeItem("notice");
}
