use serde_json::{Value, json};

/// The game's own pictures, by their names in the settings.
const PICTURES: [(&str, &str); 5] = [
    ("heart", include_str!("../../../../assets/causes/heart.svg")),
    ("water", include_str!("../../../../assets/causes/water.svg")),
    ("meals", include_str!("../../../../assets/causes/meals.svg")),
    ("books", include_str!("../../../../assets/causes/books.svg")),
    ("trees", include_str!("../../../../assets/causes/trees.svg")),
];

/// The value of `coin_shooter.causes`, where the settings have none.
pub fn samples() -> Value {
    json!([
        {"id": "clean-water", "title": "Clean water", "picture": "water", "unit": "days of water", "unit_one": "day of water", "coins_per_unit": 5, "goal": 20_000},
        {"id": "school-books", "title": "School books", "picture": "books", "unit": "books", "unit_one": "book", "coins_per_unit": 20, "goal": 30_000},
        {"id": "fruit-trees", "title": "Fruit trees", "picture": "trees", "unit": "saplings", "unit_one": "sapling", "coins_per_unit": 12, "goal": 18_000},
    ])
}

/// As SVG markup.
pub fn picture(name: &str) -> &'static str {
    PICTURES.iter().find(|(own, _)| *own == name).unwrap_or(&PICTURES[0]).1
}
