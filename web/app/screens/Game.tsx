// A stored game: entering its puzzle, playing it, and its review.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Cell, Turn } from '../../engine/protocol.js';
import { Refusal } from '../../engine/refusal.js';
import { useWindowEvent } from '../hooks.js';
import { type Arrival, takeArrival } from '../opening.js';
import { Reader } from '../parts/Reader.js';
import { rename } from '../routes.js';
import { GameFile } from '../storage/GameFile.js';
import { readGame } from '../storage/games.js';
import { currentSession, Session } from '../table/session.js';
import { Table } from '../table/Table.js';
import { say } from '../words.js';

/** Twice a second, so that the clock never seems to skip one. */
const TICK_MILLISECONDS = 500;

function sessionFor(id: string, arrival?: Arrival): Session {
  const current = currentSession();
  if (!arrival && current?.file?.id === id && !current.file.isStale) return current;
  const session = new Session({ play: { notes: arrival?.notes ?? [] } }, new GameFile(id));
  if (arrival?.isFaulty) session.act('check');
  return session;
}

/** `argument` is the game's id. */
export function Game({ argument }: { argument: string }) {
  const [isStored] = useState(() => readGame(argument) !== undefined);
  if (isStored) return <StoredGame id={argument} />;
  return (
    <Reader title={say('app-tab.play')} parent="play" outcome={{ error: new Refusal(say('app-play.missing')) }}>
      {() => null}
    </Reader>
  );
}

function StoredGame({ id }: { id: string }) {
  const [arrival] = useState(() => takeArrival(id));
  const [session, setSession] = useState(() => sessionFor(id, arrival));
  const turn = session.turn.value;
  const isEntering = turn?.view.mode === 'entering';
  const doubtful = useDoubts(arrival?.draft?.doubtful ?? [], turn);
  useClock(session);

  // The next puzzle has another id, and so has a game that another tab has saved over.
  // The address changes at once, since a moment later it may be another screen's.
  const savedAs = session.file?.id ?? id;
  useLayoutEffect(() => {
    if (savedAs !== id) rename('game', savedAs);
  }, [savedAs, id]);

  // Every move here is saved, so nothing is lost by going on from where another tab has got to.
  const catchUp = () => {
    if (session.file?.isStale && readGame(savedAs)) setSession(sessionFor(savedAs));
  };
  useWindowEvent('storage', catchUp);
  // A page that the browser has put to sleep hears of no change.
  useWindowEvent('focus', catchUp);

  useWindowEvent('paste', ({ clipboardData }) => {
    const paste = clipboardData?.getData('text');
    if (isEntering && paste) session.act({ paste });
  });

  const title = say(isEntering ? 'app-table.entering' : 'app-tab.play');
  return (
    <Table session={session} title={title} parent="help" doubtful={isEntering ? doubtful : []}>
      {isEntering && arrival?.draft?.source}
    </Table>
  );
}

function useClock(session: Session): void {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || session.act(), TICK_MILLISECONDS);
    const saveIfHidden = () => document.hidden && session.saveTime();
    document.addEventListener('visibilitychange', saveIfHidden);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', saveIfHidden);
      session.saveTime();
    };
  }, [session]);
}

/** The doubtful cells that still hold what they held at first. */
function useDoubts(doubtful: Cell[], turn?: Turn): Cell[] {
  const first = useRef<Turn>(undefined);
  first.current ??= turn;
  const held = (cell: Cell, at?: Turn) => at?.screen.cells.find(({ name }) => name === cell)?.label;
  return doubtful.filter((cell) => held(cell, turn) === held(cell, first.current));
}
