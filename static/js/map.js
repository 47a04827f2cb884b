// The map. Its pins are drawn from the options of the "Area to pin" list, after every redraw.
addEventListener("DOMContentLoaded", async () => {
  const holder = document.getElementById("map");
  if (!holder) return;
  const picture = Object.assign(new Image(), { src: holder.dataset.picture });
  await picture.decode();
  const { naturalWidth: width, naturalHeight: height } = picture;
  const bounds = L.latLngBounds([-height, 0], [0, width]);
  const map = L.map(holder, { crs: L.CRS.Simple, minZoom: -6, maxZoom: 3, zoomSnap: 0, attributionControl: false });
  L.imageOverlay(picture, bounds).addTo(map);
  map.fitBounds(bounds);

  const [pinning, going] = [document.forms.pin, document.forms.go];
  const pins = L.layerGroup().addTo(map);
  const within = (share) => Math.max(0, Math.min(1, share));

  function pin(place) {
    if (!pinning.area.value) return pinning.area.focus();
    pinning.pin_x.value = place ? within(place.lng / width) : "";
    pinning.pin_y.value = place ? within(-place.lat / height) : "";
    pinning.requestSubmit();
  }

  function press(area, marker) {
    if (pinning.area.value) return pin(marker.getLatLng());
    going.pk.value = area.value;
    going.requestSubmit();
  }

  function draw() {
    pins.clearLayers();
    for (const area of pinning.area.querySelectorAll("[data-x]")) {
      const { x, y, level, here } = area.dataset;
      const label = Object.assign(document.createElement("span"), { textContent: `${area.text} · ${level}` });
      if (here !== undefined) label.prepend("★ ");
      const icon = L.divIcon({ html: label, className: `pin ${level}`, iconSize: [24, 24] });
      const marker = L.marker([-y * height, x * width], { icon }).addTo(pins);
      marker.on("click", () => press(area, marker));
      marker.on("keypress", ({ originalEvent }) => originalEvent.key === "Enter" && press(area, marker));
    }
  }

  map.on("click", ({ latlng }) => pinning.area.value && pin(latlng));
  document.getElementById("pin-at-centre").addEventListener("click", () => pin(map.getCenter()));
  document.getElementById("unpin").addEventListener("click", () => pin(null));
  addEventListener("htmx:afterSwap", draw);
  draw();
});
