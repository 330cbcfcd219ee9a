// The commands as buttons: in rows, and in the menu.
import { useMemo } from 'preact/hooks';
import { Button, IconButton } from '../parts/Button.js';
import { Dialog } from '../parts/Dialog.js';
import { hasMessage, say } from '../words.js';
import { COMMANDS, type Command, type CommandName, type Controls, layoutOf } from './commands.js';

interface CommandProps {
  name: CommandName;
  controls: Controls;
}

/** A button that is not on offer keeps its place and its focus. */
function attributes({ name, controls }: CommandProps) {
  const command: Command = COMMANDS[name];
  const isOffered = command.isOffered(controls);
  return {
    icon: command.icon,
    'aria-disabled': !isOffered,
    'aria-keyshortcuts': command.keys?.[0]?.trim() || undefined,
    'aria-pressed': command.isOn?.(controls),
    onClick: () => isOffered && command.run(controls),
  };
}

export function CommandIcon(props: CommandProps) {
  return <IconButton label={say(`app-command.${props.name}`)} {...attributes(props)} />;
}

/** Most moves change no tool, and then the row is not drawn again. */
export function ToolRow({ kind, names, controls }: { kind: string; names: CommandName[]; controls: Controls }) {
  const states = names.map((name) => {
    const command: Command = COMMANDS[name];
    return [name, command.isOffered(controls), command.isOn?.(controls)];
  });
  return useMemo(
    () => (
      <div class={kind}>
        {names.map((name) => (
          <Tool key={name} name={name} controls={controls} />
        ))}
      </div>
    ),
    [states.join(), controls.pad, controls.act],
  );
}

function Tool(props: CommandProps) {
  const short = `app-tool.${props.name}`;
  return (
    <Button kind="tool" {...attributes(props)}>
      {say(hasMessage(short) ? short : `app-command.${props.name}`)}
    </Button>
  );
}

function MenuItem({ name, controls }: CommandProps) {
  const command: Command = COMMANDS[name];
  const choose = () => {
    controls.setPopup(undefined);
    command.run(controls);
  };
  return (
    <Button kind="item" {...attributes({ name, controls })} onClick={choose}>
      {say(`app-command.${name}`)}
      {command.keys?.[0] && <kbd data-key={command.keys[0]} />}
    </Button>
  );
}

export function Menu({ title, controls }: { title: string; controls: Controls }) {
  const { menu } = layoutOf(controls);
  const groups = Object.keys(menu) as (keyof typeof menu)[];
  return (
    <Dialog title={title} onClose={() => controls.setPopup(undefined)}>
      {groups.map((group) => {
        const names = menu[group]?.filter((name) => COMMANDS[name].isOffered(controls)) ?? [];
        return (
          names.length > 0 && (
            <section key={group}>
              <h3 class="eyebrow">{say(`app-menu.${group}`)}</h3>
              <div class="menu">
                {names.map((name) => (
                  <MenuItem key={name} name={name} controls={controls} />
                ))}
              </div>
            </section>
          )
        );
      })}
      <p class="key-help">{say('app-table.keys')}</p>
    </Dialog>
  );
}
