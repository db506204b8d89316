use crate::scene::{angle_to, cell, random_board};
use arcade_rules::share::Challenge;
use arcade_rules::trail::quest::{
    Boss, Fault, HEARTS, Item, Objective, Quest, QuestError, QuestEvent, QuestId, QuestRound, Tile,
    read_quests, write_quests,
};
use arcade_rules::trail::{
    Bubble, Command, Day, Denial, Diamonds, LevelId, Outcome, Progress, Round, read_pack,
};
use arcade_rules::{Dice, Rules};

const FILE_2: &str = include_str!("fixtures/pack-2.txt");

/// Each line of `rows` is a row.
fn round(goal: &str, run: &str, rows: &str) -> QuestRound {
    QuestRound::new(format!("throws 20\nrun {run}\ngoal {goal}\n{rows}").parse().unwrap())
}

/// Gives the events that are the quest's own.
fn throw(round: &mut QuestRound, row: i32, column: i32) -> Vec<QuestEvent> {
    let events = round.apply(Command::Throw(angle_to(round.plain(), row, column))).unwrap();
    events.into_iter().filter(|event| event.on_board().is_none()).collect()
}

fn is_won(round: &QuestRound) -> bool {
    matches!(round.plain().outcome(), Some(Outcome::Won { .. }))
}

#[test]
fn a_creature_is_freed_by_a_pop_beside_it_or_by_falling() {
    let mut round = round("rescue", "RGB", "BRR....GGBB\n@......B\n........@");
    assert_eq!(throw(&mut round, 1, 2), [QuestEvent::Popped(cell(1, 0), Item::Creature)]);
    assert_eq!((round.remaining(), is_won(&round)), (1, false));
    assert_eq!(throw(&mut round, 1, 6), [QuestEvent::Fell(cell(2, 8), Item::Creature)]);
    assert!(is_won(&round) && !round.plain().board().is_empty());
}

#[test]
fn the_ceiling_is_reached_by_popping_any_of_the_top_row() {
    let mut round = round("ceiling", "GRB", "BBBBBRBBBBB\nBBBBRRBBBB\nBBBBGGGBBBB");
    assert_eq!(round.remaining(), 3);
    throw(&mut round, 3, 4);
    assert_eq!(round.remaining(), 2);
    throw(&mut round, 2, 5);
    assert!(is_won(&round));
}

#[test]
fn the_firefly_rises_as_far_as_there_is_room() {
    let mut round = round("lift", "GRB", "BBBBBRRBBBB\nBBBBGGBBBB\n.....^");
    let events = throw(&mut round, 2, 4);
    assert!(matches!(events[..], [QuestEvent::Rose(cell)] if cell.row() == 1), "{events:?}");
    throw(&mut round, 1, 5);
    assert!(is_won(&round));
}

#[test]
fn a_colour_bomb_pops_the_thrown_colour_everywhere_and_a_clover_pays_only_if_touched() {
    let mut bomb = round("clear", "RB", "RBBBBRBBBBR\n...%");
    throw(&mut bomb, 2, 4);
    assert_eq!(bomb.plain().board().to_text().replace([' ', '\n'], ""), ".BBBB.BBBB.");

    let throws_after = |row, column| {
        let mut round = round("clear", "RB", "B..RRR\n...+");
        throw(&mut round, row, column);
        (round.plain().throws_left(), round.items().is_empty())
    };
    assert_eq!([throws_after(2, 4), throws_after(1, 5)], [(22, true), (19, true)]);
}

#[test]
fn a_hit_takes_a_heart_and_the_boss_mends_its_wall() {
    let mut round = round("spider", "RB", "BBB.....BBB");
    assert_eq!(throw(&mut round, 2, 5), [QuestEvent::Hit { by_frog: false }]);
    assert_eq!(round.remaining(), HEARTS - 1);
    assert!(Boss::wall().iter().all(|&cell| round.plain().board().get(cell).is_some()));
}

#[test]
fn five_pops_in_a_row_bring_the_frog() {
    let rows = "BBBB...BBBB\nBBBB..BBBB\nBBBBBBBBBBB\nRRGGYYOOPP";
    let mut round = round("bear", "RGYOPB", rows);
    let events = [1, 3, 5, 7, 9].map(|column| throw(&mut round, 4, column));
    assert!(events[..4].iter().all(Vec::is_empty));
    assert_eq!(events[4], [QuestEvent::Hit { by_frog: true }]);
}

