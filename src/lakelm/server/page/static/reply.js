// Generates one answer: it fits the request to the model's context, and adds the streamed chunks to the turn.

import * as api from "./api.js";
import * as models from "./models.js";

const SAVE_MILLISECONDS = 1000;

export class Reply {
  /** What the reply is waiting for. It is empty once the first token has come. */
  stage = "Connecting";
  #controller = new AbortController();
  #onProgress;
  #saved = 0;
  #left = false;

  constructor(chat, turn, onProgress) {
    this.chat = chat;
    this.turn = turn;
    this.#onProgress = onProgress;
  }

  /** Generates the answer after the turns `earlier`. `overflowed` is a version of it that ran out of context. */
  async run(earlier, overflowed) {
    const heartbeat = setInterval(() => this.#saveIfDue(), SAVE_MILLISECONDS);
    try {
      await this.#ask(earlier, overflowed);
    } catch (error) {
      if (this.#left) return;
      const stopped = this.#controller.signal.aborted;
      Object.assign(this.turn, stopped ? {ending: "stopped"} : {ending: "failed", error: error.message});
      if (this.stage) this.turn.skipped = 0;
    } finally {
      clearInterval(heartbeat);
    }
    this.#save();
  }

  stop() {
    this.#controller.abort();
  }

  /** Saves the answer as unfinished, because the page is being closed or reloaded. */
  leave() {
    this.#left = true;
    this.#save();
    this.stop();
  }

  #save() {
    this.#saved = performance.now();
    this.turn.heartbeat = this.#left ? 0 : Date.now();
    if (this.chat.has(this.turn)) this.chat.save(this.turn);
    else this.stop(); // its chat has been deleted
  }

  /** Saves at most once a second. Each chunk calls this too, since a browser slows the timers of a hidden tab. */
  #saveIfDue() {
    if (performance.now() - this.#saved > SAVE_MILLISECONDS) this.#save();
  }

  async #ask(earlier, overflowed) {
    const {chat, turn} = this, wanted = [...chat.models(), models.picked()];
    const problem = await this.#refreshModels(), model = models.nearest(wanted);
    if (problem) throw problem;
    if (!model) throw new Error("This server has no chat model. “lakelm pull MODEL” adds one.");
    if (!chat.turns().some(({tokens}) => tokens)) chat.update({model: model.id});
    turn.model = model.id;
    this.#showWaiting();

    const {system, ...options} = chat.read().settings, sent = earlier.filter(isSentAgain);
    const request = dropped => ({...options, model: model.id, messages: messagesOf(system, sent.slice(dropped), turn)});
    if (!overflowed) {
      try {
        return await this.#stream(request(0));
      } catch (error) {
        if (error.code !== "context_length_exceeded" || !sent.length) throw error;
      }
    }
    const dropped = await api.turnsToDrop(request(0), overflowed?.tokens, this.#controller.signal);
    turn.skipped = dropped && earlier.indexOf(sent[dropped - 1]) + 1;
    await this.#stream(request(dropped));
  }

  async #stream(request) {
    const {turn} = this;
    // A chunk may hold several tokens, and its log-probabilities count them.
    const body = {...request, logprobs: true, stream_options: {include_usage: true}};
    let start, reason;
    for await (const {choices, usage} of api.completion(body, this.#controller.signal)) {
      const {delta, logprobs, finish_reason} = choices?.[0] ?? {}, tokens = logprobs?.content?.length ?? 0;
      reason = finish_reason ?? reason;
      this.#saveIfDue();
      if (!tokens && !usage && !delta?.content && !delta?.reasoning_content) {
        if (this.stage) this.#showWaiting();
        continue; // the chunk only shows that the server is still at work
      }
      const seconds = (performance.now() - (start ??= performance.now())) / 1000;
      this.stage = "";
      turn.thought += delta?.reasoning_content ?? "";
      turn.answer += delta?.content ?? "";
      turn.tokens = usage?.completion_tokens ?? turn.tokens + tokens;
      turn.used = usage?.total_tokens ?? 0;
      if (turn.tokens > 1 && seconds > 0) turn.speed = (turn.tokens - 1) / seconds;
      if (delta?.reasoning_content) turn.thoughtSeconds = seconds;
      this.#onProgress();
    }
    if (reason !== "length") turn.ending = "stop";
    else if (turn.tokens >= request.max_tokens) turn.ending = "limit";
    else if (await this.#refreshModels()) throw new Error("The server was stopped before the answer had ended.");
    else turn.ending = turn.used >= (models.nearest([turn.model])?.context ?? Infinity) ? "context" : "cut";
  }

  #showWaiting() {
    this.stage = models.nearest([this.turn.model])?.device ? "Reading the prompt" : "Loading the model";
    this.#onProgress();
  }

  /** Calls `models.refresh`, but rejects at once if the reply is stopped. */
  #refreshModels() {
    const {signal} = this.#controller;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", reject);
      models.refresh().then(resolve);
    });
  }
}

/** A question that failed before any answer is not sent with later ones: it may be the very one that was too long. */
export const isSentAgain = ({answer, ending}) => Boolean(answer) || ending !== "failed";

function messagesOf(system, turns, {question}) {
  return [
    ...system?.trim() ? [{role: "system", content: system}] : [],
    ...turns.flatMap(turn => [
      {role: "user", content: turn.question},
      ...turn.answer ? [{role: "assistant", content: turn.answer}] : [],
    ]),
    {role: "user", content: question},
  ];
}
