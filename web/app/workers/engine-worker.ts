// Runs the engine, off the page's thread.
import { answer, Game, Refusal } from '../../engine/calls.js';
import start from '../../generated/engine.js';
import type { Order, Report } from './messages.js';

let game: Game | undefined;

function carryOut(order: Order): unknown {
  if ('load' in order) return start({ module_or_path: order.load }).then(() => null);
  if ('answer' in order) return answer(order.answer, order.input);
  if ('act' in order) return game?.actForJson(order.act);
  const opened = new Game(order.open, order.input);
  game?.free();
  game = opened;
  return null;
}

async function reportOn(order: Order): Promise<Report> {
  try {
    return { value: await carryOut(order) };
  } catch (error) {
    return error instanceof Refusal ? { refusal: error.message } : { failure: String(error) };
  }
}

// Loading takes a moment, and the orders after it must wait their turn.
let latest: Promise<void> = Promise.resolve();
addEventListener('message', ({ data }: MessageEvent<Order>) => {
  latest = latest.then(async () => postMessage(await reportOn(data)));
});
