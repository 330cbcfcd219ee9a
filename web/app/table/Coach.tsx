// The tutor's words, and what they invite the player to do.
import { ChevronsDownUp, ChevronsUpDown } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lightCells } from '../../../src/render/assets/player.js';
import type { Screen, View } from '../../engine/protocol.js';
import { classes } from '../classes.js';
import { Button, IconButton } from '../parts/Button.js';
import { Markup } from '../parts/Markup.js';
import { say } from '../words.js';
import { CommandIcon } from './Buttons.js';
import { COMMANDS, type Controls, type Pad } from './commands.js';

interface CoachProps {
  screen: Screen;
  controls: Controls;
  /** What comes before the words. */
  children?: ComponentChildren;
}

export function Coach({ screen, controls, children }: CoachProps) {
  const { view, pad } = controls;
  useEffect(() => {
    const controller = new AbortController();
    lightCells(() => document.querySelector('.playfield .board'), controller.signal);
    return () => controller.abort();
  }, []);
  // The frame round a named cell goes with the words that named it.
  useEffect(() => document.querySelector('.playfield .spot')?.remove(), [screen.words]);
  const scroller = useReadingPlace(view);
  const [isExpanded, setExpanded] = useExpansion(controls);
  const hasSlides = (view.bookmark?.slides ?? 0) > 1;
  const kind = classes('coach', isSpeaking(controls) && 'speaking', isExpanded && 'expanded', hasSlides && 'paged');
  return (
    <section class={kind} aria-label={say('app-table.tutor')}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={scroller} class="speech" tabIndex={0}>
        <div class="words" aria-live="polite">
          {view.warning && <p class="warning">{view.warning}</p>}
          {children}
          {pad === 'write' ? <Words screen={screen} view={view} /> : <p>{say(`app-pad.${pad}`)}</p>}
        </div>
        <div class="replies">
          {pad === 'write' ? (
            <Replies screen={screen} controls={controls} />
          ) : (
            <PadReplies pad={pad} controls={controls} />
          )}
        </div>
        {!isSpeaking(controls) && <p class="key-help">{say('app-table.keys')}</p>}
      </div>
      {isSpeaking(controls) && (
        <div class="rail">
          <CommandIcon name="dismiss" controls={controls} />
          <IconButton
            kind="icon-button expander"
            icon={isExpanded ? ChevronsDownUp : ChevronsUpDown}
            label={say('app-table.expand')}
            aria-pressed={isExpanded}
            onClick={() => setExpanded(!isExpanded)}
          />
        </div>
      )}
    </section>
  );
}

/** On a short phone the words can have the keypad's room, until they are put away. A solved game's start so. */
function useExpansion(controls: Controls): [boolean, (isExpanded: boolean) => void] {
  const [chosen, choose] = useState<boolean>();
  const speaks = isSpeaking(controls);
  useLayoutEffect(() => {
    if (!speaks) choose(undefined);
  }, [speaks]);
  return [speaks && (chosen ?? controls.view.status?.is_solved ?? false), choose];
}

/** Whether the words are an answer, which can be put away, and not a standing prompt. */
function isSpeaking({ view, pad }: Controls): boolean {
  return view.offers.includes('dismiss') && pad === 'write';
}

/** New words are read from their top, and a chain's latest link is at their end. */
function useReadingPlace({ bookmark }: View) {
  const scroller = useRef<HTMLDivElement>(null);
  const { story, slide, link } = bookmark ?? {};
  useLayoutEffect(() => {
    const element = scroller.current;
    const latest = link ? element?.querySelector<HTMLElement>(`.line[data-line="${link}"]`) : null;
    element?.scrollTo(0, latest?.offsetTop ?? 0);
  }, [story, slide, link]);
  return scroller;
}

function Words({ screen, view }: { screen: Screen; view: View }) {
  return (
    <>
      {view.is_waiting && <span class="spinner" />}
      <Markup class={view.bookmark?.link ? 'said by-link' : 'said'} html={screen.words} />
      {screen.legend && <Markup class="legend" html={screen.legend} />}
    </>
  );
}

/** The ways out of a keypad that does something other than write. */
function PadReplies({ pad, controls }: { pad: Exclude<Pad, 'write'>; controls: Controls }) {
  return (
    <>
      {pad === 'pick' && COMMANDS.judge.isOffered(controls) && (
        <Button kind="chip primary" onClick={() => COMMANDS.judge.run(controls)}>
          {say('app-command.judge')}
        </Button>
      )}
      <Button kind="chip" onClick={() => COMMANDS[pad].run(controls)}>
        {say('app-command.done')}
      </Button>
    </>
  );
}

function Replies({ screen, controls }: { screen: Screen; controls: Controls }) {
  const { bookmark } = controls.view;
  return (
    <>
      {bookmark && bookmark.slides > 1 && (
        <span class="stepper">
          <CommandIcon name="previous-slide" controls={controls} />
          {bookmark.slide + 1}/{bookmark.slides}
          <CommandIcon name="next-slide" controls={controls} />
        </span>
      )}
      {bookmark && bookmark.links > 0 && (
        <span class="stepper">
          <CommandIcon name="previous-link" controls={controls} />
          {bookmark.link ? `${bookmark.link}/${bookmark.links}` : say('app-table.links')}
          <CommandIcon name="next-link" controls={controls} />
        </span>
      )}
      {screen.replies.map(({ label, action }, index) => (
        // The first keeps the focus as its label changes from stage to stage.
        <Button
          key={index}
          kind={index === 0 && isSpeaking(controls) ? 'chip primary' : 'chip'}
          onClick={() => controls.act(action)}
        >
          {label}
        </Button>
      ))}
    </>
  );
}
