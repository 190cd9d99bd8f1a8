//! The daily post. In these tests, a new `Chat` begins at 08:00 UTC.

use super::*;
use crate::protocol::request::{Obstacle, Permission};
use crate::protocol::time::DAY;

const HOUR: Duration = Duration::from_hours(1);

impl Chat {
    pub fn daily_posts_after(&mut self, time: Duration) -> Vec<String> {
        let mut sent = self.jump(time);
        sent.retain(|sending| sending.message.text.contains('🧩'));
        Vec::from_iter(sent.iter().map(|sending| self.text(&sending.message)))
    }

    fn daily_posts_in_channel(&self) -> usize {
        let all = self.model.messages.values();
        all.filter(|shown| shown.message.text.contains('🧩'))
            .count()
    }
}

pub fn posting_at_nine() -> Chat {
    let mut chat = Chat::new();
    let nine = (chat.now + HOUR).date_and_time();
    let reply = chat.gets("alice", "/moderate daily post:true hour:9", &nine);
    assert!(reply.message.private && reply.later.is_empty());
    chat
}

#[test]
fn the_post_names_yesterdays_solvers_by_tries_and_opens_todays_puzzle() {
    let mut chat = posting_at_nine();
    assert!(!chat.daily_posts_after(HOUR)[0].contains("Yesterday's puzzle"));
    assert_contains(&chat.daily_posts_after(DAY)[0], "Nobody here solved it");
    chat.solve_daily("alice");
    chat.miss_daily("bob");
    chat.press("bob", "Try again");
    chat.solve_daily("bob");
    chat.sees("2 in this server have solved it today");
    chat.gets("bob", "More puzzles", "Lesson 1 of 3");
    chat.miss_daily("carol");
    chat.place.kind = PlaceKind::BotDm;
    chat.solve_daily("dave");
    chat.place.kind = PlaceKind::Server(SERVER);

    let [post] = &chat.daily_posts_after(DAY)[..] else {
        panic!("there is not one post")
    };
    insta::assert_snapshot!(post);
    assert!(
        chat.gets("dave", "Today's puzzle", "Try 1 of 3")
            .message
            .private
    );
    chat.gets("alice", "/moderate daily post:false", "off");
    assert!(chat.daily_posts_after(DAY).is_empty());
    chat.replay_in_every_language();
}

#[test]
fn twenty_are_named_and_the_rest_counted_without_those_who_were_taken_off() {
    let mut chat = posting_at_nine();
    for player in 0..25 {
        chat.solve_daily(&format!("p{player}"));
    }
    chat.run("p0", "/forget");
    chat.press("p0", "Delete my data");
    chat.run("alice", "/moderate remove p1");
    chat.press("alice", "Remove them");
    let post = chat.daily_posts_after(DAY + HOUR).concat();
    assert_eq!(post.matches('@').count(), 20);
    assert_contains(&post, "On try 1: @p2, @p3,");
    assert_contains(&post, "And 3 more");
}

#[test]
fn the_servers_streak_outlasts_the_stored_tries_and_ends_on_a_day_with_no_solve() {
    let mut chat = posting_at_nine();
    chat.jump(HOUR);
    for days in 1..=35 {
        chat.solve_daily(["alice", "bob"][days % 2]);
        let post = chat.daily_posts_after(DAY).concat();
        assert_contains(&post, &format!("streak: {days} day"));
    }
    assert!(!chat.daily_posts_after(DAY).concat().contains("streak"));
}

#[test]
fn a_day_has_one_post_however_the_setting_changes_and_missed_days_are_not_made_up() {
    let mut chat = posting_at_nine();
    chat.jump(HOUR);
    for setting in ["post:true hour:10", "post:false", "post:true hour:11"] {
        chat.run("alice", &format!("/moderate daily {setting}"));
        chat.jump(HOUR);
    }
    assert_eq!(chat.daily_posts_in_channel(), 1);
    // Go from 12:00 to 10:00 three days later, and then past the post's hour of 11:00.
    assert!(chat.daily_posts_after(3 * DAY - 2 * HOUR).is_empty());
    assert_eq!(chat.daily_posts_after(5 * HOUR).len(), 1);
}