#[test]
fn each_boss_plays_its_own_trick_on_time() {
    let rows = "RBRB...BRBR\nBRBR..RBRB\nRBRBRBRBRBR";
    let boards = [Boss::Spider, Boss::Crab, Boss::Chameleon, Boss::Yeti, Boss::Bat].map(|boss| {
        // Colours that are not on the board are not thrown, so the misses are spread out.
        let mut round = round(Objective::Boss(boss).name(), "RB", rows);
        for (turn, column) in (1..=boss.period()).zip([0, 9, 2, 7]) {
            let tricks = throw(&mut round, 3, column).contains(&QuestEvent::Trick);
            assert_eq!(tricks, turn == boss.period(), "{boss:?}, throw {turn}");
        }
        round.plain().board().clone()
    });
    let count = |index: usize, is_kind: fn(Bubble) -> bool| {
        boards[index].pieces().filter(|&(_, one)| is_kind(one)).count()
    };
    assert_eq!(count(0, |_| true), count(2, |_| true) + 3);
    assert_eq!(count(1, |one| one == Bubble::Stone), Boss::body().len() + 2);
    assert_ne!(boards[2].get(cell(0, 3)), Some(Bubble::Plain(arcade_rules::hex::Colour::Blue)));
    assert_eq!(count(3, |one| matches!(one, Bubble::Ice(_))), 3);
    assert_eq!(count(4, |one| matches!(one, Bubble::Changer(_))), 3);
}

#[test]
fn a_level_of_the_trail_scores_the_same_as_a_quest() {
    let solutions = include_str!("../../../lab/trail-solutions.txt").lines().skip(981);
    let levels = read_pack(include_str!("../../../../assets/trail/levels/50.txt")).unwrap();
    for (level, line) in levels.into_iter().zip(solutions) {
        let commands = line.rsplit(' ').next().unwrap();
        let as_quest = QuestRound::replay(level.clone().into(), commands).unwrap();
        assert_eq!(as_quest.plain().score(), Round::replay(level, commands).unwrap().score());
        assert!(is_won(&as_quest));
    }
}

#[test]
fn any_quest_survives_its_text_its_save_and_its_link() {
    let mut played = 0;
    for seed in 0..150 {
        let mut dice = Dice::new(seed, 0);
        let mut quest =
            Quest { objective: *dice.pick(&Objective::ALL).unwrap(), ..Quest::default() };
        for (cell, bubble) in random_board(&mut dice).pieces() {
            let item = [Item::ColourBomb, Item::Clover]
                .get(dice.below(90) as usize)
                .filter(|_| cell.row() > 0);
            quest.tiles.put(cell, item.map_or(Tile::Bubble(bubble), |&item| Tile::Item(item)));
        }
        match quest.objective {
            Objective::Rescue => quest.tiles.put(cell(1, 4), Tile::Item(Item::Creature)),
            Objective::Lift => quest.tiles.put(cell(3, 4), Tile::Firefly),
            Objective::Boss(_) => {
                Boss::body().into_iter().for_each(|cell| _ = quest.tiles.take(cell));
            }
            _ => {}
        }
        quest.board().cut_off().into_iter().for_each(|cell| _ = quest.tiles.take(cell));
        quest.complete_run();
        if quest.check().is_err() {
            continue;
        }
        assert_eq!(quest.to_string().parse().as_ref(), Ok(&quest), "seed {seed}");
        let mut round = QuestRound::new(quest);
        while round.plain().outcome().is_none() {
            let angle =
                dice.pick(round.plain().targets().all()).expect("a cell can be reached").angle;
            let command = if round.plain().throws_left() == 0 {
                Command::GiveUp
            } else {
                Command::Throw(angle)
            };
            round.apply(command).unwrap();
            let board = round.plain().board();
            assert!(board.cut_off().is_empty(), "seed {seed}");
            assert!(
                round.items().pieces().all(|(cell, _)| board.get(cell) == Some(Bubble::Stone)),
                "seed {seed}"
            );
        }
        assert_eq!(is_won(&round), round.remaining() == 0, "seed {seed}");
        assert_eq!(QuestRound::from_record(round.to_record()).as_ref(), Ok(&round), "seed {seed}");
        let challenge = Challenge { round, date: None };
        assert!(Challenge::from_fragment(&challenge.to_fragment()) == Ok(challenge), "seed {seed}");
        played += 1;
    }
    assert!(played > 90, "{played}");
}

