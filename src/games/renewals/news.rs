//! Which event has the line of news, and for how long.

use arcade_rules::renewals::{Event, Resource};

/// From this weight up, news waits for its turn and is not dropped.
const IMPORTANT: u8 = 5;
const MOST_WAITING: usize = 3;
/// How long a line is safe from one of its own sort.
const ORDINARY_SECONDS: f64 = 1.5;
const IMPORTANT_SECONDS: f64 = 2.5;
/// How long an important line is safe from an ordinary one.
const LINGERING_SECONDS: f64 = 5.0;

#[derive(Clone, Debug, PartialEq)]
pub struct News {
    pub event: Event,
    /// The customers whom a fix or a feature has helped.
    pub helped: Vec<usize>,
}

impl News {
    /// What one command's events have to tell.
    pub fn of(events: &[Event]) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for &event in events {
            match (event, all.last_mut()) {
                (Event::Served { customer, action, .. }, Some(shipped))
                    if action.resource() == Resource::Engineering =>
                {
                    shipped.helped.push(customer);
                }
                _ => all.extend(
                    Some(Self { event, helped: Vec::new() }).filter(|news| news.weight() > 0),
                ),
            }
        }
        all
    }

    fn weight(&self) -> u8 {
        match self.event {
            Event::Left { .. } => 7,
            Event::Referred { .. } | Event::Shipped(_) => 6,
            Event::Renewed { .. } | Event::Soured { .. } => 5,
            Event::Revealed { .. } => 4,
            Event::Wrote { .. } | Event::Served { .. } => 3,
            Event::Troubled { .. } | Event::Started { .. } | Event::Boosted { .. } => 2,
            Event::Refilled => 1,
            Event::Contacted { .. } | Event::Floated { .. } | Event::Ended(_) => 0,
        }
    }

    pub fn is_important(&self) -> bool {
        self.weight() >= IMPORTANT
    }

    /// Its class in the style sheet.
    pub fn mood(&self) -> &'static str {
        match self.event {
            Event::Left { .. } | Event::Soured { .. } => "bad",
            Event::Renewed { .. }
            | Event::Referred { .. }
            | Event::Boosted { .. }
            | Event::Served { .. }
            | Event::Shipped(_) => "good",
            _ => "plain",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Headline {
    pub shown: Option<News>,
    seconds: f64,
    /// Important news, the oldest first.
    waiting: Vec<News>,
}

impl Headline {
    /// The player's own deed is answered at once. Important news that it covers comes back.
    pub fn answer(&mut self, events: &[Event]) {
        let Some(news) = News::of(events).pop() else { return };
        let is_cut_short = self.seconds < IMPORTANT_SECONDS;
        if let Some(covered) = self.show(news).filter(|old| old.is_important() && is_cut_short) {
            self.waiting.insert(0, covered);
        }
    }

    /// A day has passed, which took `seconds`.
    pub fn pass_day(&mut self, seconds: f64, events: &[Event]) {
        self.seconds += seconds;
        let (important, ordinary): (Vec<_>, Vec<_>) =
            News::of(events).into_iter().partition(News::is_important);
        self.waiting.extend(important);
        while self.waiting.len() > MOST_WAITING {
            let lightest =
                (0..self.waiting.len()).min_by_key(|&place| self.waiting[place].weight());
            self.waiting.remove(lightest.unwrap_or_default());
        }
        let safe_seconds =
            match (self.shown.as_ref().map(News::is_important), self.waiting.is_empty()) {
                (None, _) | (Some(false), false) => 0.0,
                (Some(false), true) => ORDINARY_SECONDS,
                (Some(true), false) => IMPORTANT_SECONDS,
                (Some(true), true) => LINGERING_SECONDS,
            };
        if self.seconds >= safe_seconds {
            let next = if self.waiting.is_empty() {
                ordinary.into_iter().max_by_key(News::weight)
            } else {
                Some(self.waiting.remove(0))
            };
            next.map(|news| self.show(news));
        }
    }

    /// Gives back the line that was there.
    fn show(&mut self, news: News) -> Option<News> {
        self.seconds = 0.0;
        self.shown.replace(news)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use arcade_rules::renewals::{Action, Item, Reason};

    const LEFT: Event = Event::Left { customer: 1, reason: Reason::Unhappy };
    const RENEWED: Event = Event::Renewed { customer: 2, growth: 0 };
    const TROUBLED: Event = Event::Troubled { customer: 3 };

    /// What is shown after each of these seconds.
    fn shown<const N: usize>(headline: &mut Headline, seconds: [&[Event]; N]) -> [Event; N] {
        seconds.map(|events| {
            headline.pass_day(1.0, events);
            headline.shown.as_ref().unwrap().event
        })
    }

    #[test]
    fn important_news_stays_and_waits_its_turn() {
        let lines = shown(
            &mut Headline::default(),
            [&[TROUBLED], &[Event::Refilled], &[LEFT], &[RENEWED], &[TROUBLED], &[], &[TROUBLED]],
        );
        assert_eq!(lines, [TROUBLED, TROUBLED, LEFT, LEFT, LEFT, RENEWED, RENEWED]);
    }

    #[test]
    fn a_deed_is_answered_at_once_and_what_it_covered_comes_back() {
        let (mut headline, boosted) =
            (Headline::default(), Event::Boosted { customer: 0, gain: 300 });
        headline.pass_day(1.0, &[LEFT]);
        headline.answer(&[boosted]);
        assert_eq!(headline.shown.as_ref().unwrap().event, boosted);
        assert_eq!(shown(&mut headline, [&[]]), [LEFT]);
    }

    #[test]
    fn a_fix_names_whom_it_helped() {
        let shipped = Event::Shipped(Item { action: Action::FixBug, name: 0, days_left: None });
        let served = |customer| Event::Served {
            customer,
            action: Action::FixBug,
            gain: 250,
            met_need: true,
        };
        assert_eq!(
            News::of(&[shipped, served(4), served(7)]),
            [News { event: shipped, helped: vec![4, 7] }]
        );
    }
}
