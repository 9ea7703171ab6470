// Runs in every visitor's page, and knows when the page is ready for the next thing that they do.
window.watch = (() => {
  // A little more than page/browser/taps.py takes for a double tap.
  const DOUBLE_MILLISECONDS = 360;
  const DOUBLE_PIXELS = 26;
  const PATIENCE_MILLISECONDS = 30_000;
  const wait = setTimeout.bind(window);

  async function until(found, what) {
    const end = performance.now() + PATIENCE_MILLISECONDS;
    let result;
    while (!(result = await found())) {
      if (performance.now() > end) throw new Error(`Waited in vain for ${what}.`);
      await new Promise((done) => wait(done, 10));
    }
    return result;
  }

  // Back changes the address at once, but its screen is drawn in a later task. The app's own changes are drawn at once.
  let drawn = location.href;
  const noteAddress = () => void (drawn = location.href);
  addEventListener("hashchange", noteAddress);
  for (const name of ["pushState", "replaceState"]) {
    const change = history[name].bind(history);
    history[name] = (...given) => noteAddress(change(...given));
  }

  // The app steps back off an entry that repeats the one before it.
  const back = history.back.bind(history);
  history.back = () => {
    drawn = null;
    addEventListener("popstate", noteAddress, { once: true });
    back();
  };

  let click;
  addEventListener("click", (event) => (click = event), true);
  const wouldBeDouble = (point) =>
    click &&
    performance.now() - click.timeStamp < DOUBLE_MILLISECONDS &&
    (!point || Math.hypot(point.x - click.clientX, point.y - click.clientY) < DOUBLE_PIXELS) &&
    matchMedia("(pointer: coarse)").matches;

  function middleOf(control) {
    if (!control || control.matches(":disabled, [aria-disabled=true]")) return null;
    control.scrollIntoViewIfNeeded();
    const box = control.getBoundingClientRect();
    const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    return control.contains(document.elementFromPoint(point.x, point.y)) && !wouldBeDouble(point) && point;
  }

  return {
    until,
    settled: () => until(() => drawn === location.href, "the new address to be drawn"),
    rested: () => until(() => !wouldBeDouble(), "the last tap to be over"),
    stored: (key) => until(() => drawn === location.href && localStorage[key], key),
    first: (selector) => until(() => document.querySelector(selector), selector),
    aim: (selector) => until(() => middleOf(document.querySelector(selector)), `${selector} to take a tap`),
  };
})();
