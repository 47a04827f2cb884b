// Continues an overfull card on another, then deals the cards onto sheets of paper.
addEventListener("load", async () => {
  await document.fonts.ready;
  const paper = document.querySelector(".paper");
  const THREE_INCHES = 3 * 96;
  const overflows = (card) => card.offsetHeight > THREE_INCHES;

  // Every place where a card may be cut: before any word below its name and figures.
  function cutsIn(card) {
    const cuts = [];
    const texts = document.createTreeWalker(card, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      if (text.parentElement.closest("header, .figures")) continue;
      for (const word of text.data.matchAll(/\S{1,60}/g)) cuts.push([text, word.index]);
    }
    return cuts;
  }

  function continuation(card) {
    const foot = card.getBoundingClientRect().top + THREE_INCHES - parseFloat(getComputedStyle(card).paddingBottom);
    const rest = new Range();
    const cut = cutsIn(card).find(([text, at], place) => {
      rest.setStart(text, at);
      rest.setEnd(text, at + 1);
      return place > 0 && rest.getBoundingClientRect().bottom > foot - 2;
    });
    if (!cut) return null;
    rest.setEnd(card, card.childNodes.length);
    const next = card.cloneNode();
    const header = document.createElement("header");
    const title = card.querySelector("h2").textContent.replace(/ \(continued\)$/, "");
    header.append(Object.assign(document.createElement("h2"), { textContent: `${title} (continued)` }));
    next.append(header, rest.extractContents());
    while (!card.lastChild.textContent.trim()) card.lastChild.remove();
    card.after(next);
    return next;
  }

  for (let card of paper.querySelectorAll(".card")) {
    while (card && overflows(card)) card = continuation(card);
  }

  const cards = [...paper.querySelectorAll(".card")];
  while (cards.length) {
    const sheet = Object.assign(document.createElement("div"), { className: "sheet" });
    sheet.append(...cards.splice(0, paper.matches(".stock") ? 1 : 4));
    // A blank card covers the cut marks in each empty place.
    while (!paper.matches(".stock") && sheet.children.length < 4) {
      sheet.append(Object.assign(document.createElement("div"), { className: "blank" }));
    }
    paper.append(sheet);
  }
});
