// The page's side of the engine. One worker keeps the game and does all that is quick. Slow work gets a
// worker of its own, since the only way to stop WebAssembly is to end its worker.
import { XzReadableStream } from 'xz-decompress';
import type { Action, Answers, Input, Setup, Tasks, Timestamp, Turn } from '../engine/protocol.js';
import { Refusal } from '../engine/refusal.js';
import address from '../generated/engine.wasm.xz';
import { language } from './words.js';
import type { Order, Report } from './workers/messages.js';

async function compile(): Promise<WebAssembly.Module> {
  const { ok, body, status } = await fetch(address);
  if (!ok || !body) throw new Error(`${address}: ${status}`);
  return WebAssembly.compile(await new Response(new XzReadableStream(body)).arrayBuffer());
}

const compiled = compile();

class EngineWorker {
  readonly #worker = new Worker(ENGINE_WORKER);
  /** Who is waiting for each report to come. */
  readonly #waiting: ((report: Report) => void)[] = [];
  readonly #loaded: Promise<unknown>;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Report>) => this.#waiting.shift()?.(data);
    const broken = new Promise((_, reject) => {
      this.#worker.onerror = ({ message }) => reject(new Error(message));
    });
    this.#loaded = Promise.race([broken, compiled.then((module) => this.#post({ load: module }))]);
    // Each order reports this failure for itself.
    this.#loaded.catch(() => undefined);
  }

  async send(order: Order): Promise<unknown> {
    await this.#loaded;
    return this.#post(order);
  }

  end(): void {
    this.#worker.terminate();
  }

  async #post(order: Order): Promise<unknown> {
    const report = await new Promise<Report>((resolve) => {
      this.#waiting.push(resolve);
      this.#worker.postMessage(order);
    });
    if ('refusal' in report) throw new Refusal(report.refusal);
    if ('failure' in report) throw new Error(report.failure);
    return report.value;
  }
}

const main = new EngineWorker();
/** Ready for the next piece of slow work. */
let spare: EngineWorker | undefined = new EngineWorker();

function request<K extends keyof Tasks>(name: K, task: Tasks[K], input: Input): Order {
  return { answer: { language: language.value, task: { [name]: task } }, input };
}

/** Asks something that takes no search. */
export async function ask<K extends keyof Tasks>(name: K, task: Tasks[K], input: Input = ''): Promise<Answers[K]> {
  return (await main.send(request(name, task, input))) as Answers[K];
}

/** Asks something that may take long. Once `signal` aborts, the work stops and no answer ever comes. */
export async function work<K extends keyof Tasks>(
  name: K,
  task: Tasks[K],
  input: Input,
  signal: AbortSignal,
): Promise<Answers[K]> {
  signal.throwIfAborted();
  const worker = spare ?? new EngineWorker();
  spare = undefined;
  let isSound = false;
  const stop = () => {
    worker.end();
    spare ??= new EngineWorker();
  };
  signal.addEventListener('abort', stop);
  try {
    const answer = await worker.send(request(name, task, input));
    isSound = true;
    return answer as Answers[K];
  } finally {
    signal.removeEventListener('abort', stop);
    if (isSound && !spare) spare = worker;
    else stop();
  }
}

export async function openGame(activity: Setup['activity'], stored: string): Promise<void> {
  await main.send({ open: { language: language.value, activity }, input: stored });
}

let hasRehearsed = false;

/** Has the spare worker give a hint that nobody sees. The browser compiles each part of the engine at its first use. */
export function rehearse(stored: string): void {
  if (hasRehearsed) return;
  hasRehearsed = true;
  const open: Order = { open: { language: language.value, activity: { play: { notes: [] } } }, input: stored };
  const stage: Order = { act: ['hint'] };
  // The game itself reports any failure.
  for (const order of [open, stage, stage, stage]) spare?.send(order).catch(() => undefined);
}

export async function actInGame(actions: Action[]): Promise<Turn> {
  return JSON.parse((await main.send({ act: actions })) as string);
}

/** A seed for the generator. */
export function newSeed(bound = 2 ** 32): number {
  return Math.floor(Math.random() * bound);
}

/** The engine has no clock of its own. */
export function now(): Timestamp {
  return Math.floor(Date.now() / 1000);
}
