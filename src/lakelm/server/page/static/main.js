// The open chat, and what the reader does with it. Storage holds the state, and `render` shows it.

import * as api from "./api.js";
import {Chat} from "./chat.js";
import {$, pressed, submitOnEnter, ViewList} from "./dom.js";
import {download} from "./export.js";
import {retryFailed} from "./markdown.js";
import * as models from "./models.js";
import {Reply} from "./reply.js";
import {follow} from "./scroll.js";
import {editSettings} from "./settings.js";
import {Sidebar} from "./sidebar.js";
import * as storage from "./storage.js";
import {TurnView} from "./turn.js";

const POLL_MILLISECONDS = 5000;

const box = $("#message");
/** By chat. An answer goes on while another chat is open. */
const replies = new Map();
const sidebar = new Sidebar({changed: render, remove});
const views = new ViewList($("#log"), () => new TurnView({ask: askAgain, select}));
let chat;

function render() {
  const record = chat.read(), reply = replies.get(chat.id);
  const turns = chat.turns().map(turn => turn.id === reply?.turn.id ? reply.turn : turn);
  const shown = chat.shownTurns(turns);
  const versions = Map.groupBy(turns, turn => turn.parent), skipped = shown.findLast(turn => turn.tokens)?.skipped;
  views.arrange(shown.map(({id}) => id)).forEach((view, index) => {
    const turn = shown[index];
    view.place({index, versions: versions.get(turn.parent), skipped, busy: Boolean(reply)});
    view.show(turn, turn === reply?.turn ? reply : null);
  });
  $("#welcome").hidden = shown.length > 0;
  $("#download").hidden = !shown.length;
  $("#open-settings").classList.toggle("changed", Object.keys(record.settings).length > 0);
  if (!reply && document.activeElement === $("#stop")) box.focus();
  $("#stop").hidden = !reply;
  if (box.value !== record.draft) box.value = record.draft;
  models.render(record.model);
  renderDraft();
}

/** All that a key in the box can change. */
function renderDraft() {
  $("#send").ariaDisabled = replies.has(chat.id) || !box.value.trim();
  $("#unsaved").hidden = !storage.hasUnsaved();
  document.title = chat.isEmpty() ? "lakelm" : `${chat.title()} · lakelm`;
  sidebar.show(chat, replies);
}

/** The address names the chat, so each tab keeps its own, and Back works. */
function openFromAddress() {
  if (chat?.isEmpty()) chat.delete();
  chat = /^#[\w-]+$/.test(location.hash) ? new Chat(location.hash.slice(1)) : Chat.all()[0] ?? new Chat();
  history.replaceState(null, "", `#${chat.id}`);
  render();
  follow();
  box.focus();
}

function openNew() {
  if (!chat.isEmpty()) history.pushState(null, "", `#${new Chat().id}`);
  openFromAddress();
}

function remove(doomed) {
  replies.get(doomed.id)?.stop();
  doomed.delete();
  render();
  box.focus();
}

function select(id, button) {
  chat.update({selected: id});
  render();
  views.get(id).focus(button);
}

async function ask(turn, overflowed = null) {
  const asked = chat;
  let started = false;
  const reply = new Reply(asked, turn, () => {
    views.get(turn.id)?.show(turn, reply);
    if (!reply.stage && !started) connect(); // the model has been loaded
    started = !reply.stage;
  });
  replies.set(asked.id, reply);
  render();
  follow();
  box.focus();
  const shown = asked.shownTurns();
  await reply.run(shown.slice(0, shown.findIndex(({id}) => id === turn.id)), overflowed);
  replies.delete(asked.id);
  render();
}

function askAgain(turn, question) {
  const isRetry = question === turn.question && turn.ending && !turn.answer && !turn.thought;
  ask(chat.add(turn.parent, question, isRetry ? turn.id : undefined), turn.ending === "context" ? turn : null);
}

async function connect() {
  if (!await models.refresh()) retryFailed();
  render();
}

function poll() {
  if (!document.hidden && !models.needsKey()) connect();
}

$("#composer").onsubmit = event => {
  event.preventDefault();
  box.focus();
  if (!box.value.trim() || replies.has(chat.id)) return;
  const turn = chat.add(chat.shownTurns().at(-1)?.id ?? "", box.value);
  chat.update({draft: ""});
  ask(turn);
};
submitOnEnter(box);
box.oninput = () => {
  chat.update({draft: box.value, updated: chat.read().updated || Date.now()});
  renderDraft();
};
$("#stop").onclick = () => replies.get(chat.id)?.stop();
$("#new").onclick = openNew;
$("#download").onclick = () => download(chat);
$("#model").onchange = event => {
  chat.choose({model: event.target.value});
  render();
};
$("#open-settings").onclick = () => editSettings(chat.read().settings, settings => {
  chat.choose({settings});
  render();
});
$("#settings").onclose = () => box.focus();
$("#login").onsubmit = event => {
  event.preventDefault();
  api.setKey($("#key").value);
  $("#key").select();
  connect();
};

addEventListener("keydown", event => {
  if (!pressed(event, "Escape") || $("dialog[open], :popover-open")) return;
  replies.get(chat.id)?.stop();
  box.focus();
});
addEventListener("hashchange", openFromAddress);
addEventListener("storage", () => {
  storage.flush(); // another tab may have made room
  render();
});
addEventListener("beforeunload", event => storage.hasUnsaved() && event.preventDefault());
addEventListener("pagehide", () => replies.forEach(reply => reply.save()));
addEventListener("focus", poll);
document.addEventListener("visibilitychange", poll);
setInterval(poll, POLL_MILLISECONDS);

openFromAddress();
connect();
