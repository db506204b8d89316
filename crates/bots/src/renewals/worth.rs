//! A rough guess at what an action adds to the final score.

use arcade_rules::renewals::{Action, Customer, GAME_DAYS, Health, Resource, Round};

/// Learning a need is worth about this share of meeting it.
const REVEAL_SHARE: f64 = 0.25;
/// Days for which a met need is expected to stay met.
const RELIEF_DAYS: u32 = 120;
/// A referred customer's usual daily margin.
const REFERRAL_MARGIN: f64 = 35.0;
/// Hundredths of health by which an outlook may be wrong, today and for each day ahead.
const DOUBT: (f64, f64) = (30.0, 0.5);
/// Hundredths of health a day lost to needs and messages that have not arisen yet.
const SURPRISES: f64 = 0.4;

pub fn worth(round: &Round, customer: &Customer, action: Action) -> f64 {
    match customer.known_item().filter(|_| action.resource() == Resource::Engineering) {
        Some(item) => round.waiting_for(item).map(|(_, one)| worth_to(round, one, action)).sum(),
        None => worth_to(round, customer, action),
    }
}

pub fn margin_once_trained(round: &Round, customer: &Customer) -> i32 {
    customer.margin() + round.forecast(customer, Action::Training).saving as i32
}

fn worth_to(round: &Round, customer: &Customer, action: Action) -> f64 {
    let settings = round.settings();
    let forecast = round.forecast(customer, action);
    if forecast.is_late {
        return 0.0;
    }
    let days = round.days_to_verdict(customer);
    let relief = f64::from(settings.need_drain * days.min(RELIEF_DAYS));
    let chance = f64::from(forecast.need_percent) / 100.0;
    let mut gain = f64::from(forecast.least_gain)
        + chance * f64::from(forecast.most_gain - forecast.least_gain);
    gain = gain.min(f64::from(Health::FULL.hundredths() - customer.health.hundredths()));
    gain += chance * relief;
    if forecast.reveals_need {
        gain += (1.0 - chance) * REVEAL_SHARE * (f64::from(settings.need_gain) + relief);
    }
    if forecast.answers_message {
        gain += f64::from(settings.sour_loss);
    }
    let outlook = f64::from(round.outlook(customer).hundredths()) - SURPRISES * f64::from(days);
    let saved = f64::from(forecast.saving * (GAME_DAYS - round.day()));
    prospects(round, customer, outlook + gain) - prospects(round, customer, outlook) + saved
}

/// What `customer` is likely to bring after its next verdict, if it is heading for `health`.
fn prospects(round: &Round, customer: &Customer, health: f64) -> f64 {
    let settings = round.settings();
    let days = round.days_to_verdict(customer);
    let days_after = f64::from(GAME_DAYS + settings.goodwill_days - round.day() - days);
    let doubt = DOUBT.0 + DOUBT.1 * f64::from(days);
    let chance_above = |line: Health| {
        let lead = health - f64::from(line.hundredths());
        0.5 + 0.5 * lead / (lead * lead + 4.0 * doubt * doubt).sqrt()
    };
    let mut if_green = 0.0;
    if days == customer.days_to_renewal {
        if_green += f64::from(customer.value * customer.kind.growth_percent(settings)) / 100.0;
        if (round.active().count() as u32) < settings.max_customers {
            if_green += REFERRAL_MARGIN;
        }
    }
    let if_kept = f64::from(customer.margin());
    days_after
        * (if_kept * chance_above(Health::LOWEST_YELLOW)
            + if_green * chance_above(Health::HIGHEST_YELLOW))
}
