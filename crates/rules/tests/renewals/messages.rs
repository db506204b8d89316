use crate::scene::*;
use arcade_rules::renewals::*;

/// A round on its first day, on which `customer` has just sent a `topic`.
fn written(customer: Profile, topic: Topic) -> Round {
    let mut settings = calm();
    settings.message_interval_days = 1;
    let mut rounds = (0..50).map(|seed| {
        let mut round = Round::open(Mode::Advanced, settings, seed, vec![customer]);
        wait(&mut round, 1);
        round
    });
    rounds.find(|round| first(round).message == Some(Message { topic, days_left: 30 })).unwrap()
}

#[test]
fn a_message_sours_on_its_30th_day() {
    for topic in [Topic::Ticket, Topic::Email] {
        let mut round = written(firm(500), topic);
        wait(&mut round, 29);
        assert_eq!(health(&round, 0), 500);
        assert_eq!(wait(&mut round, 1), [Event::Soured { customer: 0, topic, loss: 100 }]);
        assert_eq!((health(&round, 0), first(&round).soured_messages), (400, 1));
    }
}

#[test]
fn a_ticket_answered_on_its_last_day_does_not_sour() {
    let mut round = written(firm(500), Topic::Ticket);
    wait(&mut round, 29);
    perform(&mut round, Action::AnswerTicket);
    assert_eq!((round.day(), health(&round, 0), round.stock(Resource::Hours)), (32, 540, 7));
}

#[test]
fn talk_answers_an_email_but_not_a_ticket() {
    for action in [Action::Email, Action::Call, Action::Meeting] {
        for (topic, is_answered) in [(Topic::Email, true), (Topic::Ticket, false)] {
            let mut round = written(firm(500), topic);
            assert_eq!(round.forecast(first(&round), action).answers_message, is_answered);
            round.apply(Command::Act(0, action)).unwrap();
            assert_eq!(first(&round).message.is_none(), is_answered);
        }
    }
}

#[test]
fn there_must_be_a_ticket_to_answer() {
    for mut round in [written(firm(500), Topic::Email), advanced(&[firm(500)])] {
        assert_refused(&mut round, Command::Act(0, Action::AnswerTicket), Refusal::NoOpenTicket);
    }
}

#[test]
fn a_ticket_names_a_bug_and_the_fix_closes_it() {
    assert_eq!(first(&written(hiding(Need::Skills), Topic::Ticket)).mind(), Mind::Hidden);
    let mut round = written(hiding(Need::FirstBug), Topic::Ticket);
    assert_eq!(first(&round).mind(), Mind::Known(Need::FirstBug));
    round.apply(Command::Act(0, Action::FixBug)).unwrap();
    assert_eq!(first(&round).message, None);
}

#[test]
fn needs_and_messages_come_as_often_as_the_settings_say() {
    for (kind, messages) in [(Kind::Enterprise, 1000), (Kind::Demanding, 2000)] {
        let mut luck = Luck::new(1, 0, kind);
        let days: Vec<Fortune> =
            (0..240_000).map(|_| luck.next_day(&Settings::default())).collect();
        assert!(days.iter().filter(|day| day.message.is_some()).count().abs_diff(messages) < 130);
        assert!(days.iter().filter(|day| day.need.is_some()).count().abs_diff(2000) < 130);
    }
}
