// The first screen: the ways to put a puzzle in.
import { FolderOpen, Grid3x3 } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { ask } from '../engine.js';
import { bytesOf } from '../files.js';
import { keep, type Operation, useAnswer, useOperation, useWindowEvent } from '../hooks.js';
import { openBlank, openInput } from '../opening.js';
import { Button, FileButton } from '../parts/Button.js';
import { Drawing } from '../parts/Drawing.js';
import { TabScreen } from '../parts/Frames.js';
import { GameCard, summarise } from '../parts/GameCard.js';
import { Markup } from '../parts/Markup.js';
import { PuzzleBox } from '../parts/PuzzleBox.js';
import { OperationStatus } from '../parts/Status.js';
import { CameraButton } from '../picture/CameraButton.js';
import { openPicture } from '../picture/opening.js';
import { isPicture } from '../picture/reader.js';
import { redirect } from '../routes.js';
import { listGames } from '../storage/games.js';
import { say } from '../words.js';

const PASTED = 'pasted';

export function Help() {
  return <WaysIn operation={useOperation()} />;
}

/** A position in the address. If it cannot be read, it is left in the box with the reason. */
export function Shared({ argument }: { argument: string }) {
  const operation = useOperation();
  useEffect(() => {
    operation.start((signal) =>
      openInput(argument, signal, redirect).catch((error) => {
        keep(PASTED, argument);
        throw error;
      }),
    );
  }, []);
  return <WaysIn key={operation.error} operation={operation} />;
}

function WaysIn({ operation }: { operation: Operation }) {
  const openText = (text: string) => operation.start((signal) => openInput(text, signal));
  // Every file comes here: chosen, dropped or pasted.
  const openFile = (file?: File) =>
    file &&
    operation.start(async (signal) => {
      const bytes = await bytesOf(file);
      await (isPicture(bytes) ? openPicture(bytes, signal) : openInput(bytes, signal));
    });
  useWindowEvent('drop', (event) => openFile(event.dataTransfer?.files[0]));
  useWindowEvent('paste', ({ clipboardData, target }) => {
    if (clipboardData?.files.length) openFile(clipboardData.files[0]);
    // Text that is pasted anywhere lands in the box.
    else if (!(target instanceof HTMLTextAreaElement)) document.querySelector('textarea')?.focus();
  });
  return (
    <TabScreen tab="help">
      <div class="ways-in">
        <h1>{say('app-help.heading')}</h1>
        <p class="lead">{say('app-help.lead')}</p>
        <div class="sources">
          <Button kind="button primary large" icon={Grid3x3} onClick={() => operation.start(openBlank)}>
            {say('app-help.type')}
          </Button>
          <CameraButton onFile={openFile} />
          <FileButton kind="button large" icon={FolderOpen} onFiles={([file]) => openFile(file)}>
            {say('app-help.file')}
          </FileButton>
        </div>
        <PuzzleBox name={PASTED} label={say('app-help.paste')} onSubmit={openText} />
        <OperationStatus operation={operation} />
        <LatestGame />
      </div>
      <Sample onTry={openText} />
    </TabScreen>
  );
}

function LatestGame() {
  const { value: game } = useAnswer(async () => {
    for (const stored of listGames()) {
      const listed = await summarise(stored);
      if (!listed.isBlank) return listed;
    }
    return undefined;
  }, []);
  return game && !game.isSolved ? <GameCard game={game} heading={say('app-help.resume')} /> : null;
}

/** A real hint, to show what the tutor does. */
function Sample({ onTry }: { onTry(puzzle: string): void }) {
  const { value: sample } = useAnswer(() => ask('sample', {}), []);
  if (!sample) return null;
  return (
    <section class="sample" aria-label={say('app-help.sample')}>
      <p class="eyebrow">{say('app-help.sample')}</p>
      <Drawing board={sample.board} />
      <Markup class="said" html={sample.words} />
      <p class="faint">{sample.notation}</p>
      <Button onClick={() => onTry(sample.puzzle)}>{say('app-help.try')}</Button>
    </section>
  );
}
