use arcade_protocol::shop::PlayedRound;
use arcade_rules::trail::LevelId;

/// Each level's recorded three-star win, in the trail's order.
pub fn solutions() -> impl Iterator<Item = PlayedRound> {
    include_str!("../../../lab/trail-solutions.txt").lines().skip(1).map(|line| {
        let words: Vec<&str> = line.split(' ').collect();
        let level = LevelId(words[0].parse().unwrap());
        PlayedRound { level, revision: 1, commands: words[2].into() }
    })
}
