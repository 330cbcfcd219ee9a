import type { ComponentType } from 'preact';
import { Notices } from './parts/Notices.js';
import { Corners } from './picture/Corners.js';
import { route, SHARED } from './routes.js';
import { Game } from './screens/Game.js';
import { Help, Shared } from './screens/Help.js';
import { Learn } from './screens/Learn.js';
import { Lesson, OwnLesson } from './screens/Lesson.js';
import { Play } from './screens/Play.js';
import { Exercises, Practice } from './screens/Practice.js';
import { Settings } from './screens/Settings.js';
import { Replay, Solution } from './screens/Solution.js';
import { Teach } from './screens/Teach.js';
import { Worksheet } from './screens/Worksheet.js';
import { language } from './words.js';

const SCREENS = new Map<string, ComponentType<{ argument: string }>>([
  [SHARED, Shared],
  ['game', Game],
  ['corners', Corners],
  ['solution', Solution],
  ['play', Play],
  ['learn', Learn],
  ['lesson', Lesson],
  ['exercises', Exercises],
  ['practice', Practice],
  ['teach', Teach],
  ['worksheet', Worksheet],
  ['replay', Replay],
  ['own-lesson', OwnLesson],
  ['settings', Settings],
]);

export function App() {
  const { screen, argument } = route.value;
  const Screen = SCREENS.get(screen) ?? Help;
  return (
    <>
      <Notices />
      <Screen key={`${language.value}/${screen}/${argument}`} argument={argument} />
    </>
  );
}
