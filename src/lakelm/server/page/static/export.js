// Taking text out of the page: to the clipboard, or to a file.

import {pause} from "./dom.js";

/** The button tells how it went. */
export async function copy(text, button) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyByCommand(text);
  }
  button.dataset.outcome = copied ? "Copied" : "Not copied";
  await pause(1500);
  delete button.dataset.outcome;
}

/** Over plain HTTP, only localhost has `navigator.clipboard`. */
function copyByCommand(text) {
  const box = Object.assign(document.createElement("textarea"), {value: text, readOnly: true, className: "unseen"});
  const focused = document.activeElement;
  document.body.appendChild(box).select();
  const copied = document.execCommand("copy");
  box.remove();
  focused.focus({preventScroll: true});
  return copied;
}

/** As Markdown. */
export function download(chat) {
  const section = (heading, text) => text ? `## ${heading}\n\n${text}\n\n` : "";
  const turns = chat.shownTurns().flatMap(turn => [
    section("You", turn.question),
    section("Thoughts", turn.thought),
    section(turn.model, turn.answer),
  ]);
  const file = new Blob([section("System prompt", chat.read().settings.system), ...turns], {type: "text/markdown"});
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), {href, download: `${chat.title()}.md`}).click();
  pause(60_000).then(() => URL.revokeObjectURL(href));
}
