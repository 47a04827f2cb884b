// The map. Its pins are drawn from the options of the "Area to pin" list, after every redraw.
addEventListener("DOMContentLoaded", async () => {
  const holder = document.getElementById("map");
  if (!holder) return;
  const picture = Object.assign(new Image(), { alt: "", src: holder.dataset.picture });
  await picture.decode();
  const { naturalWidth: width, naturalHeight: height } = picture;
  const bounds = L.latLngBounds([-height, 0], [0, width]);
  const moves = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const motion = { zoomAnimation: moves, inertia: moves };
  const map = L.map(holder, { crs: L.CRS.Simple, minZoom: -6, maxZoom: 3, zoomSnap: 0, attributionControl: false, ...motion });
  if (!moves) map.panBy = (offset) => L.Map.prototype.panBy.call(map, offset, { animate: false });
  L.imageOverlay(picture, bounds).addTo(map);
  map.fitBounds(bounds);

  const [pinning, going] = [document.forms.pin, document.forms.go];
  const pins = L.layerGroup().addTo(map);
  const SIDES = ["below", "above", "after", "before"];
  const within = (share) => Math.max(0, Math.min(1, share));

  function pin(place) {
    pinning.pin_x.value = place ? within(place.lng / width) : "";
    pinning.pin_y.value = place ? within(-place.lat / height) : "";
    pinning.requestSubmit();
    // Ready for the next area, and off any button that is about to be hidden.
    if (!holder.contains(document.activeElement)) pinning.area.focus();
  }

  function press(marker) {
    if (pinning.area.value) return pin(marker.getLatLng());
    going.pk.value = marker.options.area;
    going.requestSubmit();
  }

  /** Pins are wider than their dots, so the one on top may not be the one that was meant. */
  function meant({ target, originalEvent }) {
    if (!originalEvent.target.matches(".pin") || !originalEvent.detail) return target;
    const away = (marker) => map.distance(marker.getLatLng(), map.mouseEventToLatLng(originalEvent));
    return pins.getLayers().reduce((one, other) => (away(other) < away(one) ? other : one));
  }

  /** Puts each name on the first side of its pin that is clear. With none, it waits to be pointed at. */
  function letter() {
    const names = [...holder.querySelectorAll(".pin > span")];
    const boxOf = (element) => element.getBoundingClientRect();
    // Every name is measured on one side at a time, so that the page is laid out only four times.
    const sides = SIDES.map((side) => {
      for (const name of names) name.className = side;
      return names.map(boxOf);
    });
    const taken = names.map((name) => boxOf(name.parentElement)).map(({ x, y }) => new DOMRect(x + 10, y + 10, 24, 24));
    const frame = boxOf(holder);
    const isClear = (box) => taken.every((one) => box.left >= one.right || box.right <= one.left || box.top >= one.bottom || box.bottom <= one.top);
    const isWhole = (box) => box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom;
    names.forEach((name, place) => {
      const clear = sides.map((boxes) => boxes[place]).filter(isClear);
      const box = clear.find(isWhole) ?? clear[0];
      name.className = SIDES[sides.findIndex((boxes) => boxes[place] === box)] ?? "crowded";
      if (box) taken.push(box);
    });
  }

  function draw() {
    pins.clearLayers();
    // The party's own pin has the first choice of a side for its name.
    for (const area of [...pinning.area.querySelectorAll("[data-x]")].sort((a, b) => ("here" in b.dataset) - ("here" in a.dataset))) {
      const { x, y, level, here } = area.dataset;
      const label = document.createElement("span");
      label.append(here === undefined ? "" : "★ ", Object.assign(document.createElement("b"), { textContent: area.text }), ` · ${level}`);
      const icon = L.divIcon({ html: label, className: `pin ${level}`, iconSize: [44, 44] });
      const marker = L.marker([-y * height, x * width], { icon, area: area.value }).addTo(pins);
      marker.on("click", (event) => press(meant(event)));
      marker.on("keypress", ({ originalEvent }) => originalEvent.key === "Enter" && press(marker));
    }
    letter();
  }

  map.on("moveend", letter);
  map.on("click", ({ latlng }) => pinning.area.value && pin(latlng));
  document.getElementById("pin-at-centre").addEventListener("click", () => pin(map.getCenter()));
  document.getElementById("unpin").addEventListener("click", () => pin(null));
  addEventListener("htmx:afterSwap", draw);
  draw();
});