#[test]
fn a_post_that_is_not_carried_out_comes_late_unless_two_tries_may_have_landed() {
    let limit = Outcome::RateLimited(Duration::from_mins(10));
    // The tries come after 0, 15, 45, 105 and 225 seconds, and the nonce holds for 120.
    for (fault, seconds, posts) in [
        (Outcome::Failed, 60, 1),
        (Outcome::Failed, 200, 1),
        (Outcome::Failed, 230, 0),
        (Outcome::NotMade, 3000, 1),
        (limit, 3000, 1),
    ] {
        let mut chat = posting_at_nine();
        chat.model.post_fault = Some(fault);
        chat.jump(HOUR);
        let tries = chat.wait(seconds).len();
        assert!(tries < 10, "{tries}");
        let status = chat.run("alice", "/moderate daily").message.text;
        assert_eq!(status.contains("is late"), fault == Outcome::NotMade);
        chat.model.post_fault = None;
        chat.wait(1000);
        assert_eq!(chat.daily_posts_in_channel(), posts, "{fault:?}");
        let status = chat.run("alice", "/moderate daily").message.text;
        assert_eq!(status.contains("never confirmed"), posts == 0);
        assert_eq!(chat.daily_posts_after(DAY).len(), 1);
    }
}

#[test]
fn a_post_whose_answer_is_lost_and_which_is_then_deleted_is_not_made_again() {
    let mut chat = posting_at_nine();
    chat.model.answer_to_posts = Some(Outcome::TimedOut);
    chat.jump(HOUR);
    chat.model.answer_to_posts = None;
    chat.model.messages.clear();
    chat.wait(600);
    assert_eq!(chat.daily_posts_in_channel(), 0);
    assert_eq!(chat.daily_posts_after(DAY).len(), 1);
}

#[test]
fn a_refusal_skips_the_day_and_moderators_are_told_why() {
    for (denial, cause) in [
        (Denial::NoAccess, "**View Channel**"),
        (Denial::NoPermission, "**Send Messages**"),
        (Denial::LockedThread, "thread is locked"),
        (Denial::AutoMod, "AutoMod"),
        (Denial::Other(50_083), "code 50083"),
    ] {
        let mut chat = posting_at_nine();
        chat.model.post_fault = Some(Outcome::Refused(denial));
        chat.jump(HOUR);
        let tomorrow = (chat.now + DAY).date_and_time();
        chat.model.post_fault = None;
        assert!(chat.daily_posts_after(HOUR).is_empty());
        let status = chat.gets("alice", "/moderate daily", cause).message;
        assert!(status.private);
        assert_contains(&status.text, &format!("<#1>. The next post: {tomorrow}"));

        assert_eq!(chat.daily_posts_after(DAY).len(), 1);
        assert!(
            !chat
                .run("alice", "/moderate daily")
                .message
                .text
                .contains('⚠')
        );
    }
}

#[test]
fn turning_it_on_again_after_a_refusal_brings_todays_post() {
    let mut chat = posting_at_nine();
    chat.model.rights = Rights::NoPosting;
    chat.jump(HOUR);
    chat.model.rights = Rights::Full;
    chat.run("alice", "/moderate daily post:true hour:9");
    assert_eq!(chat.daily_posts_in_channel(), 1);
}

#[test]
fn with_no_options_it_says_whether_it_is_off_or_resting_and_changes_nothing() {
    let mut chat = Chat::new();
    chat.gets("alice", "/moderate daily", "is off");
    chat.is_refused("alice", "/moderate daily hour:9", "post:true hour:9");
    assert_eq!(chat.stored("SELECT count(*) FROM daily_posts"), 0);
    chat.run("alice", "/moderate daily post:true");
    chat.jump(9 * DAY);
    chat.gets("alice", "/moderate daily", "<#1> is resting");
    chat.replay_in_every_language();
    chat.report(Membership::ChannelDeleted(SERVER, ChannelId(1)));
    chat.gets("alice", "/moderate daily", "its channel was deleted");
}

#[test]
fn posts_go_on_after_a_clock_that_was_set_ahead_is_corrected() {
    // With an error of over a week, the wrong date also makes the post rest, as it does after seven quiet
    // days.
    for error in [3 * DAY, 400 * DAY] {
        let mut chat = posting_at_nine();
        chat.solve_daily("bob");
        let true_time = chat.now + 2 * HOUR;
        chat.now = true_time + error;
        chat.make_due_calls();
        chat.app.follow_clock(chat.now, true_time).unwrap();
        chat.now = true_time;
        assert_eq!(chat.daily_posts_after(HOUR).len(), 1);
        assert_contains(&chat.daily_posts_after(DAY).concat(), "streak: 1 day");
    }
}

