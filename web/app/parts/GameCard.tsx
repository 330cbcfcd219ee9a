import type { ComponentChildren } from 'preact';
import type { Answers } from '../../engine/protocol.js';
import { ask } from '../engine.js';
import { addressOf } from '../routes.js';
import type { StoredGame } from '../storage/games.js';
import { language } from '../words.js';
import { Drawing } from './Drawing.js';

export type ListedGame = StoredGame & Answers['summary'];

const NO_BOARD = { view_box: '0 0 1 1', layers: [] };

/** A game that cannot be read is listed with the reason, so that it can still be exported. */
export async function summarise(game: StoredGame): Promise<ListedGame> {
  const unreadable = ({ message }: Error) => ({ board: NO_BOARD, status: message, isSolved: false, isBlank: false });
  return { ...game, ...(await ask('summary', {}, game.text).catch(unreadable)) };
}

export function GameCard({
  game,
  heading,
  children,
}: {
  game: ListedGame;
  heading?: string;
  children?: ComponentChildren;
}) {
  const when = new Date(game.played).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <div class="game-card">
      <a href={addressOf('game', game.id)}>
        <Drawing kind="thumbnail" board={game.board} />
        <span>
          <strong>{heading ?? game.status}</strong>
          <small>{heading ? game.status : when}</small>
        </span>
      </a>
      {children}
    </div>
  );
}
