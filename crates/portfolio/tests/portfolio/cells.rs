use crate::{lines, read, read_with, remarks};
use arcade_portfolio::Remark::*;
use arcade_portfolio::*;

#[test]
fn a_date_that_could_be_either_is_asked_about() {
    let text = "Name,Revenue,Renews,Status\nOak,\"$12,000\",05/06/2027,Green\n";
    let unsure = read(text);
    assert_eq!(
        (unsure.questions, unsure.is_settled),
        (vec![Question::DayOrMonthFirst("05/06/2027".into())], false)
    );
    for (is_day_first, line) in
        [(true, "Oak 12000 2027-06-05 850"), (false, "Oak 12000 2027-05-06 850")]
    {
        let answered = read_with(text, |_, choices| choices.is_day_first = Some(is_day_first));
        assert_eq!((lines(&answered), answered.is_settled), (vec![line.into()], true));
    }
    assert_eq!(
        lines(&read(&format!("{text}Pine,1,25/06/2027,Red\n")))[0],
        "Oak 12000 2027-06-05 850"
    );
    assert!(!read(&format!("{text}Pine,1,25/06/2027,Red\nRue,1,06/25/2027,Red\n")).is_settled);
}

#[test]
fn so_is_a_mark_that_could_be_either() {
    let text = "Name;ARR\nOak;1.234\n";
    assert_eq!(read(text).questions, [Question::DecimalMark("1.234".into())]);
    assert_eq!(
        lines(&read_with(text, |_, choices| choices.has_decimal_comma = Some(true))),
        ["Oak 1234 - -"]
    );
    assert_eq!(lines(&read(&format!("{text}Pine;7,5\n"))), ["Oak 1234 - -", "Pine 7.5 - -"]);
}

#[test]
fn amounts() {
    for (cell, amount) in [
        ("1,20,000", 120_000.0),
        ("Rp 1.500.000", 1_500_000.0),
        ("R$ 1.200,50", 1200.5),
        ("1.25M", 1_250_000.0),
        ("500 kr", 500.0),
        ("£.50", 0.5),
        ("Rs. 300", 300.0),
        ("1\u{a0}200,00 \u{fffd}", 1200.0),
        ("12 k€", 12_000.0),
    ] {
        assert_eq!(
            lines(&read(&format!("Name\tARR\nOak\t{cell}\n"))),
            [format!("Oak {amount} - -")],
            "{cell}"
        );
    }
}

#[test]
fn health_on_every_scale() {
    for (header, cells, expected) in [
        ("Health", "8\nB\t1\t2", [800, 200]),
        ("Health", "80\nB\t1\t2", [800, 20]),
        ("Health", "0.8\nB\t1\t0.25", [800, 250]),
        ("RAG", "🟢\nB\t1\tRED", [850, 200]),
        ("Churn risk", "High\nB\t1\tlow", [150, 800]),
    ] {
        let accounts = read(&format!("Name\tARR\t{header}\nA\t1\t{cells}\n")).accounts;
        assert_eq!([0, 1].map(|place| accounts[place].health.unwrap()), expected, "{cells}");
    }
}

#[test]
fn rows_that_cannot_be_used_are_counted_with_their_first_line() {
    let reading = read(
        "Name,ARR\r\n\r\nOak,10\r\n\"Two\r\nlines\",20\r\n,30\r\nPine,\r\nRue,(40)\r\nSage,ask them\r\nTeak, Ltd,50\r\nCaf\u{fffd},60\r\n<script>=1+1,70\r\n",
    );
    assert_eq!(
        lines(&reading),
        ["Oak 10 - -", "Two lines 20 - -", "Caf\u{fffd} 60 - -", "<script>=1+1 70 - -"]
    );
    assert_eq!(
        remarks(&reading),
        [
            (NoName, 1, 6),
            (NoRevenue, 2, 7),
            (BadRevenue, 1, 9),
            (TooManyCells, 1, 10),
            (LostLetters, 1, 11)
        ]
    );
}
