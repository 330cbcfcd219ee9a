import { useState } from 'preact/hooks';
import { newSeed, now } from '../engine.js';
import { currentSession, Session } from '../table/session.js';
import { Table } from '../table/Table.js';
import { say } from '../words.js';

function sessionFor(lesson: string | null, printed: boolean): Session {
  const current = currentSession();
  const inHand = current && 'practise' in current.activity ? current.activity.practise : undefined;
  if (current && inHand?.lesson === lesson && inHand.printed === printed) return current;
  return new Session({ practise: { lesson, printed, seed: newSeed(), now: now() } });
}

/** `argument` names a lesson. With none, the learner's progress chooses. */
export function Practice({ argument, printed = false }: { argument: string; printed?: boolean }) {
  const [session] = useState(() => sessionFor(argument || null, printed));
  return <Table session={session} title={say('app-learn.practice')} parent="learn" />;
}

/** The exercises that a lesson prints, and then new ones. */
export function Exercises({ argument }: { argument: string }) {
  return <Practice argument={argument} printed />;
}
