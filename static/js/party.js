// Tells a screen reader what is new on the party's page, and nothing that it had before.
//
//   data-news  worth telling: in these words, or else in its own
{
  const onPage = () => [...document.querySelectorAll("[data-news]")].map((one) => one.dataset.news || one.innerText);
  let known = onPage();

  addEventListener("htmx:afterSwap", () => {
    const now = onPage();
    // Each old line is matched once, since the same thing can happen twice.
    const news = [...now];
    for (const words of known) if (news.includes(words)) news.splice(news.indexOf(words), 1);
    document.getElementById("news").textContent = news.join(". ");
    known = now;
  });
}
