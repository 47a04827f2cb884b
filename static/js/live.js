// Keeps a polling page honest: it catches up on waking, and says when it has lost the server.
{
  const isPoll = (event) => event.detail.requestConfig?.elt.id === "poll";

  for (const waking of ["visibilitychange", "online"]) {
    addEventListener(waking, () => {
      const poll = document.getElementById("poll");
      if (poll && !document.hidden) htmx.trigger(poll, "wake");
    });
  }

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
  // A proxy answers for a server that is down.
  addEventListener("htmx:beforeOnLoad", (event) => offline.toggleAttribute("hidden", !isPoll(event) || event.detail.xhr.status < 500));
}
