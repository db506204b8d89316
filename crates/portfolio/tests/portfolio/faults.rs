use crate::today;
use arcade_portfolio::*;
use arcade_rules::Dice;
use arcade_rules::renewals::{Mode, Round, Settings};

#[test]
fn what_is_no_table_is_refused_with_its_cause() {
    let rows = |count| format!("Name,ARR\n{}", "A,1\n".repeat(count));
    for (text, fault) in [
        ("", Fault::NoRows),
        ("Name,ARR\n", Fault::NoRows),
        ("Oak\nPine\n", Fault::OneColumn),
        ("PK\x03\x04\x14\0", Fault::Workbook),
        (&String::from_utf8_lossy(b"\xd0\xcf\x11\xe0\xa1\xb1"), Fault::Workbook),
        ("%PDF-1.7", Fault::NotText),
        ("Name,ARR\nOak,1\n\"Pine,2\nRue,3\n", Fault::OpenQuote(3)),
        (&rows(MAX_ROWS + 1), Fault::TooManyRows),
        (&"x".repeat(MAX_BYTES + 1), Fault::TooLarge),
    ] {
        assert_eq!(Table::parse(text).err(), Some(fault));
    }
    assert!(Table::parse(&(rows(MAX_ROWS) + "Total,50000\n")).is_ok());
}

#[test]
fn a_long_report_that_repeats_its_header_is_refused_and_not_cut_short() {
    let page = format!("Name,ARR\n{}", "A,1\n".repeat(50));
    assert_eq!(Table::parse(&page.repeat(MAX_ROWS / 50 + 1)).err(), Some(Fault::TooManyRows));
}

#[test]
fn no_damage_to_a_file_panics_and_whatever_is_read_can_be_played() {
    let sound = "Name;MRR;Renews;Health;Last contact;Quantity\nOak é;1.200,50 €;03/04/2027;85%;12;2\nPine;$9e3;29 Feb 2024;4/5;2026-12-01;1\n";
    let pieces =
        ["\"", ";", "\n", "-", "9999999999", "e", "é", ".", ",", "/", "0", "\0", "€", "1e999"];
    let mut played = 0;
    for seed in 0..1500 {
        let (dice, mut text) =
            (&mut Dice::new(seed, 0), sound.chars().map(String::from).collect::<Vec<_>>());
        for _ in 0..=dice.below(6) {
            let place = dice.below(text.len() as u32) as usize;
            text[place] = dice.pick(&pieces).unwrap().to_string();
        }
        let Ok(table) = Table::parse(&text.concat()) else { continue };
        let reading = table.read(&Choices::guess(&table), today());
        let customers =
            reading.accounts.iter().map(|account| account.to_customer(today())).collect();
        let round =
            Round::deal_own(Mode::Advanced, Settings::default(), seed, customers, reading.unit);
        assert_eq!(round.is_some(), !reading.accounts.is_empty());
        played += u32::from(round.is_some());
    }
    assert!(played > 750, "{played}");
}
