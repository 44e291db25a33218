// Runs before the first paint, so that a chosen theme never flashes the other one.
try {
  const { value } = JSON.parse(localStorage.getItem("edgesweeper.settings"));
  document.documentElement.dataset.theme = value.theme;
} catch {
  // Nothing is stored, or storage is blocked: the system's theme stands.
}

// Under an address with a password in it, Chromium refuses every fetch. It has that password by now.
if (new URL(document.URL).username) location.replace(location.href);
