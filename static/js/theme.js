// Dark for the GM and light for the party, unless this browser has chosen otherwise.
// It runs before the page is drawn, so that the other theme never flashes.
{
  const root = document.documentElement;
  const choice = `theme-${root.dataset.audience}`;
  const BAR = { dark: "#211d16", light: "#fffaee" }; // the browser's own bar, to match --panel

  function wear(theme) {
    root.dataset.theme = theme;
    document.querySelector('[name="theme-color"]').content = BAR[theme];
  }

  wear(localStorage[choice] ?? (root.dataset.audience === "gm" ? "dark" : "light"));
  addEventListener("click", ({ target }) => {
    if (target.closest("[data-switch-theme]")) wear((localStorage[choice] = root.dataset.theme === "dark" ? "light" : "dark"));
  });
}
