//! Commands and presses.

use anyhow::{Result, bail};

use super::state::App;
use crate::commands;
use crate::commands::{Invocation, Options};
use crate::matches::actions;
use crate::matches::actions::Pressed;
use crate::matches::button::ButtonId;
use crate::protocol::message::Message;
use crate::protocol::refusal::Refusal;
use crate::protocol::request::{Input, Request};
use crate::protocol::response::{Handled, Placement, Response};
use crate::protocol::time::Time;
use crate::text::text;

impl App {
    pub fn handle(&self, request: &Request, now: Time) -> Handled {
        self.try_handle(request, now)
            .unwrap_or_else(|error| Message::for_error(error, request.language).into())
    }

    fn try_handle(&self, request: &Request, now: Time) -> Result<Handled> {
        // An administrator can open a command to anyone, and a button outlives its presser's role.
        let command = commands::owner(&request.input);
        if command.is_some_and(|command| command.is_for_moderators) && !request.is_moderator() {
            bail!(Refusal::new(text!("not-moderator")));
        }
        match &request.input {
            Input::Command { name, options } => {
                let command = commands::find(name)?;
                let options =
                    Options::check(options, command.options, command.example, request.language)?;
                let mut invocation = self.invocation(request, options, now)?;
                (command.run)(&mut invocation)
            }
            Input::Press { button, .. } => match ButtonId::parse(button) {
                Some(button) => self.press_on_match(request, button, now),
                None => self.press_on_reply(request, button, now),
            },
        }
    }

    fn press_on_match(&self, request: &Request, button: ButtonId, now: Time) -> Result<Handled> {
        // The clock has to know that the last board arrived, before the next is sent.
        if self.backlog.has_receipt_for(button.match_id) {
            self.save_backlog()?;
        }
        let pressed = self.with_matches(now, |tx| actions::press(tx, request, button))?;
        let response = match pressed {
            Pressed::Board(update) => update.into_response(request.language, now)?,
            Pressed::Private(message) => Response::from(*message),
            Pressed::OnSpare(refusal) => Response {
                placement: Placement::DiscardSpare,
                ..Message::private(refusal.message(request.language)).into()
            },
        };
        Ok(response.into())
    }

    /// For a button that a command has declared.
    fn press_on_reply(&self, request: &Request, id: &str, now: Time) -> Result<Handled> {
        let found = commands::find_button(id)?;
        let mut invocation = self.invocation(request, Options::default(), now)?;
        (found.button.run)(&mut invocation, found.argument)
    }

    fn invocation<'a>(
        &'a self,
        request: &'a Request,
        options: Options<'a>,
        now: Time,
    ) -> Result<Invocation<'a>> {
        // If the database fails, a command that needs it will say so. Any other is still answered.
        let _ = self.save_backlog();

        Ok(Invocation {
            request,
            language: request.language,
            options,
            commands: commands::ALL,
            command_ids: self.command_ids.get(),
            store: &self.store,
            now,
            random: self.random.lock().fork(),
        })
    }
}
