// Comforts for the map and the calendar. Every page works without them.
"use strict";

(function () {
  const map = document.querySelector(".map .scroll");
  const shrink = document.getElementById("whole-map");

  // The view goes to the next day in the link itself, since pages read from disk share no storage.
  function keepView(link) {
    if (map) {
      const view = [map.scrollLeft, map.scrollTop, window.scrollY, Number(shrink.checked)];
      link.hash = "view=" + view.map(Math.round).join(",");
    }
  }

  function restoreView() {
    const view = /^#view=(\d+),(\d+),(\d+),([01])$/.exec(location.hash);
    if (view) {
      shrink.checked = view[4] === "1";
      map.scrollTo(Number(view[1]), Number(view[2]));
      window.scrollTo(0, Number(view[3]));
    } else {
      map.scrollTo((map.scrollWidth - map.clientWidth) / 2, (map.scrollHeight - map.clientHeight) / 2);
    }
  }

  // Inside a field or a box that scrolls, the arrow keys already have work to do.
  function stepByArrow(event) {
    const direction = { ArrowLeft: "prev", ArrowRight: "next" }[event.key];
    const link = document.querySelector(`.steps [rel="${direction}"]`);
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (link && !modified && !event.target.closest("input, select, textarea, .scroll")) {
      link.click();
    }
  }

  for (const link of document.querySelectorAll(".steps a")) {
    link.addEventListener("click", () => keepView(link));
  }
  document.addEventListener("keydown", stepByArrow);
  if (map) {
    restoreView();
  }
})();
