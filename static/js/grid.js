// Moving about a grid of cells by keyboard, and pasting a block into it.
{
  const cellAt = (table, row, column) => table.tBodies[0].rows[row]?.cells[column]?.querySelector("input");
  const placeOf = (cell) => [cell.closest("tr").sectionRowIndex, cell.closest("td").cellIndex];

  /** The cell, in a new row if the grid is too short and can grow. */
  function reach(table, row, column) {
    const body = table.tBodies[0];
    while (body.rows.length <= row && !table.hasAttribute("data-fixed")) {
      const added = body.appendChild(body.lastElementChild.cloneNode(true));
      for (const cell of added.querySelectorAll("input")) cell.value = cell.defaultValue = "";
      added.lastElementChild.textContent = "";
    }
    return cellAt(table, row, column);
  }

  addEventListener("keydown", (event) => {
    const table = event.target.closest(".grid");
    const step = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key];
    if (!table || !step) return;
    event.preventDefault();
    const [row, column] = placeOf(event.target);
    const next = event.key === "Enter" ? reach(table, row + 1, 0) : cellAt(table, row + step, column);
    next?.focus();
    next?.select();
  });

  // A spreadsheet puts tabs between cells. A book has only spaces, after a range or between figures.
  const RANGE = /^([≤≥]?[-−–]?\d+(?:\s*[-−–—]\s*[-−–]?\d+|\s*\+|\s+(?:or|and)\s+(?:more|less|higher|lower|above|below))?)[.:)]?\s+(.*)/i;
  function cellsIn(line, table, column) {
    if (line.includes("\t")) return line.split("\t");
    if (line.includes("|")) return line.replace(/^\s*\||\|\s*$/g, "").split("|");
    if (table.hasAttribute("data-fixed")) return line.trim().split(/\s+/);
    return (column === 0 && line.trim().match(RANGE)?.slice(1)) || [line];
  }

  addEventListener("paste", (event) => {
    const table = event.target.closest?.(".grid");
    const lines = event.clipboardData.getData("text/plain").split(/\r\n?|\n/).filter((line) => /[^\s|:-]/.test(line));
    if (!table || !lines.length) return;
    const [row, column] = placeOf(event.target);
    const block = lines.map((line) => cellsIn(line, table, column));
    if (block.length === 1 && block[0].length === 1) return;
    event.preventDefault();
    const width = table.tHead.rows[0].cells.length - 1;
    const fill = (cell, text) => cell && ((cell.value = text), cell.dispatchEvent(new Event("input", { bubbles: true })));
    block.forEach((cells, down) => {
      // Whatever is past the last column joins it, so that nothing is dropped unseen.
      if (cells.length > width - column) cells.push(cells.splice(width - column - 1).join(" "));
      cells.forEach((text, across) => fill(reach(table, row + down, column + across), text.trim()));
    });
  });

  addEventListener("click", ({ target }) => {
    if (!target.matches("[data-clears-grid]")) return;
    for (const cell of document.querySelectorAll(".grid input")) {
      cell.value = "";
      cell.dispatchEvent(new Event("input", { bubbles: true }));
    }
    document.querySelector(".grid input").focus();
  });
}
