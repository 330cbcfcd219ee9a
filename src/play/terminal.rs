//! The real terminal: taking it over, feeding its events to an app, and giving it back whatever happens.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{env, panic, process, thread};

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture, Event,
    MouseEventKind,
};
use ratatui::crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use ratatui::crossterm::{cursor, execute, style};

use super::app::{App, Mode};

/// How long the keys wait for a new answer. Most come sooner, and then nothing flickers.
const GRACE: Duration = Duration::from_millis(100);
/// How often to look for a slow one.
const GLANCE: Duration = Duration::from_millis(30);

/// Proof that there is a terminal to draw on.
pub(crate) struct Terminal(());

impl Terminal {
    /// The keys come from the controlling terminal, so standard input is free to hold a puzzle.
    pub fn find() -> Option<Self> {
        let can_draw = io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb");
        (can_draw && enable_raw_mode().and_then(|()| disable_raw_mode()).is_ok()).then_some(Self(()))
    }

    /// Runs `app` until the player quits, or a signal asks the process to end.
    pub(super) fn run<M: Mode>(self, app: &mut App<M>) -> io::Result<()> {
        let report = panic::take_hook();
        // A panic on any thread ends the run: the screen that it restores cannot be drawn on again.
        panic::set_hook(Box::new(move |panic| {
            let _no_more_drawing = io::stdout().lock();
            restore();
            report(panic);
            process::exit(101);
        }));
        let result = take_over().and_then(|events| feed(app, &events));
        restore();
        result
    }
}

/// Returns the events to come, in which `None` is the end.
fn take_over() -> io::Result<Receiver<Option<Event>>> {
    let (sender, events) = mpsc::channel();
    let on_signal = sender.clone();
    ctrlc::set_handler(move || drop(on_signal.send(None))).map_err(io::Error::other)?;
    enable_raw_mode()?;
    // Whether to colour was settled when the text was made.
    style::force_color_output(true);
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
    // An old Windows console has no such mode, and there a paste comes as keys.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    thread::spawn(move || {
        loop {
            match event::read() {
                Ok(Event::Mouse(mouse)) if mouse.kind == MouseEventKind::Moved => (),
                Ok(event) => drop(sender.send(Some(event))),
                Err(_) => return drop(sender.send(None)),
            }
        }
    });
    Ok(events)
}

fn feed<M: Mode>(app: &mut App<M>, events: &Receiver<Option<Event>>) -> io::Result<()> {
    let mut terminal = ratatui::Terminal::new(CrosstermBackend::new(io::stdout()))?;
    while !app.has_quit {
        terminal.draw(|frame| app.draw(frame))?;
        let was_waiting = app.desk.is_waiting();
        match events.recv_timeout(if was_waiting { GLANCE } else { Duration::MAX }) {
            Ok(Some(event)) => app.handle(event),
            Err(RecvTimeoutError::Timeout) => (),
            Ok(None) | Err(RecvTimeoutError::Disconnected) => break,
        }
        app.settle(if was_waiting { Duration::ZERO } else { GRACE });
    }
    Ok(())
}

/// Each part is tried even if another fails: the terminal may be gone.
fn restore() {
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    let _ = disable_raw_mode();
}