#[test]
fn version_2_of_a_file_and_a_quests_link_still_read_and_score_the_same() {
    let entries = read_quests(FILE_2).unwrap();
    assert_eq!(write_quests(&entries), FILE_2);
    let links = include_str!("fixtures/quest-links-1.txt").lines();
    assert_eq!(links.clone().count(), entries.len());
    for (entry, line) in entries.into_iter().zip(links) {
        let (score, fragment) = line.split_once(' ').unwrap();
        let round = QuestRound::replay(entry.quest, &entry.solution.unwrap()).unwrap();
        assert_eq!((is_won(&round), round.plain().score().0), (true, score.parse().unwrap()));
        assert_eq!(
            Challenge::<QuestRound>::from_fragment(fragment).ok().map(|link| link.round),
            Some(round)
        );
    }
}

#[test]
fn version_1_of_a_saved_quest_resumes_and_is_written_back_the_same() {
    let json = include_str!("fixtures/quest-record-1.json").trim();
    let round = QuestRound::from_record(serde_json::from_str(json).unwrap()).unwrap();
    assert_eq!((is_won(&round), round.plain().score().0), (true, 760));
    assert_eq!(serde_json::to_string(&round.to_record()).unwrap(), json);
}

/// A waiting deed names both, so a server of another release must work out the same.
#[test]
fn an_events_id_and_revision_never_change() {
    let event = read_quests(FILE_2).unwrap().remove(0).quest.for_event("spring");
    assert_eq!((event.id, event.revision), (LevelId(3_824_235_372), 2_022_324_264));
}

#[test]
fn a_fault_names_its_line() {
    for (text, line, fault) in [
        ("run R\nR R\n R ?", 3, Fault::UnknownSymbol),
        ("run R\nR\n R R R R R R R R R R R", 3, Fault::RowTooLong),
        ("run R\ngoal win\nR", 2, Fault::UnknownLine),
        ("run R\nR\n\n . . . R", 4, Fault::Loose),
        ("run R\nR #", 2, Fault::TopRow),
        ("run R\nR\n @", 3, Fault::Creatures),
        ("run R\ngoal crab\n. . . . R", 3, Fault::NoRoomForBoss),
        ("run R\nR B", 1, Fault::Run),
        ("throws 100\nrun R\nR", 1, Fault::Throws),
    ] {
        assert_eq!(text.parse::<Quest>(), Err(QuestError { line, fault }), "{text}");
    }
    assert_eq!(read_quests("bubble-trail levels 3\nrun R\nR").unwrap_err().fault, Fault::NotAPack);
}

#[test]
fn a_quest_opens_as_the_trail_is_passed_and_an_event_pays_once_for_any_revision() {
    let won = |id: LevelId, rows: &str| {
        let mut round = QuestRound::new(Quest { id, ..round("clear", "R", rows).quest().clone() });
        throw(&mut round, 1, 0);
        round
    };
    let (mut progress, event) = (Progress::default(), LevelId::of_event("spring"));
    let mut settle =
        |round| progress.settle_quest(&round, Diamonds(20), Day(1)).map(|one| one.reward.is_some());
    assert_eq!(settle(won(QuestId::new(1).unwrap().level(), "RR")), Err(Denial::LevelLocked));
    assert_eq!([settle(won(event, "RR")), settle(won(event, "RRR"))], [Ok(true), Ok(false)]);
    assert_eq!(
        (progress.diamonds(), progress.levels_won(), progress.total_stars()),
        (Diamonds(20), 0, 0)
    );

    let stored: Progress =
        serde_json::from_str(include_str!("fixtures/progress-1-quests.json")).unwrap();
    assert_eq!(
        [LevelId(200_001), event].map(|id| (stored.quest_stars(id), stored.is_quest_paid(id))),
        [(3, true), (1, false)]
    );
}
