// The play screen: what an action brings is scrolled into view, and the paging keys scroll the middle.
{
  const middle = () => document.querySelector("#middle .body");
  const showing = () => `${document.getElementById("main").dataset.encounter} ${middle()?.ariaLabel}`;
  const log = document.getElementById("log");
  let shown = showing();
  let isLogScrolled = false;
  let isAboutAnEntry = false;

  // Asking the log how far it is scrolled would lay the page out an extra time on every action.
  log.addEventListener("scroll", () => (isLogScrolled = log.scrollTop > 0));
  addEventListener("htmx:beforeSwap", ({ detail }) => (isAboutAnEntry = log.contains(detail.requestConfig.elt)));

  addEventListener("htmx:afterSwap", (event) => {
    if (shown !== showing()) {
      shown = showing();
      if (middle()?.id !== "order") middle()?.scrollTo(0, 0);
      if (isAction(event)) scrollTo(0, 0);
    }
    if (isAction(event) && isLogScrolled && !isAboutAnEntry) log.scrollTo(0, 0);
  });

  addEventListener("keydown", ({ key, target }) => {
    if (/^(Page|Arrow)(Up|Down)$/.test(key) && target.matches('body, [tabindex="-1"]')) middle()?.focus({ preventScroll: true });
  });
}
