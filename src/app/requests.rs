//! Commands and presses.

use anyhow::{Result, bail};

use super::state::App;
use crate::commands::{self, Callback, Invocation, Options, Reply, study};
use crate::matches::actions::{self, Pressed};
use crate::matches::button::{Action, ButtonId};
use crate::matches::calls::{self, Press};
use crate::matches::phase::Phase;
use crate::matches::{dormancy, explanation, rematch};
use crate::protocol::call::Sent;
use crate::protocol::ids::MatchId;
use crate::protocol::refusal::{self, Refusal};
use crate::protocol::request::{Input, Request};
use crate::protocol::time::Time;
use crate::text::text;

impl App {
    pub fn handle(&self, request: &Request, now: Time) -> Reply {
        self.try_handle(request, now)
            .unwrap_or_else(|error| refusal::explain(error, request.language).into())
    }

    fn try_handle(&self, request: &Request, now: Time) -> Result<Reply> {
        // Check the permission here, and do not rely on Discord: an administrator can open a command to
        // anyone, and a button stays usable after its user has lost their role.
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
            Input::Press { button, message } => match ButtonId::parse(button) {
                Some(button) => self.press_on_match(request, button, *message, now),
                None => self.press_on_reply(request, button, now),
            },
        }
    }

    fn press_on_match(
        &self,
        request: &Request,
        button: ButtonId,
        pressed: Sent,
        now: Time,
    ) -> Result<Reply> {
        self.save_ended_calls(button.match_id)?;
        if button.action.is_under_a_result() {
            return self.press_on_result(request, button, now);
        }
        if button.action == Action::ShowRules {
            let found =
                self.bookkeeping(now, |tx| actions::find_here(tx, request, button.match_id))?;
            return Ok(explanation::explain(&found, request.language, now)?.into());
        }
        let outcome = self.with_matches(now, |tx| {
            tx.actor = Some(request.user);
            actions::press(tx, request, button, pressed)
        })?;
        match outcome {
            Pressed::Board(answer) => Reply::board(answer, request.language),
            Pressed::Refused(refusal) => Err(refusal.into()),
        }
    }

    fn press_on_result(&self, request: &Request, button: ButtonId, now: Time) -> Result<Reply> {
        let found = self.bookkeeping(now, |tx| actions::find_here(tx, request, button.match_id))?;
        if found.ended().is_none() {
            self.with_matches(now, |tx| dormancy::end_as_outlived(tx, found.id))?;
        }
        if !matches!(found.phase, Phase::Finished { .. }) {
            bail!(Refusal::new(text!("result-not-stored")));
        }
        let mut invocation = self.invocation(request, Options::default(), now)?;
        match button.action.under(found.terms) {
            Action::ShowMoves => study::list_moves(&mut invocation, &found),
            Action::Practise => study::try_again(&mut invocation, &found),
            _ => invocation.show_board(|tx, request| rematch::press(tx, request, button)),
        }
    }

    /// Tries again to make the callback for `press`, whose effect has been committed but whose answer had to
    /// wait for another call. The result may be to wait again.
    pub fn callback_for(&self, press: Press, now: Time) -> Result<Callback> {
        self.save_ended_calls(press.match_id)?;
        Callback::drawn(self.bookkeeping(now, |tx| {
            let waiting = tx.load(press.match_id)?;
            calls::answer_press(tx, press, waiting)
        })?)
    }

    /// Saves the backlog if it holds the outcome of a call for the match `id`. Otherwise a press on that
    /// match would wait for a call that has already ended.
    fn save_ended_calls(&self, id: MatchId) -> Result<()> {
        if self.backlog.has_ended_call_for(id) {
            self.save_backlog()?;
        }
        Ok(())
    }

    /// Handles a press of the button `id`, which a command has declared and which belongs to no match.
    fn press_on_reply(&self, request: &Request, id: &str, now: Time) -> Result<Reply> {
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
        // The error is ignored: a command that needs the database will report the failure itself, and any
        // other command can still be answered.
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
