//! Commands and presses.

use anyhow::{Result, bail};

use super::state::App;
use crate::commands;
use crate::commands::{Invocation, Options};
use crate::matches::actions;
use crate::matches::button::ButtonId;
use crate::protocol::message::Message;
use crate::protocol::refusal::Refusal;
use crate::protocol::request::{Input, Request};
use crate::protocol::response::{Handled, Placement};
use crate::protocol::time::Time;
use crate::text::text;

impl App {
    pub fn handle(&self, request: &Request, now: Time) -> Handled {
        self.try_handle(request, now)
            .unwrap_or_else(|error| Message::for_error(error, request.language).into())
    }

    fn try_handle(&self, request: &Request, now: Time) -> Result<Handled> {
        // An administrator can open a command to anyone, and a button outlives its presser's role.
        if commands::owner(&request.input).is_some_and(|command| command.is_for_moderators)
            && !request.is_moderator()
        {
            bail!(Refusal::new(text!("not-moderator")));
        }
        match &request.input {
            Input::Command { name, options } => {
                let command = commands::find(name)?;
                let options = Options::check(options, command.options, command.example)?;
                (command.run)(&mut self.invocation(request, options, now)?)
            }
            Input::Press { button, .. } => match ButtonId::parse(button) {
                Some(button) => {
                    if self.backlog.has_receipt_for(button.match_id) {
                        self.save_backlog()?;
                    }
                    let update =
                        self.with_matches(now, |tx| actions::press(tx, request, button))??;
                    let placement = if update.shown.id == button.match_id {
                        Placement::Update
                    } else {
                        Placement::New
                    };
                    Ok(update.into_response(placement, request.language)?.into())
                }
                None => {
                    let (_, button, argument) = commands::find_button(button)?;
                    (button.run)(
                        &mut self.invocation(request, Options::default(), now)?,
                        argument,
                    )
                }
            },
        }
    }

    fn invocation<'a>(
        &'a self,
        request: &'a Request,
        options: Options<'a>,
        now: Time,
    ) -> Result<Invocation<'a>> {
        self.save_backlog()?;
        let (language, random) = (request.language, self.random.lock().fork());
        Ok(Invocation {
            request,
            language,
            options,
            commands: commands::ALL,
            store: &self.store,
            now,
            random,
        })
    }
}
