// A game or a run of practice, from the page's side: it sends the actions and carries out the effects.
import { signal } from '@preact/signals';
import type { Action, Effect, Job, Setup, Technique, Turn } from '../../engine/protocol.js';
import { Refusal } from '../../engine/refusal.js';
import { actInGame, ask, now, openGame, rehearse, work } from '../engine.js';
import { go } from '../routes.js';
import type { GameFile } from '../storage/GameFile.js';
import { readProgress, writeProgress } from '../storage/progress.js';
import { language } from '../words.js';

/** An answer that comes sooner than this is shown with no "Thinking…" before it. */
const PATIENCE_MILLISECONDS = 150;
/** A longer gap between ticks was spent on another screen or in another app, and is not counted. */
const LONGEST_GAP_MILLISECONDS = 2000;

/** The engine holds one at a time. It outlasts its screen, so that a hint is still there after its lesson. */
let current: Session | undefined;

/** The session that was last begun, if it is in the language of the moment. */
export function currentSession(): Session | undefined {
  return current?.language === language.value ? current : undefined;
}

export class Session {
  readonly language = language.value;
  readonly turn = signal<Turn | undefined>(undefined);
  readonly error = signal<Error | undefined>(undefined);
  readonly #opened: Promise<void>;
  #job?: AbortController;
  #lateShowing?: ReturnType<typeof setTimeout>;
  #clock = 0;
  #lastTick = performance.now();

  /** A game has a `file`. Practice has none. */
  constructor(
    readonly activity: Setup['activity'],
    readonly file?: GameFile,
  ) {
    if (current) current.#job?.abort();
    current = this;
    this.#opened = openGame(activity, file?.text ?? readProgress());
    void this.#send(['start', this.#tick()]).then(() => file && rehearse(file.text));
  }

  /** Sends what the player does, after the time. With no action, it only tells the time. */
  readonly act = (...actions: Action[]): void => {
    // The time alone must not bring on a "Thinking…" that is being held back.
    if (actions.length > 0 || !this.#lateShowing) void this.#send([this.#tick(), ...actions]);
  };

  /** A game is saved with each move. This saves the time since the last one too. */
  saveTime(): void {
    const isRunning = this.turn.value?.view.offers.includes('pause');
    if (isRunning && !this.file?.isStale) this.act('pause', 'resume');
  }

  #tick(): Action {
    const now = performance.now();
    if (now - this.#lastTick < LONGEST_GAP_MILLISECONDS) this.#clock += now - this.#lastTick;
    this.#lastTick = now;
    return { tick: Math.round(this.#clock) };
  }

  async #send(actions: Action[]): Promise<void> {
    try {
      await this.#opened;
      if (current !== this) return;
      const turn = await actInGame(actions);
      const done = turn.effects.map((effect) => this.#carryOut(effect));
      this.#show(turn);
      await Promise.all(done);
    } catch (error) {
      this.error.value = error as Error;
    }
  }

  #show(turn: Turn): void {
    clearTimeout(this.#lateShowing);
    const show = () => {
      this.#lateShowing = undefined;
      this.turn.value = turn;
    };
    const isOnlyAsking = turn.view.is_waiting && turn.effects.some(isJob) && !turn.effects.some(isSave);
    if (isOnlyAsking) this.#lateShowing = setTimeout(show, PATIENCE_MILLISECONDS);
    else show();
  }

  /** The store reports a failed save on every screen, so a game is not told of it. */
  async #carryOut(effect: Effect): Promise<void> {
    if (effect === 'cancel') this.#job?.abort();
    else if (effect === 'new-game') this.file?.startAnother();
    else if (isSave(effect)) this.file?.save(JSON.stringify(effect['save-game']));
    else if (isJob(effect)) await this.#run(effect.run);
    else if ('save-result' in effect) await this.#saveResult(effect['save-result']);
    else go('lesson', effect['show-lesson']);
  }

  async #run(job: Job): Promise<void> {
    this.#job = new AbortController();
    await this.#send([{ answer: await work('run', job, '', this.#job.signal) }]);
  }

  async #saveResult({ technique, is_right }: { technique: Technique; is_right: boolean }): Promise<void> {
    try {
      const progress = await ask('add-result', { technique, isRight: is_right, now: now() }, readProgress());
      writeProgress(JSON.stringify(progress));
      await this.#send([{ 'history-saved': progress }]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await this.#send([{ 'save-failed': error.message }]);
    }
  }
}

function isJob(effect: Effect) {
  return typeof effect === 'object' && 'run' in effect;
}

function isSave(effect: Effect) {
  return typeof effect === 'object' && 'save-game' in effect;
}
