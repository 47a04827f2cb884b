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

  // The server cuts a block into cells: see encounters/editing/pasting.py.
  let pasted;
  addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text/plain");
    if (!event.target.closest?.(".grid") || !/[\t\r\n]/.test(text.trim())) return;
    event.preventDefault();
    const [row, column] = placeOf(event.target);
    pasted = { pasted: text, pasted_row: row, pasted_column: column };
    document.getElementById("paste").click();
  });
  addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.elt.id !== "paste") return;
    for (const [name, value] of Object.entries(pasted)) detail.parameters[name] = value;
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
