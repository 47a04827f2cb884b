// Refuses a file that is too large as it is chosen, since the web server's own refusal comes only
// after a long wait and names nothing. An input's data-megabytes is its limit, if that is not 20.
addEventListener(
  "change",
  (event) => {
    const input = event.target;
    if (input.type !== "file") return;
    document.getElementById("too-large")?.remove();
    const most = Number(input.dataset.megabytes ?? 20);
    const files = [...input.files];
    const megabytes = files.reduce((sum, file) => sum + file.size, 0) / 2 ** 20;
    if (megabytes <= most) return;
    event.stopImmediatePropagation();
    input.value = "";
    const chosen = files.length > 1 ? `Those ${files.length} files come to` : `${files[0].name} is`;
    const textContent = `${chosen} ${Math.ceil(megabytes)} MB, and the limit is ${most} MB.`;
    const error = Object.assign(document.createElement("p"), { id: "too-large", className: "error whole", role: "alert", textContent });
    (input.closest("label") ?? input).after(error);
  },
  true,
);
