// The engine's two entry points, with types. The app's worker and the JavaScript module share them.
import * as wasm from '../generated/engine.js';
import type { Action, Input, Request, Setup, Turn } from './protocol.js';
import { Refusal } from './refusal.js';

export { Refusal };

function bytesOf(input: Input): Uint8Array {
  return typeof input === 'string' ? new TextEncoder().encode(input) : input;
}

/** The engine throws a refusal as a string. */
function refusing<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw typeof error === 'string' ? new Refusal(error) : error;
  }
}

export function answer(request: Request, input: Input): unknown {
  return JSON.parse(refusing(() => wasm.answer(JSON.stringify(request), bytesOf(input))));
}

/** A game, or a run of practice. */
export class Game {
  readonly #game: wasm.Game;

  constructor(setup: Setup, stored: Input) {
    this.#game = refusing(() => wasm.Game.open(JSON.stringify(setup), bytesOf(stored)));
  }

  /** Takes actions in order, and gives the effects to carry out and all that there is to show. */
  act(...actions: Action[]): Turn {
    return JSON.parse(this.actForJson(actions));
  }

  /** The same, as JSON text, which a worker can post far sooner than the objects. */
  actForJson(actions: Action[]): string {
    return refusing(() => this.#game.act(JSON.stringify(actions)));
  }

  /** Gives its memory back at once. It cannot be used again. */
  free(): void {
    this.#game.free();
  }
}
