use super::{Bag, Command, LevelSettings, ROWS_ABOVE_LINE, Record, Round, Settings, Special};
use crate::hex::{Angle, Colour};
use crate::share::{Reader, Shared, Writer};

const SPECIALS: [Option<Special>; 3] = [None, Some(Special::Bomb), Some(Special::Row)];
const COLOURS: u32 = Colour::ALL.len() as u32;
/// Added to a shot's angle, so that it comes after the codes of Shuffle and Quit.
const SHOT_OFFSET: i32 = 822;

impl Shared for Round {
    const NAME: &str = "coin-shooter";

    fn write_setup(setup: &Record, writer: &mut Writer) {
        writer.number(setup.level);
        writer.number(setup.seed);
        writer.list(&setup.settings.values());
        writer.grid(&setup.board, |Bag { colour, special }| {
            let kind = SPECIALS.iter().position(|&one| one == special).unwrap_or(0);
            kind as u32 * COLOURS + colour as u32
        });
    }

    fn read_setup(reader: &mut Reader) -> Option<Record> {
        let (level, seed) = (reader.number()?, reader.number()?);
        let settings = Settings::default().with(&reader.parameters(LevelSettings::PARAMETERS)?);
        let board = reader.grid(ROWS_ABOVE_LINE, |code| {
            let special = *SPECIALS.get((code / COLOURS) as usize)?;
            Some(Bag { colour: Colour::ALL[(code % COLOURS) as usize], special })
        })?;
        Some(Record {
            rules: 0,
            id: String::new(),
            earlier_collects: 0,
            level,
            settings: settings.ok()?.level(1),
            // Reading its text checks it.
            board: String::from(board).parse().ok()?,
            seed,
            commands: Vec::new(),
        })
    }

    fn write_commands(commands: &[Command], writer: &mut Writer) {
        for &command in commands {
            match command {
                Command::Shuffle => writer.number(0),
                Command::Quit => writer.number(1),
                Command::Shoot(angle) => writer.number((i32::from(angle) + SHOT_OFFSET) as u32),
                Command::Collect(_) | Command::Deposit(_) => {}
            }
        }
    }

    fn read_commands(reader: &mut Reader) -> Option<Vec<Command>> {
        reader.all(|code| match code {
            0 => Some(Command::Shuffle),
            1 => Some(Command::Quit),
            _ => Angle::try_from(i32::try_from(code).ok()? - SHOT_OFFSET).ok().map(Command::Shoot),
        })
    }

    fn turn(&self) -> u32 {
        self.shots_fired()
    }
}
