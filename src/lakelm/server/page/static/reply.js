// One answer while it is written: the request, fitted to the model's context, and its chunks, added to the turn.

import * as api from "./api.js";
import * as models from "./models.js";

const SAVE_MILLISECONDS = 1000;
const ANSWER_ROOM = 512;

export class Reply {
  /** What it waits for, until the first chunk comes. */
  stage = "Connecting";
  #controller = new AbortController();
  #onProgress;
  #saved = 0;

  constructor(chat, turn, onProgress) {
    this.chat = chat;
    this.turn = turn;
    this.#onProgress = onProgress;
  }

  /** `earlier` are the turns before it. `overflowed` is a version of it that ran out of context. */
  async run(earlier, overflowed) {
    try {
      await this.#ask(earlier, overflowed);
    } catch (error) {
      const stopped = this.#controller.signal.aborted;
      Object.assign(this.turn, stopped ? {ending: "stopped"} : {ending: "failed", error: error.message});
      if (this.stage) this.turn.skipped = 0;
    }
    this.save();
  }

  stop() {
    this.#controller.abort();
  }

  save() {
    this.#saved = performance.now();
    if (this.chat.has(this.turn)) this.chat.save(this.turn);
    else this.stop(); // its chat has been deleted
  }

  async #ask(earlier, overflowed) {
    const problem = await models.refresh(), record = this.chat.read(), model = models.nearest(record.model);
    if (problem) throw problem;
    if (!model) throw new Error("This server has no chat model. “lakelm pull MODEL” adds one.");
    const {turn} = this, {system, ...options} = record.settings;
    turn.model = model.id;
    this.stage = model.device ? "Reading the prompt" : "Loading the model";
    this.#onProgress();

    // Half at a time, and then no more for as long as possible: each change of the start costs a whole prefill.
    const skipMore = () => turn.skipped += Math.ceil((earlier.length - turn.skipped) / 2);
    const last = overflowed ?? earlier.findLast(({answer}) => answer), context = model.context ?? Infinity;
    if (last?.model === model.id) {
      turn.skipped = Math.min(last.skipped, earlier.length);
      if (last.ending === "context" || context - last.used < Math.min(ANSWER_ROOM, context / 4)) skipMore();
    }
    for (; ; skipMore()) {
      const messages = messagesOf(system, earlier.slice(turn.skipped), turn.question);
      try {
        return await this.#stream({...options, model: model.id, messages});
      } catch (error) {
        if (error.code !== "context_length_exceeded" || turn.skipped === earlier.length) throw error;
      }
    }
  }

  async #stream(request) {
    const {turn} = this;
    // A chunk may hold several tokens, and its log-probabilities count them.
    const body = {...request, logprobs: true, stream_options: {include_usage: true}};
    let start, reason;
    for await (const {choices: [choice], usage} of api.completion(body, this.#controller.signal)) {
      const seconds = (performance.now() - (start ??= performance.now())) / 1000;
      this.stage = "";
      turn.thought += choice?.delta.reasoning_content ?? "";
      turn.answer += choice?.delta.content ?? "";
      turn.tokens = usage?.completion_tokens ?? turn.tokens + (choice.logprobs?.content.length ?? 0);
      turn.used = usage?.total_tokens ?? 0;
      if (turn.tokens > 1 && seconds > 0) turn.speed = (turn.tokens - 1) / seconds;
      if (choice?.delta.reasoning_content) turn.thoughtSeconds = seconds;
      reason = choice?.finish_reason ?? reason;
      if (performance.now() - this.#saved > SAVE_MILLISECONDS) this.save();
      this.#onProgress();
    }
    if (reason !== "length") turn.ending = "stop";
    else if (turn.tokens >= request.max_tokens) turn.ending = "limit";
    else if (await models.refresh()) throw new Error("The server was stopped before the answer had ended.");
    else turn.ending = turn.used >= models.nearest(turn.model)?.context ? "context" : "limit";
  }
}

/** A question that got no answer is left out: it may be the very one that was too long. */
function messagesOf(system, turns, question) {
  return [
    ...system?.trim() ? [{role: "system", content: system}] : [],
    ...turns.filter(({answer}) => answer).flatMap(turn => [
      {role: "user", content: turn.question},
      {role: "assistant", content: turn.answer},
    ]),
    {role: "user", content: question},
  ];
}
