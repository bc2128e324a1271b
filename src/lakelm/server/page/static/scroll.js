// The view follows a growing answer, but only while the reader is at its end.

import {$} from "./dom.js";

const SLACK_PIXELS = 8;

const scroller = $("#scroller"), log = $("#log"), button = $("#latest");
let following = true, lastTop = 0;
/** The element that stays where it is on the screen until the reader scrolls, and the place of its top. */
let held = null;

const isAtEnd = () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < SLACK_PIXELS;
const topOf = element => element.getBoundingClientRect().top - scroller.getBoundingClientRect().top;

export function follow() {
  log.style.minHeight = "";
  steer(true);
  settle();
}

/**
 * Keeps the reader's place while `swap` puts another turn where `article` is, and returns that turn's element.
 * The place is the turn's top if that is in view, and otherwise its buttons.
 */
export function keepPlace(article, swap) {
  const partOf = topOf(article) >= 0 ? element => element : element => $(".actions", element);
  const top = topOf(partOf(article)), swapped = swap();
  observer.observe(swapped); // its Markdown comes later
  steer(false, {element: partOf(swapped), top});
  settle();
}

function steer(toEnd, toHold = null) {
  following = toEnd;
  held = toHold;
  // When text above the view changes, the browser scrolls to make up for it, which would look like the reader's doing.
  scroller.style.overflowAnchor = following || held ? "none" : "";
}

function settle() {
  if (following) scroller.scrollTop = scroller.scrollHeight;
  if (held?.element.isConnected) {
    const wanted = Math.max(scroller.scrollTop + topOf(held.element) - held.top, 0);
    log.style.minHeight = `${wanted + scroller.clientHeight}px`; // the turns that follow may be fewer now
    scroller.scrollTop = wanted;
  }
  lastTop = scroller.scrollTop;
  button.hidden = isAtEnd();
}

scroller.onscroll = () => {
  if (scroller.scrollTop === lastTop) return; // `settle` has scrolled, not the reader
  // At the very end, a step up comes from content that has shrunk.
  const gap = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
  steer(scroller.scrollTop < lastTop && gap > 1 ? false : following || isAtEnd());
  lastTop = scroller.scrollTop;
  button.hidden = following || isAtEnd();
};

// What the reader unfolds stays under the pointer, unless it is still being written.
scroller.onclick = ({target}) => {
  if (target.closest("summary, .edit") && !target.closest("[aria-busy=true]")) steer(false);
};

button.onclick = () => {
  follow();
  $("#message").focus();
};

const observer = new ResizeObserver(settle);
observer.observe(scroller);
observer.observe(log);
