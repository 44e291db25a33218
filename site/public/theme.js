// Runs before the first paint, so that a chosen theme never flashes the other one.
try {
  const { value } = JSON.parse(localStorage.getItem("edgesweeper.settings"));
  document.documentElement.dataset.theme = value.theme;
} catch {
  // Nothing is stored, or storage is blocked: the system's theme stands.
}
