// Dark for the GM and light for the party, unless this browser has chosen otherwise.
// It runs before the page is drawn, so that the other theme never flashes.
{
  const root = document.documentElement;
  const choice = `theme-${root.dataset.audience}`;
  root.dataset.theme = localStorage[choice] ?? (root.dataset.audience === "gm" ? "dark" : "light");

  addEventListener("click", (event) => {
    if (!event.target.closest("[data-switch-theme]")) return;
    root.dataset.theme = localStorage[choice] = root.dataset.theme === "dark" ? "light" : "dark";
  });
}
