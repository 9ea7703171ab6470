// Runs in the page under test, and acts only through what the page shows.
window.driver = (() => {
  const wait = window.setTimeout.bind(window);
  const sleep = (milliseconds) => new Promise((done) => wait(done, milliseconds));
  const pick = (list, random) => list[Math.floor(random() * list.length)];
  const shown = (selector) =>
    [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].filter(
      (control) => control.checkVisibility() && control.getAttribute("aria-disabled") !== "true",
    );

  // In order of preference.
  const ONWARD = [
    "#uncover, .card.playable",
    "[data-step=act] .skill.usable",
    "[data-step=act] #wait",
    "[data-step=target] .square.aim",
    ".night:is([data-step=place], [data-step=pick], [data-step=move]) .square.lit",
    "[data-step=flip]:not(:has(.ready)) .card:is(.by-upper, .by-lower)",
    "[data-step=flip]:not(:has(.ready)):has(#do-undo[aria-disabled]) #upper",
    "#main",
  ];
  const ANYTHING = "button, a[href^='#'], summary, select, input:not([type=file], [readonly])";

  return {
    sleep,
    shown,
    onward: (random = Math.random) => pick(ONWARD.map(shown).find((found) => found.length) ?? [], random),
    anything: (random) => pick(shown(ANYTHING), random),

    // Takes away the pauses that let a person follow the computer.
    hurry() {
      window.setTimeout = (call, milliseconds, ...rest) => wait(call, milliseconds < 2000 ? 0 : milliseconds, ...rest);
    },

    async playOut() {
      while (!document.querySelector("#result")) {
        this.onward()?.click();
        await sleep(1);
      }
    },
  };
})();
