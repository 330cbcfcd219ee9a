//! Stepping through a trace.

use std::convert::Infallible;

use ratatui::termina::event::KeyCode;

use super::app::{App, Input, Mode};
use super::desk::Desk;
use super::reading::{Reading, Slide};
use super::screen::View;
use crate::board::Grid;
use crate::catalog::Level;
use crate::narrate::{Block, Language, Scene, say};
use crate::trace::Trace;

pub(super) struct Browse {
    /// What to draw for words that have no board.
    start: Grid,
}

impl Browse {
    /// Opens a trace that starts from `start`, with `notes` before its first words.
    pub fn open(trace: &Trace, start: Grid, notes: Vec<String>, language: Language) -> App<Self> {
        let mut desk = Desk::new(language);
        desk.show(
            notes
                .into_iter()
                .map(Block::Paragraph)
                .chain(desk.story(trace))
                .collect(),
        );
        App::new(Self { start }, desk)
    }
}

/// Goes to the nearest step that is not a single, or else to that end of the story.
fn jump(reading: &mut Reading, is_forward: bool) {
    let (slides, at) = (reading.slides(), reading.at());
    let is_notable = |&index: &usize| {
        slides[index]
            .step()
            .is_some_and(|it| it.technique.level() > Level::Beginner)
    };
    reading.go_to(match is_forward {
        true => (at + 1..slides.len())
            .find(is_notable)
            .unwrap_or(slides.len() - 1),
        false => (0..at).rfind(is_notable).unwrap_or(0),
    });
}

impl Mode for Browse {
    type Answer = Infallible;

    fn handle(&mut self, input: Input, desk: &mut Desk<Infallible>) {
        use KeyCode::{Backspace, Char, End, Enter, Home};
        let technique = desk.technique();
        let Some(reading) = &mut desk.reading else {
            return;
        };
        match input {
            Input::Arrow { down: 0, across } => reading.turn(across),
            Input::Arrow { down, .. } => reading.follow(down),
            Input::Key(Enter) => reading.turn(1),
            Input::Key(Backspace) => reading.turn(-1),
            Input::Key(Char('n')) => jump(reading, true),
            Input::Key(Char('N' | 'p')) => jump(reading, false),
            Input::Key(Char('g') | Home) => reading.go_to(0),
            Input::Key(Char('G') | End) => reading.go_to(reading.slides().len() - 1),
            Input::Key(Char('o')) => technique
                .into_iter()
                .for_each(|technique| desk.open_lesson(technique)),
            _ => (),
        }
    }

    fn receive(&mut self, answer: Infallible, _: &mut Desk<Infallible>) {
        match answer {}
    }

    fn view(&self, desk: &Desk<Infallible>) -> View {
        let reading = desk.reading.as_ref().expect("the story is never put away");
        let (slides, language) = (reading.slides(), desk.language);
        let (whole, steps) = (
            &slides[reading.at()],
            slides.iter().filter_map(Slide::step).count(),
        );
        let title = match (
            whole.step().map(|step| step.number),
            reading.link(),
            whole.links(),
        ) {
            (None, ..) if reading.at() == 0 => say!(language, "browse.start", steps),
            (None, ..) => say!(language, "browse.end", steps),
            (Some(number), _, 0) => say!(language, "browse.step", number, steps),
            (Some(number), None, links) => say!(language, "browse.chain", number, steps, links),
            (Some(number), Some(link), links) => {
                say!(language, "browse.link", number, steps, link, links)
            }
        };
        let scene = reading
            .slide()
            .scene
            .unwrap_or_else(|| Scene::plain(&self.start));
        View {
            title,
            needs_candidates: scene.shows_candidates || desk.reads_candidates(),
            scene,
            cursor: reading.focus(),
            prompt: Vec::new(),
            keys: "keys.browse",
            help: "help.browse",
        }
    }
}
