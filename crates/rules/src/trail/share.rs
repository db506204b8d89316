use super::targets::{angle_index, nth_angle};
use super::{
    Bubble, Command, EXTRA_THROWS, Level, LevelId, MAX_COMMANDS, MAX_ROWS, PowerUp, Round,
};
use crate::Points;
use crate::hex::Colour;
use crate::share::{Reader, Shared, Writer};

/// A bubble's code is the place of its symbol here.
const SYMBOLS: &[u8] = b"RBGYOPKrbgyopk1234567#*=";
const PLAIN_COMMANDS: [Command; 3] = [Command::Swap, Command::ExtraThrows, Command::GiveUp];
/// Each kind of throw has this many codes, one for each angle, after those of the plain commands.
const CODES_A_THROW: u32 = 400;

impl Shared for Round {
    const NAME: &str = "trail";

    /// A lesson is left out: it is for the trail.
    fn write_setup(level: &Level, writer: &mut Writer) {
        let [Points(two), Points(three)] = level.star_scores;
        writer.list(&[level.id.0, level.revision, level.throws, two, three]);
        writer.list(&level.run.iter().map(|&colour| colour as u32).collect::<Vec<_>>());
        writer.grid(&level.board, |bubble| {
            SYMBOLS.iter().position(|&symbol| char::from(symbol) == bubble.symbol()).unwrap_or(0)
                as u32
        });
    }

    fn read_setup(reader: &mut Reader) -> Option<Level> {
        let [id, revision, throws, two, three] = reader.list()?.try_into().ok()?;
        let run = reader.list()?.into_iter().map(|code| Colour::ALL.get(code as usize).copied());
        let level = Level {
            id: LevelId(id),
            revision,
            throws,
            star_scores: [Points(two), Points(three)],
            run: run.collect::<Option<_>>()?,
            lesson: None,
            board: reader
                .grid(MAX_ROWS, |code| Bubble::from_symbol(*SYMBOLS.get(code as usize)?))?,
        };
        level.check().ok().map(|()| level)
    }

    fn write_commands(commands: &[Command], writer: &mut Writer) {
        let throw = |kind: u32, angle| {
            let index = angle_index(angle).expect("a round holds only angles that can be thrown");
            PLAIN_COMMANDS.len() as u32 + kind * CODES_A_THROW + index as u32
        };
        for &command in commands {
            writer.number(match command {
                Command::Swap => 0,
                Command::ExtraThrows => 1,
                Command::GiveUp => 2,
                Command::Throw(angle) => throw(0, angle),
                Command::Bomb(angle) => throw(1, angle),
                Command::Rainbow(angle) => throw(2, angle),
            });
        }
    }

    fn read_commands(reader: &mut Reader) -> Option<Vec<Command>> {
        let commands = reader.all(|code| {
            let Some(code) = code.checked_sub(PLAIN_COMMANDS.len() as u32) else {
                return Some(PLAIN_COMMANDS[code as usize]);
            };
            let kinds = [Command::Throw, Command::Bomb, Command::Rainbow];
            nth_angle((code % CODES_A_THROW) as i32)
                .map(kinds.get((code / CODES_A_THROW) as usize)?)
        });
        commands.filter(|commands| commands.len() <= MAX_COMMANDS)
    }

    fn turn(&self) -> u32 {
        self.level().throws + self.used(PowerUp::ExtraThrows) * EXTRA_THROWS - self.throws_left()
    }
}