#[test]
fn it_rests_after_seven_quiet_days_until_someone_opens_the_puzzle() {
    let mut chat = posting_at_nine();
    chat.jump(HOUR);
    let posts = Vec::from_iter((0..9).map(|_| chat.daily_posts_after(DAY).len()));
    assert_eq!(posts, [1, 1, 1, 1, 1, 1, 1, 0, 0]);
    chat.run("bob", "/daily");
    assert_eq!(chat.daily_posts_after(DAY).len(), 1);
}

#[test]
fn it_turns_off_when_its_channel_or_the_bot_goes_but_not_when_its_thread_is_locked() {
    for (news, posts) in [
        (Membership::ChannelDeleted(SERVER, ChannelId(1)), 0),
        (Membership::Left(SERVER), 0),
        (Membership::ChannelDeleted(SERVER, ChannelId(2)), 1),
        (Membership::ThreadLocked(SERVER, ChannelId(1)), 1),
    ] {
        let mut chat = posting_at_nine();
        chat.report(news);
        chat.report(Membership::Joined(SERVER));
        assert_eq!(chat.daily_posts_after(HOUR).len(), posts);
    }

    let mut chat = posting_at_nine();
    chat.model.post_fault = Some(Outcome::ChannelDeleted);
    chat.jump(HOUR);
    assert!(chat.daily_posts_after(DAY).is_empty());
}

#[test]
fn where_the_bot_cannot_post_it_says_why_and_changes_nothing() {
    let mut chat = Chat::new();
    chat.is_refused("bob", "/moderate daily post:true", "Manage Server");
    for (obstacle, reason) in [
        (
            Obstacle::Missing(Permission::SendMessages),
            "**Send Messages**",
        ),
        (Obstacle::PrivateThread, "private thread"),
        (Obstacle::LockedThread, "locked thread"),
    ] {
        let input = parse::command("moderate daily post:true", &mut chat.names, chat.language);
        let mut request = chat.request("alice", input.unwrap());
        request.obstacle = Some(obstacle);
        let Reply::Message(refusal) = chat.app.handle(&request, chat.now) else {
            panic!("it was not refused")
        };
        assert_contains(&refusal.text, reason);
    }
    chat.report(Membership::Left(SERVER));
    chat.is_refused("alice", "/moderate daily post:true", "only my commands");
    assert_eq!(chat.stored("SELECT count(*) FROM daily_posts"), 0);
}

#[test]
fn a_timeout_goes_before_the_posts_that_are_waiting() {
    let mut chat = posting_at_nine();
    chat.begin("alice", "bob", "hour");
    let sent = chat.jump(HOUR + Duration::from_secs(1));
    assert_contains(&sent[0].message.text, "void");
    assert_contains(&sent.last().unwrap().message.text, "🧩");
}

#[test]
fn a_clock_that_is_briefly_behind_neither_doubles_a_post_nor_puts_it_to_rest() {
    let mut chat = posting_at_nine();
    assert_eq!(chat.daily_posts_after(HOUR).len(), 1);
    let wrong_time = chat.now - 30 * DAY;
    chat.app.follow_clock(chat.now, wrong_time).unwrap();
    chat.app.follow_clock(wrong_time, chat.now).unwrap();
    assert!(chat.daily_posts_after(HOUR).is_empty());
    assert_eq!(chat.daily_posts_after(DAY).len(), 1);
}

#[test]
fn yesterdays_solution_is_shown_privately_and_todays_cannot_be_asked_for() {
    let mut chat = posting_at_nine();
    chat.jump(HOUR);
    let board = chat.gets("bob", "Yesterday's solution", "Force a win in 5 moves");
    assert!(board.message.private);
    chat.sees("Daily puzzle #21 · Practice, not counted");
    chat.gets("bob", "Show me", "keeps the win");
    let forged = format!("daily-solution:{}", chat.now.day().0);
    assert!(
        !chat
            .press_in("bob", chat.board, forged)
            .message
            .text
            .contains('→')
    );
    chat.replay_in_every_language();
}

#[test]
fn only_a_months_first_post_names_last_months_winner() {
    let mut chat = posting_at_nine();
    chat.beat("alice", "bob");
    chat.jump(HOUR);
    // The chat begins on 15 January. The post of 1 February is refused.
    let mut days_with_winner = Vec::new();
    for day in 16..36 {
        chat.run("bob", "/daily");
        chat.model.post_fault = (day == 32).then_some(FORBIDDEN);
        let post = chat.daily_posts_after(DAY).concat();
        if day != 32 && post.contains("🏆 Last month: @alice · **1** win") {
            days_with_winner.push(day);
        }
    }
    assert_eq!(days_with_winner, [33]);
}
