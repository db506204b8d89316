use super::Standing;
use super::answer::Answer;
use super::journal::Entry;
use crate::ledger::Credit;
use crate::settings::TrailSettings;
use arcade_rules::trail::Diamonds;
use sqlx::AnyConnection;

/// Pays a credit in diamonds, with a line among the player's deeds. The account must be locked.
pub(crate) async fn credit_diamonds(
    connection: &mut AnyConnection,
    account: i64,
    credit: &Credit<'_>,
    settings: &TrailSettings,
) -> sqlx::Result<()> {
    let mut standing =
        Standing::load_or_new(connection, account, settings.today(credit.at)).await?;
    let (earned, key) = (Diamonds(credit.amount), credit.line_key());
    standing.add_without_ceiling(earned);
    standing.store(connection, account).await?;
    let answer = Answer {
        earned,
        diamonds: standing.progress.diamonds(),
        diamonds_waiting: standing.waiting,
        ..Answer::default()
    };
    let request = serde_json::json!({"deed": {"credit": credit.reason}});
    Entry::of_text(account, &key, request.to_string())
        .append(connection, &Ok(answer), credit.at)
        .await
}
