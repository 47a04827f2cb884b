// Keeps a polling page honest: it catches up on waking, and says when it has lost the server.
{
  const isPoll = (event) => event.detail.requestConfig?.elt.id === "poll";

  addEventListener("visibilitychange", () => {
    const poll = document.getElementById("poll");
    if (poll && !document.hidden) htmx.trigger(poll, "wake");
  });

  addEventListener("htmx:beforeSwap", (event) => {
    const { xhr, requestConfig } = event.detail;
    if (requestConfig.elt.dataset.swapOn === String(xhr.status)) {
      Object.assign(event.detail, { shouldSwap: true, isError: false });
    }
  });

  const offline = document.getElementById("offline");
  for (const failure of ["htmx:sendError", "htmx:timeout"]) {
    addEventListener(failure, (event) => isPoll(event) && (offline.hidden = false));
  }
  addEventListener("htmx:beforeOnLoad", () => (offline.hidden = true));
}
