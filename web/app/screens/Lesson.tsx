import { ArrowRight, Target } from 'lucide-preact';
import type { Answers } from '../../engine/protocol.js';
import { work } from '../engine.js';
import { useAnswer } from '../hooks.js';
import { LinkButton } from '../parts/Button.js';
import { Reader } from '../parts/Reader.js';
import { Story } from '../parts/Story.js';
import { addressOf } from '../routes.js';
import { say } from '../words.js';
import { openedFile } from './opened.js';

/** `argument` names a lesson, or a technique. */
export function Lesson({ argument }: { argument: string }) {
  const outcome = useAnswer((signal) => work('lesson', { name: argument }, '', signal), []);
  const practise = ({ id }: Answers['lesson']) => (
    <LinkButton kind="button primary" icon={Target} href={addressOf('practice', id)}>
      {say('app-learn.practise')}
    </LinkButton>
  );
  return (
    <Reader title={say('app-command.lesson')} parent="learn" outcome={outcome} tools={practise}>
      {(lesson) => (
        <>
          <Story html={lesson.html} />
          <div class="row afterword">
            <LinkButton kind="button primary" icon={Target} href={addressOf('exercises', lesson.id)}>
              {say('app-learn.on-the-board')}
            </LinkButton>
            {lesson.next && (
              <LinkButton icon={ArrowRight} href={addressOf('lesson', lesson.next)}>
                {say('app-learn.next')}
              </LinkButton>
            )}
          </div>
        </>
      )}
    </Reader>
  );
}

export function OwnLesson() {
  return (
    <Reader title={say('app-command.lesson')} parent="teach" outcome={openedFile('own-lesson')}>
      {(html) => <Story html={html} />}
    </Reader>
  );
}
