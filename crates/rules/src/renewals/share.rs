use super::record::{from_verb, ticks, to_verb};
use super::{Command, FIRMS, Labels, Mode, Profile, Round, Settings, Setup, Unit};
use crate::share::{Reader, Shared, Writer};
use std::sync::Arc;

/// A customer's place must fit two digits of a record.
const MAX_CUSTOMERS: u32 = 100;
/// Added to the mode's number when labels follow the portfolio.
const LABELLED: u32 = 2;

impl Shared for Round {
    const NAME: &str = "renewals";

    fn write_setup(setup: &Setup, writer: &mut Writer) {
        let labelled = if setup.labels.is_some() { LABELLED } else { 0 };
        writer.number(u32::from(setup.mode == Mode::Advanced) + labelled);
        writer.number(setup.seed);
        writer.list(&setup.settings.values());
        writer.number(setup.portfolio.len() as u32);
        setup.portfolio.iter().for_each(|profile| writer.list(&profile.to_row()));
        setup.labels.iter().for_each(|labels| write_labels(labels, writer));
    }

    fn read_setup(reader: &mut Reader) -> Option<Setup> {
        let kind = reader.number().filter(|&kind| kind < 2 * LABELLED)?;
        let mode = [Mode::Classic, Mode::Advanced][(kind % LABELLED) as usize];
        let seed = reader.number()?;
        let settings = Settings::tuned(&reader.parameters(Settings::PARAMETERS)?).ok()?;
        let count = reader.number().filter(|count| (1..=FIRMS).contains(count))?;
        let portfolio = (0..count).map(|_| Profile::from_row(&reader.list()?));
        let portfolio = portfolio.collect::<Option<Vec<_>>>()?;
        let labels = if kind >= LABELLED { Some(read_labels(reader, &portfolio)?) } else { None };
        Some(Setup { mode, settings, seed, portfolio, labels })
    }

    /// The catalogue's names, and the game's own scaled figures.
    fn anonymised(&self) -> Option<Self> {
        self.labels()?;
        Self::replay(self.record()).ok()
    }

    /// A command is twice the days since the one before, plus one if a verb follows; then any verb;
    /// then its customer. Check-ins, the commonest, have no verb. Twice the days left come last.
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

fn write_labels(Labels { unit, accounts }: &Labels, writer: &mut Writer) {
    writer.text(&unit.currency);
    writer.number(unit.is_monthly.into());
    for (name, revenue) in accounts {
        writer.text(name);
        writer.number((revenue >> 32) as u32);
        writer.number(*revenue as u32);
    }
}

fn read_labels(reader: &mut Reader, portfolio: &[Profile]) -> Option<Arc<Labels>> {
    let unit = Unit { currency: reader.text()?, is_monthly: reader.number()? > 0 };
    let account =
        |_| Some((reader.text()?, u64::from(reader.number()?) << 32 | u64::from(reader.number()?)));
    let labels = Labels { unit, accounts: portfolio.iter().map(account).collect::<Option<_>>()? };
    labels.fit(portfolio).then(|| Arc::new(labels))
}
