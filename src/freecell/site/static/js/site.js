// What every page does: its menus, and the copy of the site that is kept for offline use.

/** Keeping the copy can wait until the page has what it needs. */
const OFFLINE_DELAY_MS = 2500;

const menuButtons = [...document.querySelectorAll("button")].filter((one) => "menu" in one.dataset);

/** Runs before an item's own handler, so that a dialog hands the focus back to the menu's button.
 * @param {MouseEvent} event */
function toggleMenus(event) {
  for (const button of menuButtons) {
    const menu = document.getElementById(`${button.getAttribute("aria-controls")}`);
    const path = event.composedPath();
    if (menu && isOpen(button) && path.includes(menu)) button.focus();
    button.setAttribute("aria-expanded", String(path.includes(button) && !isOpen(button)));
  }
}

document.addEventListener("click", toggleMenus, { capture: true });

document.addEventListener("keydown", (event) => {
  const open = menuButtons.find(isOpen);
  if (event.key === "Escape" && open) {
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
  const strip = Object.assign(document.createElement("div"), { className: "update" });
  const actions = {
    "Reload for the new version": () => location.reload(),
    Later: () => strip.remove(),
  };
  for (const [textContent, onclick] of Object.entries(actions)) {
    strip.append(Object.assign(document.createElement("button"), { textContent, onclick }));
  }
  document.querySelector("header")?.after(strip);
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
