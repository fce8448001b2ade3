// What every page does: its menus, and the copy of the site that is kept for offline use.

/** Keeping the copy can wait until the page has what it needs. */
const OFFLINE_DELAY_MS = 2500;

const menuButtons = [...document.querySelectorAll("[data-menu]")];

document.addEventListener("click", (event) => {
  for (const button of menuButtons) {
    const opens = event.composedPath().includes(button) && !isOpen(button);
    button.setAttribute("aria-expanded", String(opens));
  }
});

document.addEventListener("keydown", (event) => {
  const open = menuButtons.find(isOpen);
  if (event.key === "Escape" && open instanceof HTMLElement) {
    open.setAttribute("aria-expanded", "false");
    open.focus();
  }
});

/** @param {Element} button */
function isOpen(button) {
  return button.getAttribute("aria-expanded") === "true";
}

/** A new release takes over at once; the page follows, but never under someone's hands. */
function followRelease() {
  if (navigator.userActivation && !navigator.userActivation.hasBeenActive) return location.reload();
  const reload = document.createElement("button");
  reload.className = "button update";
  reload.textContent = "Reload for the new version";
  reload.onclick = () => location.reload();
  document.querySelector("header")?.append(reload);
}

function keepOffline() {
  const script = new URL("../../service-worker.js", import.meta.url);
  // Private windows may refuse, and so may a lost connection. The site works without it.
  navigator.serviceWorker
    .register(script)
    .then((registration) => registration.update())
    .catch(() => {});
}

if ("serviceWorker" in navigator) {
  const kept = navigator.serviceWorker.controller !== null;
  if (kept) navigator.serviceWorker.addEventListener("controllerchange", followRelease);
  setTimeout(keepOffline, kept ? 0 : OFFLINE_DELAY_MS);
}

export {};
