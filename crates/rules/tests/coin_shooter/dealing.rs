//! Opening boards, and the settings that they are dealt from.

use arcade_rules::coin_shooter::{Board, Record, Settings};
use arcade_rules::hex::Cell;
use arcade_rules::tuning::Overrides;

fn board(level: u32, seed: u32) -> Board {
    Record::deal(String::new(), level, Settings::default().level(level), seed).board
}

#[test]
fn the_first_board_is_nine_rows_of_eleven_and_ten() {
    let text = String::from(board(1, 0));
    let lengths: Vec<usize> = text.lines().map(|row| row.split(' ').count()).collect();
    assert_eq!((lengths, text.contains('.')), (vec![11, 10, 11, 10, 11, 10, 11, 10, 11], false));
    assert!(text.contains('*') && text.contains('-'));
    assert_eq!(board(1, 0), board(1, 0));
    assert_ne!(board(1, 0), board(1, 1));
}

#[test]
fn levels_add_colours_and_points_and_shorten_the_guide_up_to_caps() {
    let facts = [1, 2, 3, 4, 5, u32::MAX].map(|level| {
        let settings = Settings::default().level(level);
        (
            board(level, 3).colours().len(),
            settings.points_per_bag,
            settings.guide_reach_percent,
            settings.rows,
        )
    });
    assert_eq!(
        facts,
        [
            (4, 10, 60, 9),
            (5, 11, 50, 9),
            (6, 12, 40, 9),
            (7, 13, 40, 9),
            (7, 14, 40, 9),
            (7, 25, 40, 11)
        ]
    );
}

#[test]
fn colours_come_in_clumps_that_shrink_after_the_seventh_colour() {
    let alike_percent = |level| {
        let pairs = (0..40).map(|seed| board(level, seed)).flat_map(|board| {
            let beside = |cell: Cell| {
                cell.neighbours().filter_map(|other| board.get(other)).collect::<Vec<_>>()
            };
            board
                .pieces()
                .flat_map(|(cell, bag)| {
                    beside(cell).into_iter().map(move |other| other.colour == bag.colour)
                })
                .collect::<Vec<_>>()
        });
        let pairs: Vec<bool> = pairs.collect();
        pairs.iter().filter(|&&alike| alike).count() * 100 / pairs.len()
    };
    // Seven scattered colours would give 14.
    let (fourth, twelfth) = (alike_percent(4), alike_percent(12));
    assert!(fourth > 27 && twelfth > 17 && twelfth < fourth - 5, "{fourth}, {twelfth}");
}

#[test]
fn a_wrong_setting_is_named() {
    let fault = |name: &str, values: &[u32]| {
        Settings::default().with(&Overrides(vec![(name.into(), values.into())])).unwrap_err()
    };
    assert_eq!(fault("colours", &[4, 8]), "`colours` must be from 1 to 7, not 8");
    assert_eq!(fault("shots", &[]), "`shots` needs from 1 to 100 values");
    assert_eq!(fault("colors", &[4]), "unknown parameter `colors`");
}

#[test]
fn a_board_that_could_not_have_been_dealt_is_refused() {
    for text in [
        "",
        "X",
        "R!",
        "R R R R R R R R R R R R",
        "R\n. . R",
        &"R\n".repeat(14),
        &"\n.".repeat(300),
    ] {
        assert!(text.parse::<Board>().is_err(), "{text}");
    }
}
