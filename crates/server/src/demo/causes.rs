/// Something that coins can be given to.
pub struct Cause {
    /// The spend's purpose, on the ledger.
    pub id: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    /// SVG markup.
    pub picture: &'static str,
}

pub const CAUSES: &[Cause] = &[
    Cause {
        id: "clean-water",
        title: "Clean water",
        summary: "Wells and hand pumps, a short walk from every home.",
        picture: include_str!("../../demo/clean-water.svg"),
    },
    Cause {
        id: "school-books",
        title: "School books",
        summary: "A full shelf in each classroom, in the language spoken at home.",
        picture: include_str!("../../demo/school-books.svg"),
    },
    Cause {
        id: "fruit-trees",
        title: "Fruit trees",
        summary: "Orchards that give shade, hold the soil and feed a village.",
        picture: include_str!("../../demo/fruit-trees.svg"),
    },
];

impl Cause {
    pub fn named(id: &str) -> Option<&'static Self> {
        CAUSES.iter().find(|cause| cause.id == id)
    }
}
