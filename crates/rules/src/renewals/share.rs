use super::record::{from_verb, ticks, to_verb};
use super::{Command, FIRMS, Mode, Profile, Round, Settings, Setup};
use crate::share::{Reader, Shared, Writer};

/// A customer's place must fit two digits of a record.
const MAX_CUSTOMERS: u32 = 100;

impl Shared for Round {
    const NAME: &str = "renewals";

    fn write_setup(setup: &Setup, writer: &mut Writer) {
        writer.number((setup.mode == Mode::Advanced).into());
        writer.number(setup.seed);
        writer.list(&setup.settings.values());
        writer.number(setup.portfolio.len() as u32);
        setup.portfolio.iter().for_each(|profile| writer.list(&profile.to_row()));
    }

    fn read_setup(reader: &mut Reader) -> Option<Setup> {
        let mode = *[Mode::Classic, Mode::Advanced].get(reader.number()? as usize)?;
        let seed = reader.number()?;
        let settings = Settings::tuned(&reader.parameters(Settings::PARAMETERS)?).ok()?;
        let count = reader.number().filter(|count| (1..=FIRMS).contains(count))?;
        let portfolio = (0..count).map(|_| Profile::from_row(&reader.list()?));
        Some(Setup { mode, settings, seed, portfolio: portfolio.collect::<Option<_>>()? })
    }

    /// Each begins with twice the days since the one before, and one more if a verb follows. Most
    /// are check-ins, which have none. The days after the last come at the end.
    fn write_commands(commands: &[Command], writer: &mut Writer) {
        let mut days = 0;
        for &command in commands {
            let Some((verb, customer)) = to_verb(command) else {
                days += 1;
                continue;
            };
            writer.number(2 * std::mem::take(&mut days) + u32::from(verb > 0));
            if verb > 0 {
                writer.number(verb);
            }
            writer.number(customer as u32);
        }
        writer.number(2 * days);
    }

    fn read_commands(reader: &mut Reader) -> Option<Vec<Command>> {
        let (mut commands, mut today) = (Vec::new(), 0);
        loop {
            let head = reader.number()?;
            let day = today + head / 2;
            commands.extend(ticks(&mut today, day).ok()?);
            if reader.is_at_end() {
                return Some(commands);
            }
            let verb = if head % 2 == 1 { reader.number()? } else { 0 };
            let customer = reader.number().filter(|&customer| customer < MAX_CUSTOMERS)?;
            commands.push(from_verb(verb, customer as usize)?);
        }
    }

    fn turn(&self) -> u32 {
        self.day()
    }
}
