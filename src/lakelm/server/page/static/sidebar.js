// The list of saved chats.

import {Chat} from "./chat.js";
import {$, fromTemplate, pressed, setText, ViewList} from "./dom.js";

export class Sidebar {
  #rows;

  /** `actions.changed()` is called after a chat is renamed, and `actions.remove(chat)` to delete one. */
  constructor(actions) {
    this.#rows = new ViewList($("#chats"), id => ({element: row(new Chat(id), actions)}));
  }

  show(current, replies) {
    const chats = Chat.all();
    this.#rows.arrange(chats.map(({id}) => id)).forEach(({element}, index) => {
      const chat = chats[index], link = $("a", element), title = chat.title();
      setText(link, title);
      link.title = title;
      link.ariaCurrent = chat.id === current.id ? "page" : null;
      element.classList.toggle("answering", replies.has(chat.id));
      for (const button of element.querySelectorAll("button")) button.ariaLabel = `${button.title} “${title}”`;
    });
  }
}

function row(chat, {changed, remove}) {
  const element = fromTemplate("chat"), link = $("a", element), input = $("input", element);
  const rename = renaming => {
    link.hidden = renaming;
    input.hidden = !renaming;
  };
  link.href = `#${chat.id}`;
  link.addEventListener("click", () => $("#sidebar").togglePopover(false)); // onclick would treat false as cancel
  $(".rename", element).onclick = () => {
    rename(true);
    input.value = chat.title();
    input.select();
  };
  input.onblur = () => {
    rename(false);
    chat.update({title: input.value.trim()});
    changed();
  };
  input.onkeydown = event => {
    if (pressed(event, "Escape")) input.value = chat.read().title;
    else if (!pressed(event, "Enter")) return;
    event.preventDefault();
    event.stopPropagation();
    $(".rename", element).focus();
  };
  $(".delete", element).onclick = () => {
    if (confirm(`Delete “${chat.title()}”? This cannot be undone.`)) remove(chat);
  };
  return element;
}
