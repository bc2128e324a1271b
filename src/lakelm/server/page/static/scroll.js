// The view follows a growing answer, but only while the reader is at its end.

import {$} from "./dom.js";

const SLACK_PIXELS = 8;

const scroller = $("#scroller"), button = $("#latest");
let following = true, lastTop = 0;

const isAtEnd = () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < SLACK_PIXELS;

export function follow() {
  following = true;
  settle();
}

function settle() {
  if (following) scroller.scrollTop = scroller.scrollHeight;
  lastTop = scroller.scrollTop;
  button.hidden = isAtEnd();
}

scroller.onscroll = () => {
  // At the very end, a step up comes from content that has shrunk.
  const gap = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
  if (scroller.scrollTop < lastTop && gap > 1) following = false;
  else if (isAtEnd()) following = true;
  lastTop = scroller.scrollTop;
  button.hidden = following || isAtEnd();
};

// What the reader unfolds stays under the pointer, unless it is still being written.
scroller.onclick = ({target}) => {
  if (target.closest("summary, .edit") && !target.closest("[aria-busy=true]")) following = false;
};

button.onclick = () => {
  follow();
  $("#message").focus();
};

const observer = new ResizeObserver(settle);
observer.observe(scroller);
observer.observe($("#log"));
