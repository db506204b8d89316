use arcade_rules::daily::Date;

#[test]
fn every_day_follows_the_one_before_on_the_calendar() {
    let (mut year, mut month, mut day) = (1970_u32, 1, 1);
    for number in 0..200_000 {
        let date = Date::from_number(number).unwrap();
        assert_eq!(date.parts(), [year, month, day]);
        assert_eq!(format!("{year}-{month:02}-{day:02}").parse(), Ok(date));
        let is_leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        (year, month, day) = match (month, day == length[month as usize - 1]) {
            (12, true) => (year + 1, 1, 1),
            (_, true) => (year, month + 1, 1),
            _ => (year, month, day + 1),
        };
    }
}

#[test]
fn a_week_runs_from_monday_to_sunday() {
    let sunday: Date = "2027-01-31".parse().unwrap();
    assert_eq!((sunday.weekday(), sunday.monday().to_string()), (6, "2027-01-25".into()));
    assert_eq!(sunday.plus(1).monday(), sunday.plus(1));
}

#[test]
fn only_a_real_date_in_full_is_read() {
    for text in [
        "",
        "2027-02-29",
        "2027-13-01",
        "2027-00-10",
        "2027-01-00",
        "2027-1-31",
        "1969-12-31",
        "0000-01-01",
        "2027/01/31",
        "2027-01-31T00",
        "+027-01-31",
        "2027-01-3é",
        "9999-99-99",
    ] {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
    assert_eq!("9999-12-31".parse::<Date>().unwrap().plus(1).to_string(), "9999-12-31");
}
